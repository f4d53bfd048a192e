import { expect, test } from 'vitest';
import { PACES } from '../../src/games/dice/driver/pace';
import {
  CAN_PRESS,
  continued,
  expectShortGameToEnd,
  headlineOf,
  plateOf,
  raceIsOn,
  recordOf,
  setupOf,
} from './dice';
import {
  button,
  gameClockAdvances,
  openMore,
  openSetup,
  savedRecord,
  skipWarmUp,
  tableIsDrawn,
  useGame,
} from './page';

const open = useGame();
const RELAXED = { pace: 'relaxed' };
const TWO_PLACED = 'v12 dash0 dash1';

/** Saved in the middle of a volley, so the faces are known and the signal is given again. */
async function inVolley(words, { people = 2, ...options } = {}) {
  const page = await continued(
    open,
    recordOf(setupOf('dump-and-dash', people, 2 - people, RELAXED), words),
    options,
  );
  await tableIsDrawn(page);
  return page;
}

async function movesAfter(page, known, count) {
  await expect
    .poll(async () => (await savedRecord(page)).moves.length, { timeout: 30_000 })
    .toBeGreaterThanOrEqual(known + count);
  return (await savedRecord(page)).moves.slice(known, known + count);
}

test.each([
  ['tidy-trash', 1],
  ['bin-battle', 5],
  ['waste-war', 3],
])('%s is played to its end', (game, bots) => expectShortGameToEnd(open, game, bots));

test('two seats race by key, and a stalled page judges them by the times of their presses', async () => {
  const page = await inVolley('v33');
  const devtools = await page.context().newCDPSession(page);
  const key = (code, at, more) =>
    devtools.send('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      code,
      key: code,
      timestamp: at / 1000,
      ...more,
    });
  await raceIsOn(page);
  const stalled = page.waitForEvent('console', (message) => message.text() === 'stalled');
  const stall = page.evaluate(() => {
    console.debug('stalled');
    for (const until = performance.now() + 400; performance.now() < until; );
  });
  await stalled;
  const now = Date.now();
  // A repeat comes first and is no press; then the later press is delivered before the earlier one.
  await Promise.all([
    key('KeyD', now - 40, { autoRepeat: true }),
    key('KeyD', now),
    key('ArrowRight', now - 14),
    stall,
  ]);
  const [first, second] = await movesAfter(page, 1, 2);
  expect([first.seat, second.seat]).toEqual([1, 0]);
  expect(second.ms - first.ms).toBeCloseTo(14, 0);
  await page.getByText('Beaten to it').waitFor();
});

test.each([
  ['the lid is DASH', 'v36', 500, 'dash'],
  ['the dumpster is DUMP', 'v16', 100, 'dump'],
])('on a signal, a click on %s', async (_, volley, x, type) => {
  const page = await inVolley(`${TWO_PLACED} ${volley}`, { settings: { motion: 'reduced' } });
  await raceIsOn(page);
  await page.mouse.click(x, 230);
  expect(await movesAfter(page, 4, 1)).toMatchObject([{ type, seat: 0 }]);
});

test('a gamepad presses for its person', async () => {
  const init = () => {
    window.pad = { index: 1, timestamp: 0, buttons: [{ pressed: false }] };
    navigator.getGamepads = () => [null, window.pad];
  };
  const page = await inVolley('v12', { init });
  await raceIsOn(page);
  await page.evaluate(() =>
    Object.assign(window.pad, { timestamp: performance.now(), buttons: [{ pressed: true }] }),
  );
  expect(await movesAfter(page, 1, 1)).toMatchObject([{ type: 'dash', seat: 1 }]);
});

test('a hidden tab pauses the race, and nothing is decided meanwhile', async () => {
  const page = await inVolley('v12');
  await raceIsOn(page);
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await gameClockAdvances(page, PACES.relaxed.limitMs + 500);
  expect((await savedRecord(page)).moves).toHaveLength(1);
  await button(page, 'Back to the game').click();
  await raceIsOn(page);
  await page.keyboard.press('KeyD');
  expect(await movesAfter(page, 1, 1)).toMatchObject([{ type: 'dash', seat: 0 }]);
});

test("a shared win is shown as shared, with each seat's count on the lid and its reactions", async () => {
  const record = recordOf(setupOf('dump-and-dash', 2, 0, { ...RELAXED, startingDice: 1 }), 'v12 dash1');
  record.moves[1].ms = 321;
  const page = await continued(open, record);
  expect(await plateOf(page, 0).innerText()).not.toContain('on the lid');
  expect(await plateOf(page, 1).innerText()).toContain('1 on the lid');
  await tableIsDrawn(page);
  await raceIsOn(page);
  await page.keyboard.press('KeyD');
  expect(await headlineOf(page)).toMatch(/Red\W* and \W*Blue\W* share the win!/);
  await button(page, 'Details').click();
  expect(await page.getByRole('table').innerText()).toMatch(/Blue\s+321 ms\s+321 ms/);
});

test("one press starts a speed round against three bots, without the last set-up's aids", async () => {
  const lastSetup = setupOf('dump-and-dash', 1, 1);
  Object.assign(lastSetup.seats[0], { headStartMs: 200, oneKey: true });
  const page = await open({ settings: { lastSetup } });
  await button(page, 'Speed round').click();
  await skipWarmUp(page);
  await plateOf(page, 3).waitFor();
  expect(await savedRecord(page)).toMatchObject({
    game: 'dump-and-dash',
    options: { style: 'scramble', pace: 'rising' },
  });
  expect(await page.locator('.aids').count()).toBe(0);
});

test('a race that nobody is playing asks whether anyone is still there', async () => {
  const page = await continued(open, recordOf(setupOf('dump-and-dash', 2, 0, { pace: 'frantic' })));
  await page.getByRole('dialog', { name: 'Still there?' }).waitFor();
  await button(page, 'Back to the game').click();
  await raceIsOn(page);
  expect((await savedRecord(page)).moves.filter((move) => move.type === 'volley').length).toBeGreaterThan(3);
});

test('keys are rebound, tried all at once, and shown on the seat', async () => {
  const page = await open({ settings: { lastSetup: setupOf('dump-and-dash', 2, 0) } });
  await openSetup(page, 'dump-and-dash');
  await button(page, 'Options').click();
  await button(page, 'Keys and gamepads').click();
  await button(page, "Blue's DASH key").click();
  await page.keyboard.press('KeyP');
  for (const code of ['KeyA', 'KeyP', 'ArrowLeft']) await page.keyboard.down(code);
  expect(await page.locator('.keycap.held').allInnerTexts()).toEqual(['A', '←', 'P']);
  await page.keyboard.press('Escape');
  await button(page, 'Start').click();
  await skipWarmUp(page);
  expect(await button(plateOf(page, 1), /DASH/).textContent()).toMatch(/DASH\s+P$/);
});

test('the practice passes a first lesson, and leads on to a game', async () => {
  const page = await open();
  await openMore(page, 'Practice');
  await page.getByText(/^1 of \d/).waitFor();
  await tableIsDrawn(page);
  await page.keyboard.press('Space');
  await page.waitForFunction((wanted) => document.querySelector(wanted), CAN_PRESS, { polling: 10 });
  await page.keyboard.press('KeyD');
  await page.getByText(/^2 of \d/).waitFor();
  await button(page, 'Skip to game').click();
  await plateOf(page, 3).waitFor();
  expect(await savedRecord(page)).toMatchObject({ game: 'dump-and-dash', options: { style: 'scramble' } });
});

/** One press does one thing: what a careless hand, an odd device or a meddling browser must not break. */
import { expect, test } from 'vitest';
import { gameUntil } from '../dino-dump/games';
import { continued, raceIsOn, recordOf, resultOf, setupOf } from './dice';
import {
  button,
  gameClockAdvances,
  NO_OFFLINE_COPY,
  noticesOf,
  openMore,
  openSetup,
  savedRecord,
  startLastSetup,
  tableIsDrawn,
  useGame,
} from './page';

const open = useGame();
const HOT_SEAT = setupOf('classic', 2, 0, { firstSeat: 0 });
const storedMatches = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('/match/')).length);

/** A double click whose second half arrives after `between`. Its own timestamps stay close together. */
async function slowDoubleClick(page, target, between) {
  const { x, y, width, height } = await target.boundingBox();
  const devtools = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const clickCount of [1, 2]) {
    const press = { x: x + width / 2, y: y + height / 2, timestamp: start + clickCount / 10, clickCount };
    for (const type of ['mousePressed', 'mouseReleased'])
      await devtools.send('Input.dispatchMouseEvent', { type, button: 'left', ...press });
    if (clickCount === 1) await between();
  }
}

/** The same for a key. */
async function doublePress(page, code, between) {
  const devtools = await page.context().newCDPSession(page);
  const text = { Enter: '\r', Space: ' ' }[code] ?? code.at(-1).toLowerCase();
  const key = {
    code,
    key: code === 'Enter' ? code : text,
    windowsVirtualKeyCode: text.toUpperCase().charCodeAt(0),
  };
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + 0.15]) {
    await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', text, timestamp, ...key });
    await devtools.send('Input.dispatchKeyEvent', { type: 'keyUp', timestamp, ...key });
    if (timestamp === start) await between();
  }
  await page.evaluate(() => window.afterFrames(2));
}

test.each(['Space', 'click'])('in Classic, a double %s throws, and skips nothing', async (how) => {
  const page = await continued(open, recordOf(setupOf('classic', 1, 1, { firstSeat: 0 })));
  await tableIsDrawn(page);
  const tumble = page.locator('[data-phase=tumble]');
  // A skip would need 14 times less than the 15 s that the throw now takes.
  const between = () => tumble.waitFor().then(() => page.evaluate(() => window.setTimeRate(0.07)));
  await page.evaluate(() => window.setTimeRate(0.3));
  if (how === 'Space') await doublePress(page, 'Space', between);
  else await slowDoubleClick(page, page.locator('canvas'), between);
  await gameClockAdvances(page, 150);
  expect([await tumble.count(), await page.locator('.table-message .good').count()]).toEqual([1, 0]);
});

test('a double P pours, and a double Enter on Delete deletes', async () => {
  const page = await open({ stored: { 'match/saved': JSON.stringify(recordOf(HOT_SEAT)) } });
  await openMore(page, 'Matches');
  await button(page, 'Delete').focus();
  await doublePress(page, 'Enter', () => button(page, 'Undo').waitFor());
  expect([await storedMatches(page), await button(page, 'Undo').count()]).toEqual([0, 1]);
  await button(page, 'Close').click();
  await button(page, 'Free Roll').click();
  expect(await button(page, 'Throw').textContent()).toMatch(/Space$/);
  await doublePress(page, 'KeyP', () => button(page, 'Stop').waitFor());
  expect(await page.getByRole('slider', { name: 'Tilt' }).inputValue()).toBe('1');
});

test('a second finger leaves the die that the first is holding, and a player who is out can jump to the result', async () => {
  const setup = setupOf('classic', 1, 2, { firstSeat: 0, startingDice: 6 });
  // Each bot wins a set, so that their game goes on after the person's last die.
  const faces = [1, 2, 3, 4, 5, 6, 1, 2, 3, 4, 5, 5, 5, 6, 1];
  const moves = faces.map((face, turn) => ({ type: 'roll', seat: turn % 3, face }));
  const page = await continued(open, { ...recordOf(setup), moves }, { hasTouch: true });
  await tableIsDrawn(page);
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  const [first, second] = [450, 600].map((x, id) => ({ x, y: 200, id }));
  await touch('touchStart', first);
  await page.waitForTimeout(500);
  await touch('touchStart', first, second);
  await touch('touchEnd', second);
  expect((await savedRecord(page)).moves).toHaveLength(moves.length);
  await touch('touchEnd');
  await button(page, 'Jump to the result').click();
  await resultOf(page).waitFor();
});

test('Enter presses Ready in Dino Dump, wherever the focus is', async () => {
  const lastSetup = setupOf('dino-dump', 1, 1, { swapping: true, firstSeat: 0 });
  const page = await open({ settings: { lastSetup, motion: 'reduced' } });
  await startLastSetup(page);
  await page.locator('.dino-card:focus').waitFor();
  await page.keyboard.press('Enter');
  expect((await savedRecord(page)).moves).toContainEqual({ type: 'ready', seat: 0 });
});

test('a race waits while its picture is lost, and pauses when its window loses the focus', async () => {
  const init = () => {
    navigator.getGamepads = () => {
      throw new DOMException('Gamepads are forbidden here.', 'SecurityError');
    };
  };
  const page = await continued(open, recordOf(setupOf('dump-and-dash', 1, 1, { style: 'scramble' })), {
    init,
  });
  await page.locator('[data-phase=scramble]').waitFor();
  await page.evaluate(() => {
    window.loser = document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context');
    window.loser.loseContext();
  });
  await page.locator('[data-phase=paused]').waitFor();
  await page.evaluate(() => window.loser.restoreContext());
  await page.locator('[data-phase=paused]').waitFor({ state: 'detached' });
  expect(await noticesOf(page).count()).toBe(0);
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  await page.getByRole('dialog', { name: 'Paused' }).waitFor();
});

test("an extension's error is not reported as the game's, but one in the game's own code is", async () => {
  const page = await open({ tolerate: /on purpose/ });
  await tableIsDrawn(page);
  await page.addScriptTag({
    content: `Promise.reject(new Error('on purpose')); Promise.reject('on purpose'); throw new Error('on purpose');
//# sourceURL=chrome-extension://abcdef/content.js`,
  });
  await page.evaluate(() => window.afterFrames(3));
  expect(await noticesOf(page).count()).toBe(0);
  await page.evaluate(() => {
    window.drawnObject('dice').onBeforeRender = () => {
      throw new Error('on purpose');
    };
  });
  await page.setViewportSize({ width: 700, height: 500 });
  await page.getByText('Something went wrong').waitFor();
});

test('a double click on Start starts one match and throws nothing, and nor does a cancelled touch', async () => {
  const page = await open({ hasTouch: true });
  await openSetup(page, 'classic');
  await slowDoubleClick(page, button(page, 'Start'), async () => {
    await button(page, 'Throw').waitFor();
    await tableIsDrawn(page);
  });
  expect([await storedMatches(page), (await savedRecord(page)).moves]).toEqual([1, []]);

  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...xs) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints: xs.map((x) => ({ x, y: 200 })) });
  await touch('touchStart', 450);
  await touch('touchMove', 520);
  await touch('touchCancel');
  expect((await savedRecord(page)).moves).toEqual([]);
  // A touch any sooner would be the second half of a double press.
  await gameClockAdvances(page, 500);
  await touch('touchStart', 450);
  await touch('touchEnd');
  await expect.poll(async () => (await savedRecord(page)).moves.length).toBeGreaterThan(0);
});

test('a double click in a menu acts once, and a held Enter does not press the next button', async () => {
  const page = await open({ settings: { lastSetup: setupOf('classic', 4, 0) } });
  await button(page, 'Games').click();
  await button(page, 'Classic').focus();
  await page.keyboard.down('Enter');
  await button(page, 'Start').waitFor();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await button(page, 'Remove seat 1').dblclick();
  expect(await button(page, 'Remove seat').count()).toBe(3);
  await button(page, 'Start').dblclick();
  await button(page, 'Throw').waitFor();
  expect([await storedMatches(page), (await savedRecord(page)).moves]).toEqual([1, []]);
});

test('in Dino Dump, Space neither lifts the curtain nor flips a card, and Enter does', async () => {
  const mustFlip = ({ turn, seats: [own] }) => turn === 0 && own.hand.length === 0 && !own.up.some(Boolean);
  const { record } = gameUntil([null, 'easy'], mustFlip);
  const blind = await continued(open, record);
  await blind.locator('.dino-card.usable:focus').waitFor();
  await blind.keyboard.press('Space');
  expect((await savedRecord(blind)).moves).toHaveLength(record.moves.length);
  await blind.keyboard.press('Enter');
  expect((await savedRecord(blind)).moves[record.moves.length].type).toBe('flip');
  await blind.close();

  const page = await continued(open, gameUntil([null, null], () => true).record);
  await page.locator('.dino-curtain .primary:focus').waitFor();
  await page.keyboard.press('Space');
  expect(await page.locator('.dino-curtain').count()).toBe(1);
  const before = (await savedRecord(page)).moves;
  await doublePress(page, 'Enter', () => page.locator('.dino-card:focus').waitFor());
  expect((await savedRecord(page)).moves).toEqual(before);
});

test('closing Settings or the help goes back to the pause menu', async () => {
  const page = await continued(open, recordOf(HOT_SEAT));
  await button(page, 'Menu').click();
  const paused = page.getByRole('dialog', { name: 'Paused' });
  for (const name of ['Settings', 'How to play']) {
    await button(paused, name).click();
    await button(page.getByRole('dialog', { name }), 'Close').click();
    await paused.waitFor({ timeout: 5000 });
  }
});

test('a lone gamepad of any number plays the race, with the button that was chosen for it', async () => {
  const init = () => {
    window.pad = { index: 2, id: 'Odd pad', timestamp: 0, buttons: [] };
    navigator.getGamepads = () => [null, null, window.pad];
  };
  const setup = setupOf('dump-and-dash', 1, 1, { pace: 'relaxed' });
  const page = await open({ init, stored: { 'match/saved': JSON.stringify(recordOf(setup, 'v12')) } });
  const hold = (held) =>
    page.evaluate((down) => {
      window.pad.buttons = Array.from({ length: 10 }, (_, each) => ({ pressed: each === down }));
    }, held);
  for (const name of ['More', 'Settings', 'Keys and gamepads', 'Gamepad 3 DASH'])
    await button(page, name).click();
  await hold(7);
  await button(page, 'Gamepad 3 DASH button: Button 8').waitFor();
  await hold(null);
  for (const name of ['Keys and gamepads', 'Settings'])
    await button(page.getByRole('dialog', { name }), 'Close').click();
  await button(page, 'Continue').click();
  await tableIsDrawn(page);
  await raceIsOn(page);
  await hold(7);
  await expect
    .poll(async () => (await savedRecord(page)).moves, { timeout: 20_000 })
    .toContainEqual(expect.objectContaining({ type: 'dash', seat: 0 }));
});

test('a translated page plays on, and the screen is kept awake only while the match runs', async () => {
  const init = () => {
    if (!navigator.wakeLock) return;
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      // As in WebKit.
      if (!window.mayLock) throw new DOMException('It needs a gesture.', 'NotAllowedError');
      window.locks++;
      return { released: false, release: () => window.locks-- };
    };
  };
  const page = await continued(open, recordOf(setupOf('classic', 3, 0, { firstSeat: 0, startingDice: 1 })), {
    init,
  });
  await page.evaluate(() => Object.assign(window, { mayLock: true }) && null);
  await page.keyboard.press('Shift');
  await page.waitForFunction(() => window.locks === 1);
  // As Chrome does, though it would leave the HUD alone.
  await page.evaluate(() => {
    const walker = document.createTreeWalker(document.querySelector('.overlay'), NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts)
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
    window.setTimeRate(10);
  });
  await page.keyboard.press('Space');
  await page.locator('.plate.out').waitFor({ timeout: 20_000 });
  expect(await noticesOf(page).count()).toBe(0);
  await button(page, 'Menu').click();
  await page.waitForFunction(() => window.locks === 0);
});

test('Redraw fetches a model whose download failed', async () => {
  const page = await open({ tolerate: /Failed to|Could not load/, ...NO_OFFLINE_COPY });
  await page.route(/\.glb$/, (route) => route.abort());
  await page.reload();
  await button(page, 'Redraw the table').waitFor();
  await page.unrouteAll({ behavior: 'wait' });
  await button(page, 'Redraw the table').click();
  await page.waitForFunction(() => window.drawnObject('dice'), null, { timeout: 20_000 });
});

test.each([
  ['Chrome 109', 'delete Array.prototype.toSorted'],
  ['Firefox 124', 'delete Intl.Segmenter'],
  ['Safari 16.3', 'delete window.CompressionStream'],
])('a browser that lacks what %s lacks is told that it is too old', async (_, init) => {
  const page = await open({ init, tolerate: /toSorted/ });
  expect(await page.getByRole('heading').innerText()).toContain('too old');
});

test('Continue says when a throw was not seen, and a second tab takes the match from the first', async () => {
  const page = await continued(open, recordOf(HOT_SEAT));
  await page.evaluate(() => window.setTimeRate(0.01));
  await button(page, 'Throw').click();
  await page.reload();
  await button(page, 'Continue').click();
  await page.getByText('You left before the last moves were shown').waitFor();

  const second = await page.context().newPage();
  await second.goto(page.url());
  await button(second, 'Continue').click();
  await page.getByText('continued in another tab').waitFor();
  await button(page, 'Games').waitFor();
  expect([await storedMatches(second), await noticesOf(second).count()]).toEqual([1, 0]);
});

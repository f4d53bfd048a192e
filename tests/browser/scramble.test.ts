import { expect, test } from 'vitest';
import { GAMES } from '../../src/games/definitions';
import { readRecordValue } from '../../src/match/read-record';
import { HINGE, slotCentre, TRAY } from '../../src/physics/measures';
import { appearsBeforeResult, CAN_PRESS, continued, drawnDice, headlineOf, recordOf, setupOf } from './dice';
import { button, savedRecord, tableIsDrawn, useGame } from './page';

const open = useGame();
const DUMPSTER = [-1, HINGE.y, 0];

/** People against bots that never press, so that a slow machine loses no race. */
async function scramble(people, idleBots, options, window) {
  const setup = setupOf('dump-and-dash', people, idleBots, {
    style: 'scramble',
    pace: 'relaxed',
    ...options,
  });
  const seats = setup.seats.map((seat) => (seat.bot ? { ...seat, bot: 'idle' } : seat));
  const page = await continued(open, recordOf({ ...setup, seats }), window);
  await tableIsDrawn(page);
  return page;
}

/** Where a point of the scene is on the screen. */
function onScreen(page, point) {
  return page.evaluate((position) => {
    const { camera } = window.drawn;
    const { x, y } = camera.position.clone().fromArray(position).project(camera);
    return { x: ((1 + x) * innerWidth) / 2, y: ((1 - y) * innerHeight) / 2 };
  }, point);
}

/** Waits for every die of the volley to be still. Gives each one's face as drawn, and where it should go. */
async function landedDice(page) {
  const { state } = await readRecordValue(GAMES, await savedRecord(page));
  const seats = state.volley.seats;
  let dice;
  await expect
    .poll(
      async () => {
        dice = (await drawnDice(page)).filter(({ onTray, tilt }) => onTray && tilt < 0.01);
        return dice.length;
      },
      { interval: 30, timeout: 20_000 },
    )
    .toBe(seats.length);
  // Dice are drawn in the order of the seats that they came from.
  return dice.map(({ face, position }, index) => {
    const fits = state.lids[0][face - 1] === null;
    expect(face).toBe(state.held[seats[index]].face);
    return { fits, at: position.toArray(), goal: fits ? slotCentre(0, face - 1) : DUMPSTER };
  });
}

const playsBy = async (page, seat) =>
  (await savedRecord(page)).moves
    .filter((move) => move.seat === seat)
    .map(({ type, fumbled }) => (fumbled ? 'fumbled' : type));

const dieIsGone = (page) =>
  page.waitForFunction((wanted) => !document.querySelector(wanted), CAN_PRESS, { polling: 10 });

test('a whole scramble is played by dragging the die that is drawn', async () => {
  const page = await scramble(1, 1, { startingDice: 5, hands: true });
  const meant = [];
  while (await appearsBeforeResult(page, CAN_PRESS)) {
    const [{ fits, at, goal }] = await landedDice(page);
    const [from, to] = await Promise.all([at, goal].map((point) => onScreen(page, point)));
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 2 });
    await page.mouse.up();
    meant.push(fits ? 'dash' : 'dump');
    await dieIsGone(page);
  }
  expect(await playsBy(page, 0)).toEqual(meant);
  expect(new Set(meant)).toEqual(new Set(['dash', 'dump']));
  expect(await headlineOf(page)).toMatch(/You beat \W*Blue/);
  await button(page, 'Details').click();
  await page.getByText('Your last volley').waitFor();
});

test('a click on its slot places a die, which is at least a twentieth of the window wide', async () => {
  const page = await scramble(1, 1, {}, { viewport: { width: 800, height: 450 } });
  await appearsBeforeResult(page, CAN_PRESS);
  const [{ goal }] = await landedDice(page);
  const { x, y } = await onScreen(page, goal);
  await page.mouse.click(x, y);
  await expect.poll(() => playsBy(page, 0), { timeout: 20_000 }).toEqual(['dash']);
  const [left, right] = await Promise.all(
    [6, 7].map((across) => onScreen(page, [across, TRAY.floorY + 0.5, TRAY.minZ + 0.5])),
  );
  expect(right.x - left.x).toBeGreaterThanOrEqual(800 / 20);
});

test('on a phone, two people carry their dice at once, and the buttons show no keys', async () => {
  const page = await scramble(
    2,
    0,
    {},
    { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
  );
  const devtools = await page.context().newCDPSession(page);
  expect(await button(page, /DASH/).first().innerText()).toMatch(/^\s*DASH\s*$/);
  await appearsBeforeResult(page, CAN_PRESS);
  const dice = await landedDice(page);
  const fingers = (end) =>
    Promise.all(dice.map(async (die, id) => ({ id, ...(await onScreen(page, die[end])) })));
  const [from, to] = [await fingers('at'), await fingers('goal')];
  for (const [type, touchPoints] of [
    ['touchStart', from],
    ['touchMove', to],
    ['touchEnd', []],
  ]) {
    await devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  await dieIsGone(page);
  expect([await playsBy(page, 0), await playsBy(page, 1)]).toEqual([['dash'], ['dash']]);
});

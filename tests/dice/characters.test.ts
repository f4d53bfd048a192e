import { expect, test } from 'vitest';
import { LIMB_WIDTH } from '../../src/games/dice/presenter/pieces/arms';
import { RACCOON_PLACES } from '../../src/games/dice/scene/shots';
import { TRAY } from '../../src/physics/measures';
import { openTable } from './presenters';

const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);

/** What `read` sees on each frame of a whole match between bots. */
async function film(game, bots, options, read) {
  const { clock, presenter } = await openTable(game, bots, { options });
  presenter.scenery.raccoonPlace = RACCOON_PLACES.turns;
  const frames = [];
  while (!presenter.progress.getState().outcome) {
    clock.run(16);
    presenter.frame();
    frames.push(read(presenter));
  }
  return frames;
}

test('in a race of six, arms go over and around each other, and end far outside the picture', async () => {
  const options = { style: 'scramble', startingDice: 12 };
  const frames = await film('dump-and-dash', Array(6).fill('hard'), options, ({ arms }) => {
    const shown = arms.filter(({ visible }) => visible);
    const overLid = shown.map(({ spine }) => spine.filter(([, , z]) => z < TRAY.maxZ));
    const pairs = overLid.flatMap((arm, i) =>
      overLid.slice(0, i).flatMap((other) => arm.flatMap((a) => other.map((b) => [a, b]))),
    );
    return {
      crosses: pairs.some(([a, b]) => Math.hypot(a[0] - b[0], a[2] - b[2]) < LIMB_WIDTH / 2),
      cuts: pairs.some(([a, b]) => distance(a, b) < LIMB_WIDTH / 2),
      nearestShoulder: Math.min(...shown.map(({ spine }) => spine.at(-1)[2])),
    };
  });
  const count = (key) => frames.filter((frame) => frame[key]).length;
  expect(count('crosses')).toBeGreaterThan(100);
  // Two quick paws can meet for a frame before they part.
  expect(count('cuts')).toBeLessThan(count('crosses') / 10);
  expect(Math.min(...frames.map(({ nearestShoulder }) => nearestShoulder))).toBeGreaterThan(40);
});

test('in a game of Classic the raccoon ducks, catches, rummages and cheers, and the lid answers the dice', async () => {
  const frames = await film('classic', ['easy', 'easy'], { startingDice: 10 }, ({ scenery }) => [
    scenery.raccoonActs.actAt(scenery.time),
    ...scenery.knocks.map(({ kind }) => kind),
  ]);
  expect([...new Set(frames.flat())]).toEqual(
    expect.arrayContaining(['duck', 'hold', 'rummage', 'cheer', 'thud', 'snap']),
  );
});

test("a rival reacts to its own dice and to the other seat's", async () => {
  const options = { style: 'scramble', startingDice: 14 };
  const acts = await film('dump-and-dash', ['hard', 'cat'], options, ({ scenery }) =>
    scenery.guestActs.actAt(scenery.time),
  );
  expect([...new Set(acts)]).toEqual(expect.arrayContaining(['laugh', 'cheer', 'wince', 'gasp']));
});

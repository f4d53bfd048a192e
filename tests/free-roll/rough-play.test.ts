import { expect, test } from 'vitest';
import { seededRandom } from '../../src/physics/random';
import { expectAllWell } from './all-well';
import { handOver, openSandbox, pour, throwInto } from './play';

/** `ROUGH_SEEDS=200` plays more. */
const SEEDS = Array.from({ length: Number(process.env.ROUGH_SEEDS ?? 8) }, (_, seed) => seed);

test.each(SEEDS)('random play rests in ten seconds, with nothing inside anything (seed %d)', (seed) => {
  const game = openSandbox(seed);
  const { sandbox, runFor } = game;
  const random = seededRandom(seed + 100);
  const oneOf = (items) => items[Math.floor(random() * items.length)];
  for (let press = 0; press < 14; press++) {
    const commands = oneOf([
      [throwInto(oneOf(['tray', 'alley', 'dumpster']), 15)],
      pour(25),
      [{ type: 'tip', over: !sandbox.status.tipped }],
      [{ type: 'swing-lid', shut: !sandbox.status.lidShut }],
      [{ type: 'shake' }],
      [{ type: 'stack-tins' }],
      [handOver(random() * 40 - 20, random() * 20 - 5), { type: 'grab', scoop: random() < 0.5 }],
      [{ type: 'fling', velocity: { x: random() * 120 - 60, z: random() * 120 - 60 } }],
    ]);
    runFor(random() * 1.2, ...commands);
  }
  expectAllWell(game, { type: 'set-down' }, throwInto('alley', 1));
});

test.each([0, 1, 2, 3, 4])('dice that fell on the stand are swept off as the lid opens (seed %d)', (seed) => {
  const game = openSandbox(seed);
  game.runFor(0.1, throwInto('tray', 20));
  game.settle({ type: 'swing-lid', shut: true });
  expectAllWell(game, { type: 'swing-lid', shut: false });
  expect(game.sandbox.dumpster.lid.angle).toBe(0);
});

test.each([1, 1.3, 1.6])('a throw %d s into a tip stays within reach', (seconds) => {
  const game = openSandbox();
  game.runFor(seconds, { type: 'tip', over: true });
  expectAllWell(game, throwInto('tray', 20));
  expect(Math.max(...game.sandbox.dice.all.map(({ position }) => position.z))).toBeLessThan(31);
});

test('a pour falls quiet soon after it ends, and the dumpster that tips onto its spill lies on the ground', () => {
  const game = openSandbox();
  const { sandbox, runFor, settle } = game;
  runFor(0.25, { type: 'move-bucket', to: { x: -4, z: 5 } }, ...pour(220));
  while (sandbox.bucket.count !== null) runFor(0.1);
  const emptyAt = sandbox.world.time;
  expect(settle().impacts.at(-1).time - emptyAt).toBeLessThan(3);
  expect(
    sandbox.dice.all.filter(({ position: { x, z } }) => x < 0 && z > 6 && z < 12).length,
  ).toBeGreaterThan(20);
  expectAllWell(game, { type: 'tip', over: true });
  expect(sandbox.dumpster.pose.position[1]).toBeLessThan(0.1);
});

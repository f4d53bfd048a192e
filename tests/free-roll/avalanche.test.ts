import { expect, test } from 'vitest';
import { expectAllWell } from './all-well';
import { openSandbox, throwInto } from './play';

test('an avalanche pours, slams and tips, takes a throw on the way, and buries the cans under 1,000 dice', () => {
  const game = openSandbox();
  const { sandbox, runFor } = game;
  const phases = new Set();
  runFor(3, { type: 'avalanche' });
  for (runFor(0, throwInto('alley', 5)); sandbox.status.avalanche; runFor(0.1))
    phases.add(sandbox.status.avalanche);
  expectAllWell(game);
  expect([...phases]).toEqual(['pour', 'slam', 'rumble', 'tip']);
  expect(sandbox.status).toMatchObject({ dice: 1005, tipped: true });
  const isBuried = ({ position: tin }) =>
    sandbox.dice.all.some(
      ({ position: { x, y, z } }) => y > tin.y + 0.5 && Math.hypot(x - tin.x, z - tin.z) < 1,
    );
  expect(sandbox.tins.all.filter(isBuried).length).toBeGreaterThan(3);
});

test('a player who takes the lid ends an avalanche, and gets its room back', () => {
  const { sandbox, runFor, settle } = openSandbox();
  runFor(2.5, { type: 'avalanche' });
  const { reading } = settle({ type: 'swing-lid', shut: true });
  expect([sandbox.status.avalanche, sandbox.room + reading.dice]).toEqual([null, 1200]);
});

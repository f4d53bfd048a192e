import { expect, test } from 'vitest';
import { CAPACITY } from '../../src/free-roll/world/measures';
import { recordsOf } from '../../src/free-roll/world/records';
import { bareRecords, FIRST_DIE_ID, SLOT, writePose } from '../../src/free-roll/world/snapshot';
import { isLeaning } from '../../src/physics/faces';
import { STEP } from '../../src/physics/settings';
import { facesIn, handOver, openSandbox, pour, sum, throwInto } from './play';

test('dice pour in a stream, spill onto the pavement, and are read as they lie', () => {
  const { sandbox, runFor, settle, inBin } = openSandbox();
  const left = [];
  runFor(0.25, { type: 'move-bucket', to: { x: -4, z: 2.5 } }, ...pour(160));
  while (sandbox.bucket.count !== null) {
    left.push(sandbox.bucket.count);
    runFor(0.25);
  }
  expect(Math.max(...left.slice(1).map((count, index) => left[index] - count))).toBeLessThan(60);

  const { reading, fair } = settle();
  const { all } = sandbox.dice;
  const leaning = all.filter((die) => isLeaning(die.pose.rotation)).length;
  expect(reading).toMatchObject({ dice: 160, leaning, total: sum(facesIn(recordsOf(sandbox))) });
  expect(leaning).toBeGreaterThan(5);
  expect(fair).toHaveLength(160);
  expect(inBin()).toBeGreaterThan(30);
  expect(all.filter((die) => die.position.y < 0.6).length).toBeGreaterThan(10);
  expect(Math.min(...all.map((die) => die.position.y))).toBeGreaterThan(0.45);
  expect(Math.max(...all.map((die) => sandbox.world.overlapOf(die)))).toBeLessThan(0.1);
  expect(sandbox.bucket.phase).toBe('away');
});

test('an upright bucket spills nothing, and takes its dice with it when it is put away', () => {
  const { sandbox, settle } = openSandbox();
  const { reading, fair } = settle({ type: 'bring-bucket', count: 200 });
  settle({ type: 'move-bucket', to: { x: 12, z: 12 } });
  expect([reading.dice, fair.length, sandbox.bucket.count]).toEqual([0, 0, 200]);
  settle({ type: 'remove-bucket' });
  expect(sandbox.dice.all).toEqual([]);
});

test('a full alley says how many dice fitted', () => {
  const { settle } = openSandbox();
  const records = bareRecords(CAPACITY - 2);
  for (let die = 0; die < CAPACITY - 2; die++) {
    const position = [(die % 30) * 1.2 - 15, 0.5, 30 + Math.floor(die / 30) * 1.2];
    writePose(records, SLOT.dice + die, { position, rotation: [0, 0, 0, 1] }, FIRST_DIE_ID + die);
  }
  settle({ type: 'load', records });
  expect(settle(throwInto('tray', 5))).toMatchObject({ full: [{ added: 2 }], reading: { dice: CAPACITY } });
});

test.each(['button', 'hand'])('a slam by %s throws the dice on the lid into the bin', (by) => {
  const { sandbox, runFor, settle, inBin } = openSandbox();
  settle(throwInto('tray', 12));
  if (by === 'hand') runFor(0.3, { type: 'hold-lid', angle: Math.PI });
  const { scores } = settle(
    by === 'hand' ? { type: 'hold-lid', angle: null } : { type: 'swing-lid', shut: true },
  );
  expect([inBin(), sandbox.dumpster.lid.angle, scores['slam-dunk']]).toEqual([12, Math.PI, 120]);
});

test('the lid stays where it is held, and falls back when it is let go', () => {
  const { sandbox, settle } = openSandbox();
  settle({ type: 'hold-lid', angle: 1 });
  expect(sandbox.dumpster.lid.angle).toBe(1);
  settle({ type: 'hold-lid', angle: null });
  expect(sandbox.dumpster.lid.angle).toBe(0);
});

test('a shake rattles the heap in the bin, and a tip empties it, even with the lid shut', () => {
  const { sandbox, settle, inBin } = openSandbox();
  const before = settle(...pour(80)).reading.total;
  const { impacts, reading } = settle({ type: 'shake' });
  expect(impacts.length).toBeGreaterThan(300);
  expect(reading.total).not.toBe(before);
  expect(inBin()).toBeGreaterThan(75);

  settle({ type: 'swing-lid', shut: true });
  settle({ type: 'tip', over: true });
  expect(sandbox.status).toMatchObject({ tipped: true, lidShut: false });
  settle({ type: 'tip', over: false });
  expect(inBin()).toBeLessThan(8);
  expect(sandbox.dumpster.pose.position[1]).toBe(0);
});

test('the fairness chart counts a fresh die once, and never one that was moved', () => {
  const { runFor, settle } = openSandbox();
  const { fair, reading } = settle(throwInto('tray', 5));
  expect(fair.toSorted()).toEqual(reading.latest.map(({ face }) => face).toSorted());
  settle(handOver(0, 12), { type: 'grab', scoop: true });
  expect(settle({ type: 'fling', velocity: { x: 20, z: 0 } }).fair).toEqual([]);

  runFor(0.6, throwInto('tray', 5));
  expect(settle({ type: 'shake' }).fair).toEqual([]);
  runFor(0.6, { type: 'clear' }, throwInto('tray', 1));
  settle({ type: 'grab', scoop: false });
  expect(settle({ type: 'set-down' }).fair).toEqual([]);
});

test('the heap in the bucket always has one shape, but favours no face', () => {
  const { sandbox, runFor, settle } = openSandbox();
  const counts = [0, 0, 0, 0, 0, 0];
  for (let heap = 0; heap < 40; heap++) {
    runFor(STEP, { type: 'bring-bucket', count: 60 });
    for (const face of facesIn(recordsOf(sandbox))) counts[face - 1]++;
    settle({ type: 'load', records: bareRecords(0) });
  }
  const expected = sum(counts) / 6;
  expect(expected).toBe(400);
  expect(sum(counts.map((count) => (count - expected) ** 2 / expected))).toBeLessThan(16.8);
});

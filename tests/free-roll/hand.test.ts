import { expect, test } from 'vitest';
import { flingVelocity } from '../../src/free-roll/presenter/flick-speed';
import { TIN_STACK } from '../../src/free-roll/world/measures';
import { recordsOf } from '../../src/free-roll/world/records';
import { bareRecords, FIRST_DIE_ID, SLOT, writePose } from '../../src/free-roll/world/snapshot';
import { distance } from '../../src/physics/maths';
import { CAN } from '../../src/physics/measures';
import { facesIn, handOver, openSandbox, sum, throwInto } from './play';

const GRAB = { type: 'grab', scoop: false };

/** One die in the hand, over this point of the ground. */
function holding(x, z, seed = 1) {
  const world = openSandbox(seed);
  world.settle(throwInto('alley', 1));
  world.settle(handOver(x, z), GRAB);
  return world;
}

test('dice stay, and the total is that of all of them', () => {
  const { sandbox, settle } = openSandbox();
  settle(throwInto('tray', 5));
  const { reading } = settle(throwInto('alley', 3));
  expect(reading).toMatchObject({ dice: 8, total: sum(facesIn(recordsOf(sandbox))) });
  expect(reading.latest).toHaveLength(3);
  expect(settle({ type: 'clear' }).reading.dice).toBe(0);
});

test('one die is thrown again, and the others are left alone', () => {
  const { sandbox, settle } = openSandbox();
  settle(throwInto('tray', 4));
  const [first, ...others] = sandbox.dice.all;
  const before = others.map((die) => die.pose);
  settle(handOver(0, 12), { type: 'grab', id: first.label, scoop: false });
  const { reading } = settle({ type: 'toss' });
  expect(reading.latest.map(({ id }) => id)).toEqual([first.label]);
  expect(first.position.y).toBeCloseTo(0.5, 1);
  expect(others.map((die) => die.pose)).toEqual(before);
});

test('a die that is tapped is thrown again, and stays in the lid', () => {
  const { sandbox, runFor, settle } = openSandbox();
  settle(throwInto('tray', 5));
  const totals = new Set();
  for (let tap = 0; tap < 20; tap++) {
    const { label, position } = sandbox.dice.all[tap % 5];
    runFor(0.1, handOver(position.x, position.z), { type: 'grab', id: label, scoop: false });
    totals.add(settle({ type: 'toss' }).reading.total);
  }
  expect(totals.size).toBeGreaterThan(4);
  expect(sandbox.dice.all.filter((die) => sandbox.dumpster.lidHolds(die))).toHaveLength(5);
});

test('a die that is put back lies where it lay, with the same face', () => {
  const { sandbox, settle } = openSandbox();
  const { reading } = settle(throwInto('tray', 1));
  const { position } = sandbox.dice.all[0].pose;
  settle(handOver(0, 12), GRAB);
  expect(settle({ type: 'put-back' }).reading.total).toBe(reading.total);
  expect(distance(sandbox.dice.all[0].pose.position, position)).toBeLessThan(0.05);
});

test('a die is drawn out from between the wheels', () => {
  const { sandbox, settle } = openSandbox();
  const records = bareRecords(1);
  writePose(records, SLOT.dice, { position: [-6.7, 0.5, 3], rotation: [0, 0, 0, 1] }, FIRST_DIE_ID);
  settle({ type: 'load', records });
  settle(handOver(7, 1), GRAB);
  settle({ type: 'set-down' });
  expect(sandbox.dumpster.lidHolds(sandbox.dice.all[0])).toBe(true);
});

test('dice that are set down on one another make a tower', () => {
  const { sandbox, settle } = openSandbox();
  settle(throwInto('tray', 4));
  const scores = sandbox.dice.all.map(({ label }, floor) => {
    settle(handOver(floor * 0.1, 12), { type: 'grab', id: label, scoop: false });
    return settle({ type: 'set-down' }).scores.tower;
  });
  expect(sandbox.dice.all.map((die) => Math.round(die.position.y * 10) / 10)).toEqual([0.5, 1.5, 2.5, 3.5]);
  expect(scores).toEqual([undefined, undefined, 150, 200]);
});

test('a scoop takes at most twelve, and they knock together when rattled', () => {
  const { sandbox, settle } = openSandbox();
  settle(throwInto('tray', 20));
  settle(handOver(0, 12), { type: 'grab', scoop: true });
  expect(sandbox.status.held).toBe(12);
  const { impacts } = settle({ type: 'rattle' });
  expect(impacts.filter(({ surface }) => surface === 'die').length).toBeGreaterThan(20);
  expect(sandbox.status.held).toBe(12);
});

test.each([
  ['into-the-can', CAN],
  ['into-the-dumpster', { x: -6, z: 0 }],
  ['onto-the-lid', { x: 7, z: 1 }],
  ['off-the-wall', { x: 23, z: 12 }],
  ['tin-cans', TIN_STACK],
])('the trick %s can be done with an aimed throw', (trick, at) => {
  const shots = [1, 2, 3].map((seed) =>
    holding(3, 12, seed).settle({ type: 'aim', at }, { type: 'fling-at-aim' }),
  );
  expect(shots.some(({ scores }) => scores[trick] > 0)).toBe(true);
});

test('a die can be lobbed into the bucket', () => {
  const { settle } = holding(3, 12);
  const at = { x: -4, z: 10 };
  settle({ type: 'move-bucket', to: at }, { type: 'bring-bucket', count: 10 }, handOver(10, 12));
  expect(settle({ type: 'aim', at }, { type: 'fling-at-aim' }).scores['into-the-bucket']).toBeGreaterThan(0);
});

test('a flick toward the dumpster is lobbed in, a longer one scores more, and a drop scores nothing', () => {
  const scoreFrom = (z, speed) =>
    holding(-6.7, z).settle({ type: 'fling', velocity: { x: 0, z: -speed } }).scores['into-the-dumpster'];
  expect(scoreFrom(20, 32)).toBeGreaterThan(scoreFrom(10, 17));
  const { settle, inBin } = holding(-6.7, 0);
  expect(settle({ type: 'toss' }).scores).toEqual({});
  expect(inBin()).toBe(1);
});

test('the cans are stacked again, and a die in their place is swept aside', () => {
  const { sandbox, settle } = holding(-8, TIN_STACK.z);
  settle({ type: 'fling', velocity: { x: -45, z: 0 } });
  expect(sandbox.tins.fallen).toBeGreaterThan(3);
  settle(handOver(TIN_STACK.x, TIN_STACK.z), { type: 'grab', id: FIRST_DIE_ID, scoop: false });
  settle({ type: 'set-down' });
  expect(settle({ type: 'stack-tins' }).reading.dice).toBe(1);
  expect([sandbox.tins.all.length, sandbox.tins.fallen]).toEqual([6, 0]);
});

test('a flick reads the same at any report rate, and a pointer that has stopped flings nothing', () => {
  const trail = (rate) =>
    Array.from({ length: rate / 5 + 1 }, (_, k) => ({ x: (40 * k) / rate, z: 0, at: (1000 * k) / rate }));
  expect(flingVelocity(trail(1000), 200).x).toBeGreaterThan(20);
  expect(flingVelocity(trail(30), 200).x).toBeCloseTo(flingVelocity(trail(1000), 200).x);
  expect(flingVelocity(trail(60), 290)).toBeNull();
});

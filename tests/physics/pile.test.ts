import { describe, expect, test } from 'vitest';
import { inset, within } from '../../src/physics/arenas';
import { BINS } from '../../src/physics/bins';
import { distance } from '../../src/physics/maths';
import { CAN, DRAIN, DUMPSTER, SUPPLY_ROW, slotCentre, TRAY } from '../../src/physics/measures';
import { createPile } from '../../src/physics/pile';
import { seededRandom } from '../../src/physics/random';

const at = (...position) => ({ position, rotation: [0, 0, 0, 1] });
const ids = (count, first = 0) => Array.from({ length: count }, (_, index) => first + index);

const STARTS = [
  at(6, 4.5, 1),
  at(TRAY.minX + 0.5, 4.5, TRAY.maxZ - 0.5),
  at(TRAY.maxX - 0.5, 4.5, TRAY.minZ + 0.5),
  at(...slotCentre(0, 5)),
  at(...slotCentre(1, 0)),
  ...[-19, -6, 6, 18].map((x) => at(x, 0.5, SUPPLY_ROW.z - 1)),
];

function expectInside(pile, dice, bin) {
  for (const id of dice) {
    const [x, y, z] = pile.pose(id).position;
    expect(BINS[bin].holds(x, z, 0.4)).toBe(true);
    expect(y).toBeGreaterThan(BINS[bin].floorY + 0.45);
    expect(y).toBeLessThan(BINS[bin].topY);
  }
}

/** Whether a die's centre is within half a side of a wall of the dumpster, the tray or the can. */
function cutsAWall([x, y, z]) {
  const inWall = (area) =>
    y < area.topY + 0.45 && within(inset(area, -area.wall - 0.45), x, z) && !within(inset(area, 0.4), x, z);
  const fromCan = Math.hypot(x - CAN.x, z - CAN.z) - CAN.radius;
  return (
    inWall(DUMPSTER) || inWall(TRAY) || (y < CAN.topY + 0.45 && fromCan > -0.4 && fromCan < CAN.wall + 0.45)
  );
}

describe.each([0, 1])('bin %i', (bin) => {
  test.each(STARTS)('a toss from $position starts there, clears the rims and clangs inside', (from) => {
    const pile = createPile(seededRandom(1));
    for (const id of ids(4)) {
      pile.toss(id, from, bin);
      expect(pile.pose(id)).toEqual(from);
      const impacts = [];
      for (let last = from.position; pile.moving; last = pile.pose(id).position) {
        impacts.push(...pile.advance(1 / 144));
        expect(distance(pile.pose(id).position, last)).toBeLessThan(0.65);
        expect(cutsAWall(pile.pose(id).position)).toBe(false);
      }
      if (id === 0) expect(impacts[0]).toMatchObject({ die: 0, surface: BINS[bin].place });
    }
    expectInside(pile, ids(4), bin);
  });

  test('as many dice as it is said to hold, placed and then tossed in a crowd, rest below the rim', () => {
    const { capacity } = BINS[bin];
    const pile = createPile(seededRandom(2));
    pile.place(ids(capacity - 12), bin);
    expect([pile.moving, pile.isFull(bin)]).toEqual([false, false]);
    for (const id of ids(12, capacity - 12)) {
      pile.toss(id, STARTS[id % STARTS.length], bin);
      pile.advance(0.1);
    }
    pile.advance(1e9);
    expect([pile.moving, pile.isFull(bin)]).toEqual([false, true]);
    expect([pile.count(bin), pile.count(1 - bin)]).toEqual([capacity, 0]);
    expectInside(pile, ids(capacity), bin);
  });
});

describe('a full dumpster', () => {
  const { capacity } = BINS[0];
  const gone = (pile, count) => ids(count).filter((id) => pile.pose(id).position[1] < -1);

  test('stays as it is until its hatch is opened', () => {
    const pile = createPile(seededRandom(6));
    pile.place(ids(capacity), 0);
    const before = ids(capacity).map((id) => pile.pose(id));
    pile.toss(capacity, STARTS[0], 0);
    pile.advance(1e9);
    expect(ids(capacity).map((id) => pile.pose(id))).toEqual(before);
  });

  test('lets dice out between its wheels and down the drain, and the rest settle lower', () => {
    const pile = createPile(seededRandom(7));
    pile.place(ids(capacity), 0);
    pile.makeRoom();
    expect([pile.isFull(0), pile.hatchOpen]).toEqual([false, true]);
    const inDrain = new Set();
    while (pile.moving) {
      pile.advance(1 / 60);
      for (const id of ids(capacity)) {
        const [x, y, z] = pile.pose(id).position;
        if (y < 0 && y > -1.5 && within(inset(DRAIN, 0.3), x, z)) inDrain.add(id);
      }
    }
    expect(pile.hatchOpen).toBe(false);
    expect(pile.count(0)).toBeLessThan(0.6 * capacity);
    expect(inDrain).toEqual(new Set(gone(pile, capacity)));
    expect(inDrain.size + pile.count(0)).toBe(capacity);
    expectInside(
      pile,
      ids(capacity).filter((id) => !inDrain.has(id)),
      0,
    );
  });

  test('is what 360 placed dice make, with the first of them down the drain', () => {
    const pile = createPile(seededRandom(8));
    pile.place(ids(360), 0);
    expect(gone(pile, 360)).toEqual(ids(360 - capacity));
    expectInside(pile, ids(capacity, 360 - capacity), 0);
  });
});

test('placed dice lie on each other, not in each other', () => {
  const pile = createPile(seededRandom(3));
  pile.place(ids(110), 0);
  const centres = ids(110).map((id) => pile.pose(id).position);
  const gaps = centres.flatMap((centre, id) => centres.slice(0, id).map((other) => distance(centre, other)));
  expect(Math.min(...gaps)).toBeGreaterThan(0.95);
  expect(centres.filter(([, y]) => y > DUMPSTER.floorY + 1).length).toBeGreaterThan(20);
});

test('the motion is the same at 60 and at 165 frames a second', () => {
  const [slow, fast] = [60, 165].map((rate) => {
    const pile = createPile(seededRandom(4));
    for (const id of ids(3)) pile.toss(id, STARTS[id], 0);
    for (let frame = 0; frame < rate * 0.8; frame++) pile.advance(1 / rate);
    const midway = pile.pose(1).position;
    while (pile.moving) pile.advance(1 / rate);
    return { midway, ends: ids(3).map((id) => pile.pose(id)) };
  });
  expect(distance(slow.midway, fast.midway)).toBeLessThan(1e-6);
  expect(fast.ends).toEqual(slow.ends);
});

test('an id used again moves its die, and clearing forgets them all', () => {
  const pile = createPile(seededRandom(5));
  pile.toss(1, STARTS[0], 0);
  pile.place([1, 2], 1);
  expect([pile.count(0), pile.count(1), pile.moving]).toEqual([0, 2, false]);
  pile.clear();
  expect(pile.count(1)).toBe(0);
  expect(() => pile.pose(1)).toThrow('not in the pile');
});

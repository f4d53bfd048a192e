import { describe, expect, test } from 'vitest';
import { binBattleRules } from '../../src/games/dice/rules/bin-battle';
import { inset, within } from '../../src/physics/arenas';
import { distance } from '../../src/physics/maths';
import { CAN, DRAIN, DUMPSTER, SUPPLY_ROW, slotCentre, TRAY } from '../../src/physics/measures';
import { BINS } from '../../src/physics/pile/bins';
import { isDownTheDrain } from '../../src/physics/pile/chute';
import { createPile } from '../../src/physics/pile/pile';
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
    expect(pile.moving).toBe(false);
    for (const id of ids(12, capacity - 12)) {
      pile.toss(id, STARTS[id % STARTS.length], bin);
      pile.advance(0.1);
    }
    pile.advance(1e9);
    expect(pile.moving).toBe(false);
    expect([pile.count(bin), pile.count(1 - bin)]).toEqual([capacity, 0]);
    expectInside(pile, ids(capacity), bin);
  });
});

describe('a full dumpster', () => {
  const { capacity, outflow } = BINS[0];
  const gone = (pile, count) => ids(count).filter((id) => isDownTheDrain(pile.pose(id).position));

  test('is not stirred by the die that fills it', () => {
    const pile = createPile(seededRandom(6));
    pile.place(ids(capacity - 1), 0);
    const before = ids(capacity - 1).map((id) => pile.pose(id));
    pile.toss(capacity, STARTS[0], 0);
    pile.advance(1e9);
    expect(ids(capacity - 1).map((id) => pile.pose(id))).toEqual(before);
  });

  test('makes room for one more: dice slide out between its wheels and down the open drain', () => {
    const pile = createPile(seededRandom(7));
    pile.place(ids(capacity), 0);
    pile.toss(capacity, STARTS[0], 0);
    const all = ids(capacity + 1);
    const inDrain = new Set();
    while (pile.moving) {
      pile.advance(1 / 60);
      for (const id of all) {
        const [x, y, z] = pile.pose(id).position;
        if (y > 0 || y < -1.5) continue;
        expect([within(inset(DRAIN, 0.3), x, z), pile.grateOpen]).toEqual([true, 1]);
        inDrain.add(id);
      }
    }
    expect([pile.grateOpen, inDrain.size, pile.count(0)]).toEqual([0, outflow, all.length - outflow]);
    expect(inDrain).toEqual(new Set(gone(pile, all.length)));
    expectInside(
      pile,
      all.filter((id) => !inDrain.has(id)),
      0,
    );
  });

  test('holds as many of 360 dice after a reload as it did when they were tossed, six at a time', () => {
    const [tossed, placed] = [8, 9].map((seed) => createPile(seededRandom(seed)));
    for (const id of ids(360)) {
      tossed.toss(id, STARTS[id % STARTS.length], 0);
      tossed.advance(id % 6 === 5 ? 1.5 : 0.05);
    }
    tossed.advance(1e9);
    placed.place(ids(360), 0);
    expect(placed.count(0)).toBe(tossed.count(0));
    for (const pile of [tossed, placed]) {
      const drained = new Set(gone(pile, 360));
      expect(drained.size + pile.count(0)).toBe(360);
      expectInside(
        pile,
        ids(360).filter((id) => !drained.has(id)),
        0,
      );
    }
  });
});

test('the can, which has no hatch, holds all that the longest Bin Battle sends to it', () => {
  const random = seededRandom(1);
  let state = binBattleRules.start(6, { startingDice: 60, firstSeat: 0 });
  while (!binBattleRules.outcome(state)) {
    const face = 1 + Math.floor(6 * random());
    ({ state } = binBattleRules.apply(state, { type: 'roll', seat: state.turn, face }));
  }
  expect(state.dumped.length).toBeGreaterThan(4 * BINS[1].capacity);
  expect(state.dumped.filter(({ bin }) => bin === 1).length).toBeLessThanOrEqual(BINS[1].capacity);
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

import { describe, expect, test } from 'vitest';
import { clickTarget, dropTarget } from '../../src/games/dice/presenter/race/drop-target';
import { slotCentre, TRAY } from '../../src/physics/measures';
import { scrambleTable } from './presenters';

const slot = (face) => ({ x: slotCentre(0, face - 1)[0], z: slotCentre(0, face - 1)[2] });
const MIDDLE = { x: 6.7, z: 1.5 };
const DUMPSTER = { x: -3, z: 0 };
const flick = (degrees, strength = 0.5) => ({ heading: (degrees * Math.PI) / 180, strength, curve: 0 });

test.each([
  ['on its slot', slot(3), undefined, { action: 'dash', slot: 3 }],
  ['just short of its slot', { ...slot(3), z: TRAY.minZ + 1 }, undefined, { action: 'dash', slot: 3 }],
  [
    'between its slot and the next',
    { ...slot(3), x: slot(3).x + 1.3 },
    undefined,
    { action: 'dash', slot: 3 },
  ],
  ['on another slot', slot(5), undefined, { action: 'dash', slot: 5 }],
  ['in the dumpster', DUMPSTER, undefined, { action: 'dump' }],
  ['in the middle of the lid', MIDDLE, undefined, null],
  ['with a flick at its slot', MIDDLE, flick(-10), { action: 'dash', slot: 3 }],
  ['with a flick at the dumpster', MIDDLE, flick(-80), { action: 'dump' }],
  ['with a flick at neither', MIDDLE, flick(120), null],
  ['with a slow push at its slot', MIDDLE, flick(-10, 0.1), null],
  [
    'while flying over another slot toward its own',
    { ...slot(5), z: TRAY.minZ + 1 },
    flick(-55),
    { action: 'dash', slot: 3 },
  ],
])('a 3 that is let go %s', (_, point, gesture, target) => {
  expect(dropTarget(point, 3, gesture)).toEqual(target);
});

test('a click counts on a slot or the dumpster, but not on a die by the far wall', () => {
  const points = [slot(3), slot(6), DUMPSTER, { ...slot(3), z: TRAY.minZ + 1 }];
  expect(points.map((point) => clickTarget(point, 3))).toEqual([
    { action: 'dash', slot: 3 },
    { action: 'dash', slot: 6 },
    { action: 'dump' },
    null,
  ]);
});

/** Ann has thrown a 3, which came to rest well away from the walls. */
async function withThree({ bots = [null, 'idle'], ...settings } = {}) {
  const suits = ([face], _, { poses, dice }) => {
    const [x, , z] = poses.slice(-7 * dice);
    return face === 3 && x > 3 && z > -1;
  };
  const table = await scrambleTable(bots, suits, settings);
  const [x, , z] = table.presenter.inPlay(0).restsAt.position;
  const at = (point) => ({ at: table.clock.now(), over: () => point });

  /** Moves there in 300 ms, and holds still for long enough that it is no flick. */
  function carry(reach, to) {
    for (let step = 1; step <= 50; step++) {
      const share = Math.min(1, step / 30);
      table.runUntil(table.clock.now() + 10);
      reach.move(at({ x: x + (to.x - x) * share, z: z + (to.z - z) * share }));
    }
  }
  const own = () => {
    table.runUntil(table.clock.now() + 100);
    return table.movesSinceThrow().filter(({ seat }) => seat === 0);
  };
  return { ...table, die: { x, z }, at, carry, own };
}

describe('carrying', () => {
  test.each([
    ['to its slot is a DASH, timed at the letting go', '', slot(3), [{ type: 'dash', ms: 700 }]],
    ['to the dumpster is a DUMP', 'v33 dash0 dump1', DUMPSTER, [{ type: 'dump', ms: 700 }]],
    ['to its slot, when that is taken, spills', 'v33 dash0 dump1', slot(3), [{ type: 'spill' }]],
    ['to anywhere else is no press', '', { x: 9, z: 4 }, []],
  ])('%s', async (_, before, to, moves) => {
    const { presenter, runUntil, landsAt, at, die, carry, own } = await withThree({ before });
    runUntil(landsAt[0] + 200);
    const reach = presenter.reach(at(die));
    carry(reach, to);
    reach.release(at(to));
    expect(own()).toMatchObject(
      moves.map((move) => (move.ms ? { ...move, ms: expect.closeTo(move.ms, -0.5) } : move)),
    );
  });

  test('a pointer that is held down takes the die as it lands, with no fumble', async () => {
    const { presenter, runUntil, landsAt, at, die, carry, own } = await withThree();
    runUntil(landsAt[0] - 100);
    const reach = presenter.reach(at(die));
    runUntil(landsAt[0] - 5);
    expect(presenter.isEngaged(0)).toBe(false);
    runUntil(landsAt[0] + 5);
    expect(presenter.isEngaged(0)).toBe(true);
    carry(reach, slot(3));
    reach.release(at(slot(3)));
    expect(own()).toEqual([{ type: 'dash', seat: 0, ms: expect.any(Number) }]);
  });

  test('a cancelled touch plays nothing, and puts the die back', async () => {
    const { presenter, runUntil, clock, landsAt, at, die, carry, own } = await withThree();
    runUntil(landsAt[0] + 200);
    const reach = presenter.reach(at(die));
    carry(reach, slot(3));
    reach.cancel();
    runUntil(clock.now() + 300);
    expect(own()).toEqual([]);
    expect(presenter.inPlay(0).position).toEqual(
      presenter.inPlay(0).restsAt.position.map((part) => expect.closeTo(part, 6)),
    );
  });

  test('letting go after the time has run out does nothing in the next volley', async () => {
    const { presenter, runUntil, landsAt, at, die, carry, own, clock } = await withThree();
    runUntil(landsAt[0] + 200);
    const reach = presenter.reach(at(die));
    carry(reach, slot(3));
    runUntil(landsAt[0] + 2200);
    while (presenter.timeLeft(0) === null) runUntil(clock.now() + 10);
    reach.release(at(slot(3)));
    expect(own()).toMatchObject([{ type: 'sweep' }]);
  });

  test('with hands only, a key plays nothing and says why, and a stick carries', async () => {
    const { presenter, runUntil, clock, landsAt, die, own, notesOf } = await withThree({
      options: { hands: true },
    });
    runUntil(landsAt[0] + 100);
    presenter.press(0, { action: 'dash' }, clock.now());
    expect([own(), notesOf(0)]).toEqual([[], [expect.stringContaining('Hands only')]]);
    const [dx, dz] = [slot(3).x - die.x, slot(3).z - die.z];
    const distance = Math.hypot(dx, dz);
    for (let ms = 0; ms < 50 * distance; ms += 8) {
      presenter.steer(0, { x: dx / distance, y: dz / distance }, clock.now());
      runUntil(clock.now() + 8);
    }
    presenter.steer(0, null, clock.now());
    expect(own()).toMatchObject([{ type: 'dash' }]);
  });

  test('a gamepad that is unplugged over the slot plays nothing', async () => {
    const { presenter, runUntil, clock, landsAt, die, own } = await withThree({ options: { hands: true } });
    runUntil(landsAt[0] + 100);
    const [dx, dz] = [slot(3).x - die.x, slot(3).z - die.z];
    const distance = Math.hypot(dx, dz);
    for (let ms = 0; ms < 50 * distance; ms += 8) {
      presenter.steer(0, { x: dx / distance, y: dz / distance }, clock.now());
      runUntil(clock.now() + 8);
    }
    presenter.steer(0, 'unplugged', clock.now());
    expect(own()).toEqual([]);
  });
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { HANDS } from '../../bench/survey';
import { rollMany } from '../../src/cli/roll';
import { ARENAS, within } from '../../src/physics/arenas';
import { poseAt } from '../../src/physics/clip';
import { isLeaning, topFace } from '../../src/physics/faces';
import { gestureAt, HAND_HEIGHT, randomGesture, releasePoint } from '../../src/physics/gesture';
import { distance } from '../../src/physics/maths';
import { seededRandom } from '../../src/physics/random';
import { LIFT_SECONDS } from '../../src/physics/rethrow';
import { throwDice, throwInSlices } from '../../src/physics/throw';

const PLAIN = { x: 0, z: 1, heading: 0, strength: 0.5, curve: 0 };
const endOf = (clip, die = 0) => poseAt(clip, die, clip.seconds);

function volley(seed, dice, hand = randomGesture) {
  const random = seededRandom(seed);
  return { seed, gestures: Array.from({ length: dice }, (_, lane) => hand(random, lane, dice)) };
}

function longestStride(clip) {
  let longest = 0;
  for (let die = 0; die < clip.dice; die++) {
    for (let time = 0; time < clip.seconds; time += clip.step) {
      longest = Math.max(
        longest,
        distance(poseAt(clip, die, time).position, poseAt(clip, die, time + clip.step).position),
      );
    }
  }
  return longest;
}

test('a seed and gestures give the same throw again, at once or in slices beside another', async () => {
  const clip = throwDice(volley(1, 6));
  const [sliced, other] = await Promise.all([
    throwInSlices(volley(1, 6), 0.1),
    throwInSlices(volley(2, 6), 0.1),
  ]);
  expect(sliced).toEqual(clip);
  expect(other.poses).not.toEqual(clip.poses);
});

test('a throw in slices can be called off', async () => {
  await expect(throwInSlices(volley(1, 6), 1, AbortSignal.abort())).rejects.toThrow();
});

test.each([0, 501])('%i dice are refused', (dice) => {
  expect(() => throwDice(volley(1, dice))).toThrow(/1 to 500/);
});

test('any gestures at all end flat on the floor of the tray, on the faces scored', () => {
  const number = fc.oneof(fc.double(), fc.double({ min: -1, max: 1 }));
  const gesture = fc.record({
    x: number,
    z: number,
    heading: number,
    strength: number,
    curve: number,
    loft: number,
  });
  const ends = fc.property(
    fc.integer(),
    fc.array(gesture, { minLength: 1, maxLength: 6 }),
    (seed, gestures) => {
      const clip = throwDice({ seed, gestures });
      clip.faces.forEach((face, die) => {
        const { position, rotation } = endOf(clip, die);
        expect(topFace(rotation).face).toBe(face);
        expect(topFace(rotation).tilt).toBeLessThan(ARENAS.tray.maxTilt);
        expect(position[1] - ARENAS.tray.floorY).toBeCloseTo(0.5, 1);
        expect(within(ARENAS.tray.bounds, position[0], position[2])).toBe(true);
      });
    },
  );
  fc.assert(ends, { seed: 1, numRuns: 150 });
});

describe('the hand', () => {
  test('is where the clip starts, and a pointer finds it again', () => {
    const gesture = { ...PLAIN, x: 0.25, z: -0.5 };
    const point = releasePoint(gesture);
    expect(point[1]).toBe(HAND_HEIGHT);
    expect(distance(poseAt(throwDice({ seed: 1, gestures: [gesture] }), 0, 0).position, point)).toBeLessThan(
      1e-5,
    );
    expect(gestureAt(point[0], point[2])).toEqual({ x: expect.closeTo(0.25), z: expect.closeTo(-0.5) });
    expect(gestureAt(-99, 99)).toEqual({ x: -1, z: 1 });
  });

  test('moves apart dice let go at one point', () => {
    const clip = throwDice({ seed: 1, gestures: Array(12).fill({ ...PLAIN, x: 1 }) });
    const starts = clip.faces.map((_, die) => poseAt(clip, die, 0).position);
    const gaps = starts.flatMap((start, die) => starts.slice(0, die).map((other) => distance(start, other)));
    expect(Math.min(...gaps)).toBeGreaterThan(1.55);
  });

  test('carries its speed, heading and curve into the throw', () => {
    const flown = (change) =>
      poseAt(throwDice({ seed: 1, gestures: [{ ...PLAIN, ...change }] }), 0, 0.2).position;
    const [x, , z] = flown({});
    expect(flown({ strength: 1 })[2]).toBeLessThan(z - 2);
    expect(flown({ heading: 0.5 })[0]).toBeGreaterThan(x + 1);
    expect(flown({ curve: 1 })[0]).toBeGreaterThan(x + 0.3);
    expect(flown({ curve: -1 })[0]).toBeLessThan(x - 0.3);
  });
});

test('a die that is cocked is lifted and thrown again without a jump, while the others lie still', () => {
  const clips = Array.from({ length: 60 }, (_, seed) => throwDice(volley(seed, 12, HANDS.wild)));
  const rethrown = clips.filter(({ rethrows }) => rethrows[0]?.reason === 'cocked');
  expect(rethrown.length).toBeGreaterThan(2);
  for (const clip of rethrown) {
    expect(longestStride(clip)).toBeLessThan(0.8);
    const [{ time, die: lifted }] = clip.rethrows;
    expect(poseAt(clip, lifted, time + LIFT_SECONDS / 2).position[1]).toBeGreaterThan(ARENAS.tray.rimY);
    for (let die = 0; die < clip.dice; die++) {
      if (clip.rethrows.some((rethrow) => rethrow.die === die)) continue;
      expect(distance(poseAt(clip, die, time).position, endOf(clip, die).position)).toBeLessThan(1e-5);
      expect(topFace(poseAt(clip, die, time).rotation).face).toBe(clip.faces[die]);
    }
  }
});

test('above the rim of the lid a die meets only other dice, and one that clears it falls to the ground', () => {
  const clip = throwDice(volley(1, 60, HANDS.wild));
  // The hinges stand a little above the rim.
  const high = clip.impacts.filter(
    ({ position }) => position[1] > ARENAS.tray.rimY + 0.4 && position[2] > -7,
  );
  expect(new Set(high.map(({ surface }) => surface))).toEqual(new Set(['die']));
  expect(clip.faces.filter((_, die) => endOf(clip, die).position[1] < 0.6).length).toBeGreaterThan(0);
});

test('a die that is lobbed over the kerb lands beyond it, and is carried back', () => {
  const clip = throwDice({ seed: 1, arena: 'alley', gestures: [{ ...PLAIN, heading: Math.PI, loft: 0.6 }] });
  const [{ time, reason }] = clip.rethrows;
  const [, y, z] = poseAt(clip, 0, time).position;
  expect([reason, y, z > ARENAS.alley.bounds.maxZ]).toEqual(['lost', expect.closeTo(0.5, 1), true]);
  expect(poseAt(clip, 0, time + LIFT_SECONDS).position[1]).toBeCloseTo(ARENAS.alley.handY, 3);
  expect(endOf(clip).position[2]).toBeLessThan(ARENAS.alley.bounds.maxZ);
});

test('dice that are flung at each other are slowed, and stay in the lid', () => {
  const gestures = [-1, 1].map((side) => ({
    x: side,
    z: 0,
    heading: (-side * Math.PI) / 2,
    strength: 1,
    curve: 0,
  }));
  const near = gestures.map((gesture) => ({ ...gesture, x: 0.3 * gesture.x }));
  for (let seed = 0; seed < 100; seed++) {
    const { rethrows } = throwDice({ seed, gestures: seed % 2 ? gestures : near });
    expect(rethrows.filter(({ reason }) => reason === 'lost')).toEqual([]);
  }
});

test.each([
  ['tray', 60],
  ['alley', 120],
  ['dumpster', 120],
])(
  'in the %s, %i dice come to rest, none is thrown again, and each is read by its nearest face',
  (arena, dice) => {
    const clip = throwDice({ ...volley(3, dice), arena });
    expect(clip.rethrows).toEqual([]);
    expect(clip.seconds).toBeLessThan(6);
    const rotations = clip.faces.map((_, die) => endOf(clip, die).rotation);
    expect(rotations.map((rotation) => topFace(rotation).face)).toEqual(clip.faces);
    expect(rotations.some(isLeaning)).toBe(true);
  },
);

test('500 dice overflow the dumpster, and none passes through the ground or a wall', () => {
  const { counts, rethrows, escaped, spilled, leaning } = rollMany({
    dice: 500,
    throws: 1,
    seed: 1,
    arena: 'dumpster',
  });
  expect([counts.reduce((sum, count) => sum + count), rethrows, escaped]).toEqual([500, 0, 0]);
  expect(Math.min(spilled, leaning)).toBeGreaterThan(20);
});

test.each([2, 9])('rollMany counts every one of %i dice, and repeats from its seed', (dice) => {
  const progress = [];
  const report = rollMany({ dice, throws: 10, seed: 4 }, (done) => progress.push(done));
  expect(report.counts.reduce((sum, count) => sum + count)).toBe(10 * dice);
  expect(progress.at(-1)).toBe(10);
  expect(rollMany({ dice, throws: 10, seed: 4 })).toEqual(report);
  expect(rollMany({ dice, throws: 10, seed: 4, strength: 0 })).not.toEqual(report);
});

import { expect, test } from 'vitest';
import { inset, within } from '../../src/physics/arenas';
import { poseAt } from '../../src/physics/clip';
import { exitOf } from '../../src/physics/exits';
import { landingTimes } from '../../src/physics/landing';
import { TRAY } from '../../src/physics/measures';
import { LIFT_SECONDS } from '../../src/physics/rethrow';
import { throwDice } from '../../src/physics/throw';

function clipThrough(...points) {
  const poses = new Float32Array(points.flatMap((point) => [...point, 0, 0, 0, 1]));
  return { dice: 1, step: 1, seconds: points.length - 1, poses, impacts: [], rethrows: [], faces: [1] };
}

test.each([
  ['stays in', undefined, [6, 7, 4], [6, 7, 6], [6, 4.5, 4]],
  ['clears the rim', 'spilled', [6, 7, 4], [6, 7, 6], [6, 0.5, 8]],
  ['goes through a wall', 'escaped', [6, 5, 4], [6, 5, 6], [6, 0.5, 8]],
  ['goes through the floor', 'escaped', [6, 7, 4], [6, 4.5, 4], [6, 0.5, 4]],
  ['clears the rim and goes through the ground', 'escaped', [6, 7, 4], [6, 7, 6], [6, -3, 8]],
])('a die in the tray that %s', (_name, exit, ...points) => {
  expect(exitOf(clipThrough(...points), 0, 'tray')).toBe(exit);
});

test('a die that leaves the lid is caught over the rim, where it can meet nothing, and lands in the tray', () => {
  // Of twelve dice let go in one corner, some start high enough to swerve over the rim.
  const gestures = Array(12).fill({ x: 1, z: 1, heading: 0, strength: 1, curve: 1 });
  let fallen = 0;
  for (let seed = 0; seed < 12; seed++) {
    const clip = throwDice({ seed, gestures });
    for (const { die, time } of clip.rethrows.filter(({ reason }) => reason === 'lost')) {
      fallen++;
      const landing = landingTimes(clip)[die];
      expect(exitOf(clip, die, 'tray')).toBe('spilled');
      for (let at = 0; at < clip.seconds; at += clip.step) {
        const [x, y, z] = poseAt(clip, die, at).position;
        expect(within(TRAY, x, z) || (within(inset(TRAY, -0.5), x, z) && y > TRAY.topY)).toBe(true);
      }
      expect(landing).toBeGreaterThan(time + LIFT_SECONDS);
      expect(poseAt(clip, die, landing).position[1] - TRAY.floorY).toBeCloseTo(0.55, 0);
    }
  }
  expect(fallen).toBeGreaterThan(1);
});

import { expect, test } from 'vitest';
import { poseAt } from '../../src/physics/clip';
import { topFace } from '../../src/physics/faces';
import { randomGesture } from '../../src/physics/gesture';
import { landingTimes } from '../../src/physics/landing';
import { TRAY } from '../../src/physics/measures';
import { seededRandom } from '../../src/physics/random';
import { throwDice } from '../../src/physics/throw';

const random = seededRandom(5);
const dice = Array.from({ length: 60 }, (_, seed) => {
  const clip = throwDice({ seed, gestures: [0, 1, 2, 3].map((lane) => randomGesture(random, lane, 4)) });
  return landingTimes(clip).map((landsAt, die) => ({ clip, die, landsAt }));
}).flat();

test('from its landing on, a die shows its final face, lies on the floor and is not struck', () => {
  const faults = dice.filter(({ clip, die, landsAt }) => {
    for (let time = landsAt; time <= clip.seconds; time += clip.step) {
      const { position, rotation } = poseAt(clip, die, time);
      const { face, tilt } = topFace(rotation);
      if (face !== clip.faces[die] || tilt > (20.5 * Math.PI) / 180 || position[1] > TRAY.floorY + 0.8)
        return true;
    }
    return clip.impacts.some(
      (impact) => impact.surface === 'die' && impact.die === die && impact.time > landsAt,
    );
  });
  expect(faults.map(({ die, landsAt }) => [die, landsAt])).toEqual([]);
});

test('a die lands in about three quarters of a second, well before the whole throw is still', () => {
  const median = (values) => values.toSorted((a, b) => a - b)[values.length / 2];
  expect(median(dice.map(({ landsAt }) => landsAt))).toBeCloseTo(0.78, 0.6);
  expect(median(dice.map(({ clip, landsAt }) => clip.seconds - landsAt))).toBeGreaterThan(0.2);
});

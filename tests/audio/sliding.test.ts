import { expect, test } from 'vitest';
import { randomGesture } from '../../src/physics/gesture';
import { TRAY } from '../../src/physics/measures';
import { seededRandom } from '../../src/physics/random';
import { impactsAndSlides, SLIDE_SECONDS, slideBetween } from '../../src/physics/sliding';
import { throwDice } from '../../src/physics/throw';

const ON_LID = TRAY.floorY + 0.5;
const pose = (x, y, yaw = 0) => ({
  position: [x, y, 0],
  rotation: [0, Math.sin(yaw / 2), 0, Math.cos(yaw / 2)],
});
const slide = (from, to) => slideBetween(from, to, 0, 0);

test('a die slides or spins only while it moves on a floor', () => {
  expect(slide(pose(5, ON_LID), pose(5 + 3 * SLIDE_SECONDS, ON_LID))).toMatchObject({
    surface: 'lid',
    speed: expect.closeTo(3),
    slide: { spin: 0 },
  });
  expect(slide(pose(-18, 0.5, 1), pose(-18, 0.5, 1 + 6 * SLIDE_SECONDS))).toMatchObject({
    surface: 'ground',
    slide: { spin: expect.closeTo(6, 1) },
  });
  expect(slide(pose(5, ON_LID), pose(5, ON_LID))).toBeNull();
  expect(slide(pose(5, ON_LID + 0.3), pose(6, ON_LID + 0.3))).toBeNull();
});

test('a real throw slides after its first hit, and slows down', () => {
  const clip = throwDice({ seed: 1, gestures: [randomGesture(seededRandom(1))] });
  const slides = impactsAndSlides(clip).filter((impact) => impact.slide);
  expect(slides.length).toBeGreaterThan(3);
  expect(slides[0].time).toBeGreaterThan(clip.impacts[0].time);
  expect(slides.at(-1).speed).toBeLessThan(slides[0].speed / 2);
});

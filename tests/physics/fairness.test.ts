import { median } from 'simple-statistics';
import { expect, test } from 'vitest';
import { consecutiveIndependence, uniformity } from '../../bench/statistics';
import { HANDS, survey } from '../../bench/survey';

test.each(Object.keys(HANDS))('the %s hand throws fair dice that rest in good time', (name) => {
  const { faces, seconds, rethrown, leaning, deepest } = survey({
    hand: HANDS[name],
    throws: 6000,
    seed: 1,
  });
  expect(uniformity(faces[0]).fair).toBe(true);
  expect(consecutiveIndependence(faces[0]).fair).toBe(true);
  expect(median(seconds)).toBeGreaterThan(0.8);
  expect(median(seconds)).toBeLessThan(1.15);
  expect(rethrown).toBeLessThan(60);
  expect(leaning).toBe(0);
  expect(deepest).toBeLessThan(0.15);
});

test.each(['natural', 'weakest', 'hardest'])(
  'a %s volley is fair to every seat, and stays in the lid',
  (hand) => {
    const { faces, seconds, thrown, rethrown } = survey({ hand: HANDS[hand], dice: 6, throws: 300, seed: 2 });
    for (const seat of faces) expect(uniformity(seat).fair).toBe(true);
    expect(median(seconds)).toBeLessThan(1.25);
    expect(rethrown / thrown).toBeLessThan(0.01);
  },
);

test("a die lies on its final face after about 0.76 s, which the games' balance rests on", () => {
  const { landings } = survey({ hand: HANDS.natural, throws: 600, seed: 5 });
  expect(Math.abs(median(landings) - 0.76)).toBeLessThan(0.04);
});

test('the check catches a loaded die', () => {
  const { faces } = survey({ hand: HANDS.natural, throws: 600, seed: 3, load: 0.1 });
  expect(uniformity(faces[0]).fair).toBe(false);
});

test('the check catches even faces that follow a pattern', () => {
  const counting = Array.from({ length: 600 }, (_, index) => (index % 6) + 1);
  expect(uniformity(counting).chiSquare).toBe(0);
  expect(consecutiveIndependence(counting).fair).toBe(false);
});

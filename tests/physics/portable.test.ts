import { expect, onTestFinished, test, vi } from 'vitest';
import { acos, atan2, cos, pow, sin } from '../../src/physics/portable-math';

const ROUNDED_BY_ENGINE = 'sin cos tan asin acos atan atan2 hypot exp log log2 pow cbrt'.split(' ');

test.each([
  ['sin', (x) => [14 * x - 7]],
  ['cos', (x) => [14 * x - 7]],
  ['acos', (x) => [2 * x - 1]],
  ['atan2', (x) => [3 - 6 * x, x * x]],
  ['pow', (x) => [x, 1 / 120]],
  ['pow', (x) => [0.7, x]],
])("%s agrees with the engine's own to 13 places", (name, argumentsAt) => {
  for (let step = 0; step <= 500; step++) {
    const given = argumentsAt(step / 500);
    expect({ acos, atan2, cos, pow, sin }[name](...given), String(given)).toBeCloseTo(
      Math[name](...given),
      13,
    );
  }
});

// The browser tests expect the same hash of Chromium, Firefox and WebKit.
test('a thousand throws have the known hash, and call nothing that engines round differently', async () => {
  onTestFinished(() => vi.restoreAllMocks());
  vi.resetModules();
  const spies = ROUNDED_BY_ENGINE.map((name) => vi.spyOn(Math, name));
  const { THOUSAND_THROWS, throwHash } = await import('./throw-hash');
  expect(throwHash(1000)).toBe(THOUSAND_THROWS);
  expect(ROUNDED_BY_ENGINE.filter((_, index) => spies[index].mock.calls.length > 0)).toEqual([]);
});

/** A small sample of what `npm run bench:cup` measures. It is seeded, so it gives the same figures each time. */
import { expect, test } from 'vitest';
import { dawdling, percentWon, steady } from '../../bench/cup-simulation';

const CUPS = 400;

test('with head starts, hands of 550, 800 and 1,200 ms each win a fifth of cups, and dawdling does not pay', {
  timeout: 400_000,
}, () => {
  const choice = { minutes: 10, headStarts: true };
  const won = percentWon(choice, CUPS, steady);
  expect(Math.min(...won)).toBeGreaterThanOrEqual(20);
  expect(percentWon(choice, CUPS, dawdling)[0] - won[0]).toBeLessThanOrEqual(3);
  expect(percentWon({ ...choice, headStarts: false }, CUPS / 4, steady)[2]).toBeLessThan(20);
});

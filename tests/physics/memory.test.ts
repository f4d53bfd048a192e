import { expect, test } from 'vitest';
import { heapGrowth } from '../../bench/game-costs';

test('a world keeps nothing of 100 pours that were cleared', () => {
  const [early, late] = heapGrowth(100, 60, 0.4);
  // The 5,400 dice of the pours in between would take over 10 MB.
  expect(late - early).toBeLessThan(1.5e6);
});

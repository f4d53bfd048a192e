/** Where everyone stands on the podium, in 2D and in 3D. */
import type { Cup } from '../../../cup/schema';
import { type Standing, standingsOf } from '../../../cup/standings';

export interface Step extends Standing {
  /** In steps from the middle of the row. The champion is nearest to it. */
  across: number;
  /** 1 for the champion, and less for each place after that. */
  height: number;
}

const ACROSS = [0, -1, 1, -2, 2, -3];
const HEIGHTS = [1, 0.68, 0.46, 0.26, 0.26, 0.26];

export function stepsOf(cup: Cup): Step[] {
  const offset = cup.table.length % 2 === 0 ? 0.5 : 0;
  return standingsOf(cup).map((standing, row) => ({
    ...standing,
    across: ACROSS[row] + offset,
    height: HEIGHTS[standing.place - 1],
  }));
}

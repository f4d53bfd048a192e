export type Direction = 'up' | 'down' | 'left' | 'right';
export type Box = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;

/** Being out of line counts for more than being far, so that a move keeps to its row or column. */
const OUT_OF_LINE = 4;

/** The index of the nearest box that lies in this direction, or -1. */
export function nearestBox(from: Box, boxes: readonly Box[], direction: Direction): number {
  const isSideways = direction === 'left' || direction === 'right';
  const [start, end, low, high] = isSideways
    ? (['left', 'right', 'top', 'bottom'] as const)
    : (['top', 'bottom', 'left', 'right'] as const);
  const costs = boxes.map((box) => {
    const middle = (box[start] + box[end]) / 2;
    const ahead = direction === 'right' || direction === 'down' ? middle - from[end] : from[start] - middle;
    const gap = Math.max(0, box[low] - from[high], from[low] - box[high]);
    return ahead > 0 ? ahead + OUT_OF_LINE * gap : Infinity;
  });
  const least = Math.min(...costs);
  return least === Infinity ? -1 : costs.indexOf(least);
}

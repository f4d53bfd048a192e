/** Head starts that follow from how quick each seat has been. */

/** Only the latest times count, so that a head start keeps up with someone who is learning, or was holding back. */
export const RECENT_TIMES = 10;
/** A little more than the gap. With less the slowest hand seldom wins a long cup, and with more dawdling pays. */
const GAP_SCALE = 1.05;
/** Any longer, and the others would wait too long for a verdict. */
const LONGEST_MS = 900;
const STEP_MS = 10;

/** The second quickest, as the quickest may have been a lucky guess. */
function quickTime(timesMs: readonly number[]): number | undefined {
  return timesMs.slice(-RECENT_TIMES).sort((a, b) => a - b)[1];
}

/**
 * From the gap between each seat's quick time and the quickest seat's, which is less than the gap between their usual
 * times. `timesMs` has each seat's reaction times, oldest first.
 */
export function levellingHeadStarts(timesMs: readonly (readonly number[])[]): number[] {
  const quick = timesMs.map(quickTime);
  const quickest = Math.min(...quick.filter((time) => time !== undefined));
  return quick.map((time) => {
    const behindMs = time === undefined ? 0 : GAP_SCALE * (time - quickest);
    return Math.min(LONGEST_MS, STEP_MS * Math.round(behindMs / STEP_MS));
  });
}

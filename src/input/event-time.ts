/** Longer than any stall of the page that a press could have waited through. */
const MAX_AGE_MS = 10_000;
const MAX_AHEAD_MS = 1000;

/** When an input event happened. Some devices and privacy tools give a time that can't be true, which means now. */
export function eventTime({ timeStamp }: { timeStamp: number }, now = performance.now()): number {
  return timeStamp > Math.max(0, now - MAX_AGE_MS) && timeStamp < now + MAX_AHEAD_MS ? timeStamp : now;
}

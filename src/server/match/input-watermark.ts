import type { ServerDeps } from '../deps';

const BEAT_MS = 5;
const IDLE_MS = 10_000;

/**
 * Returns a function that gives the time up to which every socket has been read, so that a stall in the server
 * doesn't make players' inputs look late. Node reads its sockets between any two runs of a timer, so that time
 * is the timer's last run but one. The timer stops when the function has not been called for a while.
 */
export function createInputWatermark(clock: ServerDeps['clock']): () => number {
  let beats: [before: number, last: number] | null = null;
  let askedAt = 0;

  function beat(): void {
    const now = clock.now();
    beats = beats && now - askedAt < IDLE_MS ? [beats[1], now] : null;
    if (beats) clock.after(BEAT_MS, beat);
  }

  return () => {
    askedAt = clock.now();
    if (!beats) clock.after(BEAT_MS, beat);
    beats ??= [askedAt, askedAt];
    return beats[0];
  };
}

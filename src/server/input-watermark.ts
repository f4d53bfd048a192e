import type { Setting } from './deps';

const BEAT_MS = 5;
const IDLE_MS = 10_000;

/**
 * Gives the time up to which every socket has been read, so that the server's own stalls count against
 * nobody. Node reads its sockets between any two beats of a timer, so that is the last beat but one.
 * The timer runs only while somebody asks.
 */
export function createHearing(clock: Setting['clock']): () => number {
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

import type { Clock } from './clock';

export interface VirtualClock extends Clock {
  /** Moves time on, and runs each timer at its own moment. */
  run(ms: number): void;
  /** Moves time on without running any timer, as a busy page does. */
  stall(ms: number): void;
}

const FRAME_MS = 16;

/** A clock that moves only when it is told to. */
export function createVirtualClock(): VirtualClock {
  const timers = new Set<{ at: number; call(): void }>();
  let now = 0;

  function after(ms: number, call: () => void): () => void {
    const timer = { at: now + ms, call };
    timers.add(timer);
    return () => timers.delete(timer);
  }

  return {
    now: () => now,
    after,
    nextFrame: (call) => void after(FRAME_MS, call),
    stall(ms) {
      now += ms;
    },
    run(ms) {
      const until = now + ms;
      for (;;) {
        const [next] = [...timers].filter((timer) => timer.at <= until).sort((a, b) => a.at - b.at);
        if (!next) break;
        timers.delete(next);
        now = Math.max(now, next.at);
        next.call();
      }
      now = until;
    },
  };
}

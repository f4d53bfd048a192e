import type { Clock } from '../match/clock';

/** The page's one clock. */
export const clock: Clock = {
  now: () => performance.now(),
  after(ms, call) {
    const timer = setTimeout(call, ms);
    return () => clearTimeout(timer);
  },
  nextFrame: (call) => void requestAnimationFrame(call),
};

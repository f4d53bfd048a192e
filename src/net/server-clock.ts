/** Measures how far the server's clock is from this page's, so that two pages can compare their times. */
import type { Clock } from '../match/clock';

export interface ServerClock {
  /** Add it to a time on this page to get the server's. Null until the server has answered. */
  readonly offset: number | null;
  /** Forgets what was measured, and starts asking. */
  start(): void;
  stop(): void;
  /** The server's answer: `sent` is when this page asked, and `now` is the server's time. */
  receive(answer: { sent: number; now: number }): void;
}

/** The first few questions come quickly, so that the offset is good before a race can start. */
const ASK = { firstCount: 8, firstEveryMs: 120, everyMs: 1000 };
/** Clocks drift apart by up to 1 ms in 10 s, so older answers would be worse than none. */
const KEPT_ANSWERS = 24;

/**
 * The server read its clock between the question and the answer, so each answer gives a range for the offset.
 * The quickest trip in each direction narrows that most, and the middle of what is left is the estimate.
 */
export function createServerClock(
  clock: Pick<Clock, 'now' | 'after'>,
  ask: (sent: number) => void,
): ServerClock {
  let ranges: { least: number; most: number }[] = [];
  let cancelNext: (() => void) | undefined;

  const least = (): number => Math.max(...ranges.map((range) => range.least));
  const most = (): number => Math.min(...ranges.map((range) => range.most));

  function askFrom(count: number): void {
    ask(clock.now());
    cancelNext = clock.after(count < ASK.firstCount ? ASK.firstEveryMs : ASK.everyMs, () =>
      askFrom(count + 1),
    );
  }

  return {
    get offset() {
      return ranges.length > 0 ? (least() + most()) / 2 : null;
    },
    start() {
      cancelNext?.();
      ranges = [];
      askFrom(1);
    },
    stop: () => cancelNext?.(),
    receive({ sent, now }) {
      ranges = [...ranges, { least: now - clock.now(), most: now - sent }].slice(-KEPT_ANSWERS);
      // Answers that contradict the newest are from before a jump: a page's clock stops while a phone sleeps.
      while (ranges.length > 1 && least() > most()) ranges.shift();
    },
  };
}

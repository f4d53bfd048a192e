/**
 * Puts presses from near and far pages on one clock. A press counts at the server's signal plus the time
 * that the page measured since it showed its own. A page is believed only within its measured delay.
 * In a scramble, the throw takes the place of the signal.
 */
import type { LagCompensation } from '../../../match/network';
import type { Seat } from '../../../match/rules';
import type { VolleyTypes } from '../protocol';

/** The most delay that is made up for. It is also the longest that one page can keep a verdict waiting. */
export const MAX_ALLOWANCE_MS = 750;
/** A press may take this much longer to arrive than the page's `shown` message did. */
export const JITTER = { ms: 40, share: 0.25 } as const;
/** Browsers round their clocks. */
const ROUNDING_MS = 2;

interface RaceTiming extends LagCompensation<VolleyTypes> {
  /** The seat's page says that it has shown the signal. That measures its delay for this race. */
  shown(seat: Seat, race: number, now: number): void;
  /** The server time at which a press counts, or why it doesn't count. */
  timeOf(seat: Seat, race: number, ms: number, now: number): number | 'stale' | 'impossible';
}

export function createLagCompensation(inputWatermark: () => number): RaceTiming {
  const allowances = new Map<Seat, number>();
  let current = 0;
  let signalAt: number | null = null;
  let open = false;

  const allowanceOf = (seat: Seat): number => allowances.get(seat) ?? MAX_ALLOWANCE_MS;
  const missedSignal = (seat: Seat): boolean => signalAt !== null && !allowances.has(seat);

  return {
    get round() {
      return current;
    },
    observe({ type }, now, present) {
      const opens = type === 'hold' || type === 'scramble';
      const missed = opens ? present.filter(missedSignal) : [];
      if (opens) {
        current += 1;
        allowances.clear();
        [open, signalAt] = [true, type === 'scramble' ? now : null];
      } else if (type === 'signal') signalAt = now;
      else if (type === 'countdown') open = false;
      else if (type === 'paused') [open, signalAt] = [false, null];
      return missed;
    },
    shown(seat, race, now) {
      if (race !== current || signalAt === null || allowances.has(seat)) return;
      allowances.set(seat, Math.min(MAX_ALLOWANCE_MS, (now - signalAt) * (1 + JITTER.share) + JITTER.ms));
    },
    excuse(seat) {
      if (missedSignal(seat)) allowances.set(seat, 0);
    },
    timeOf(seat, race, ms, now) {
      if (race !== current || !open) return 'stale';
      if (ms === 0) return signalAt ?? now;
      if (signalAt === null || signalAt + ms > now + ROUNDING_MS) return 'impossible';
      return Math.max(signalAt + ms, inputWatermark() - allowanceOf(seat));
    },
    drainedTo: (present, now) =>
      open && signalAt !== null ? inputWatermark() - Math.max(0, ...present.map(allowanceOf)) : now,
  };
}

/**
 * Puts presses from pages near and far on one clock: each counts at the server's signal plus the time
 * since that page's own. A page is believed only as far as the delay that the server measured allows.
 */

import type { Cue } from '../match/protocol';
import type { Seat } from '../match/rules';

/** The most delay that is made up for. It is also the longest that one page can keep a verdict waiting. */
export const MAX_ALLOWANCE_MS = 750;
/** A press may be this much slower on its way than the page's word that the signal was shown. */
export const JITTER = { ms: 40, share: 0.25 } as const;
/** Browsers round their clocks. */
const ROUNDING_MS = 2;

export interface RaceClock {
  readonly race: number;
  follow(cue: Cue, now: number): void;
  shown(seat: Seat, race: number, now: number): void;
  /** The seat's page came too late for the signal that is out, so no answer to it is expected. */
  excuse(seat: Seat): void;
  /** Whether the seat's page has left the signal that is out unanswered. */
  missed(seat: Seat): boolean;
  /** When a press counts, or why it doesn't. */
  place(seat: Seat, race: number, ms: number, now: number): number | 'stale' | 'impossible';
  /** No press still to come from these seats can count before this time. */
  drainedTo(racers: Seat[], now: number): number;
}

export function createRaceClock(heardTo: () => number): RaceClock {
  const allowances = new Map<Seat, number>();
  let current = 0;
  let signalAt: number | null = null;
  let open = false;

  const allowanceOf = (seat: Seat): number => allowances.get(seat) ?? MAX_ALLOWANCE_MS;

  return {
    get race() {
      return current;
    },
    follow({ type }, now) {
      if (type === 'hold') {
        current += 1;
        allowances.clear();
        [open, signalAt] = [true, null];
      } else if (type === 'signal') signalAt = now;
      else if (type === 'countdown') open = false;
      else if (type === 'paused') [open, signalAt] = [false, null];
    },
    shown(seat, race, now) {
      if (race !== current || signalAt === null || allowances.has(seat)) return;
      allowances.set(seat, Math.min(MAX_ALLOWANCE_MS, (now - signalAt) * (1 + JITTER.share) + JITTER.ms));
    },
    excuse(seat) {
      if (signalAt !== null && !allowances.has(seat)) allowances.set(seat, 0);
    },
    missed: (seat) => signalAt !== null && !allowances.has(seat),
    place(seat, race, ms, now) {
      if (race !== current || !open) return 'stale';
      if (ms === 0) return signalAt ?? now;
      if (signalAt === null || signalAt + ms > now + ROUNDING_MS) return 'impossible';
      return Math.max(signalAt + ms, heardTo() - allowanceOf(seat));
    },
    drainedTo: (racers, now) =>
      open && signalAt !== null ? heardTo() - Math.max(0, ...racers.map(allowanceOf)) : now,
  };
}

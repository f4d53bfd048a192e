import type { VolleyOptions } from '../schemas';

export interface Pace {
  countdownMs: number;
  /** From the start of a seat's clock to its close. */
  limitMs: number;
  /** From the lid starting to fall to the close. */
  windowMs: number;
  /** From the end of an uneventful volley to the next countdown. */
  breatherMs: number;
  /** Whether a dumped die starts the lid falling, as a placed one does. */
  dumpSlams: boolean;
}

export const PACES = {
  relaxed: { countdownMs: 1500, limitMs: 4000, windowMs: 800, breatherMs: 300, dumpSlams: false },
  normal: { countdownMs: 660, limitMs: 2000, windowMs: 200, breatherMs: 300, dumpSlams: true },
  frantic: { countdownMs: 420, limitMs: 1000, windowMs: 120, breatherMs: 300, dumpSlams: true },
} satisfies Record<string, Pace>;

/** The rising pace moves evenly from `first` to `last` over this many volleys, and then stays there. */
const RISING = {
  volleys: 14,
  first: { countdownMs: 1300, limitMs: 3000, windowMs: 900, breatherMs: 500 },
  last: { countdownMs: 380, limitMs: 1600, windowMs: 300, breatherMs: 200 },
};

/** A round's dice throw themselves, so it needs less time between volleys. */
const BETWEEN_ROUND_VOLLEYS = { countdownMs: 380, breatherMs: 150 };

/** Carrying a die takes longer than pressing a key. */
const HANDS_LIMIT_FACTOR = 1.5;

/** How far the rising pace has risen, from 0 to 1, after this many volleys. */
export function tempoAfter(volleys: number): number {
  return Math.min(1, volleys / RISING.volleys);
}

function risingPace(volleys: number): Pace {
  const { first, last } = RISING;
  const at = (key: keyof typeof first): number =>
    Math.round(first[key] + (last[key] - first[key]) * tempoAfter(volleys));
  return {
    countdownMs: at('countdownMs'),
    limitMs: at('limitMs'),
    windowMs: at('windowMs'),
    breatherMs: at('breatherMs'),
    dumpSlams: true,
  };
}

/** The pace of a match in which this many volleys have been thrown. */
export function paceOf({ pace, hands, volleys: isRound }: VolleyOptions, volleys: number): Pace {
  const base = {
    ...(pace === 'rising' ? risingPace(volleys) : PACES[pace]),
    ...(isRound && BETWEEN_ROUND_VOLLEYS),
  };
  return hands ? { ...base, limitMs: base.limitMs * HANDS_LIMIT_FACTOR } : base;
}

/** Nobody reacts faster, so a press this soon after the signal was a guess. */
export const EARLY_MS = 100;
/** In a scramble, a press this soon after the throw is ignored: it was meant for the countdown. */
export const IGNORED_MS = 250;
const LOCK_MS = 400;
export const HOLD_MS = { min: 300, max: 800 } as const;
export const PHOTO_FINISH_MS = 80;

/** A fumble's lock runs from the press or from the start of the seat's clock, whichever is later. */
export function lockEndsAt(fumbledAtMs: number, clockStartsAtMs: number): number {
  return Math.max(fumbledAtMs, clockStartsAtMs) + LOCK_MS;
}

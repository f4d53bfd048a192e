export interface Pace {
  countdownMs: number;
  /** From the signal to the close. */
  limitMs: number;
  /** From the lid starting to fall to the close. */
  windowMs: number;
  /** Whether a dumped die starts the lid falling, as a placed one does. */
  dumpSlams: boolean;
}

export const PACES = {
  relaxed: { countdownMs: 1500, limitMs: 4000, windowMs: 800, dumpSlams: false },
  normal: { countdownMs: 660, limitMs: 2000, windowMs: 200, dumpSlams: true },
  frantic: { countdownMs: 420, limitMs: 1000, windowMs: 120, dumpSlams: true },
} satisfies Record<string, Pace>;

export type PaceName = keyof typeof PACES;

/** Nobody reacts faster, so a press this soon after the signal was a guess. */
export const EARLY_MS = 100;
export const LOCK_MS = 400;
export const HOLD_MS = { min: 300, max: 800 } as const;
export const PHOTO_FINISH_MS = 80;

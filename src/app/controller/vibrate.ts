import type { Vibration } from '../../controller/game-controller';

/** Milliseconds on, off, on. */
const PATTERNS: Record<Vibration, number[]> = {
  press: [15],
  turn: [70, 60, 70],
  good: [35],
  bad: [160],
};

/** An iPhone can't vibrate from a page, and other browsers refuse until the page has been touched. */
export function vibrate(kind: Vibration): void {
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(PATTERNS[kind]);
}

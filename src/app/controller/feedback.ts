import type { Feedback } from '../../controller/game-controller';
import { playPhoneSound } from './phone-sounds';

/** Milliseconds on, off, on. */
const VIBRATIONS: Record<Feedback, number[]> = {
  press: [15],
  throw: [12, 35, 12, 50, 12],
  turn: [70, 60, 70],
  good: [35],
  bad: [160],
  win: [60, 50, 60, 50, 180],
};

/** An iPhone can't vibrate from a page, and other browsers refuse until the page has been touched. */
export function feedback(kind: Feedback): void {
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(VIBRATIONS[kind]);
  playPhoneSound(kind);
}

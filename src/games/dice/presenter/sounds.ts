/** Sounds that only the races make. */
import { type CueRecipe, snap, swish } from '../../../audio/cues';

export const SOUNDS = {
  /** Your own die has landed. */
  landed: () => [{ wave: 'sine', pitch: 1570, gain: 0.16, decay: 0.09 }],
  bump: () => [...snap(0, 0.45), { wave: 'triangle', pitch: 620, glide: 260, gain: 0.25, decay: 0.14 }],
  shutOut: () => [
    swish(2600, 500, 0.14, 0.4),
    ...snap(0.1, 0.7),
    ...[784, 1175].map((pitch, index) => ({
      wave: 'triangle' as const,
      pitch,
      gain: 0.18,
      at: 0.16 + 0.09 * index,
      decay: 0.3,
    })),
  ],
} satisfies Record<string, CueRecipe>;

/** A beat of the countdown. It climbs an octave as `tempo` goes from 0 to 1. */
export function risingTick(tempo: number): CueRecipe {
  return () => [{ wave: 'sine', pitch: 880 * 2 ** tempo, gain: 0.2 + 0.08 * tempo, decay: 0.05 }];
}

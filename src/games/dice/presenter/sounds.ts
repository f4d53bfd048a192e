/** Sounds that only the dice games make. */
import { type CueRecipe, repeat, snap, swish } from '../../../audio/cues';

export const SOUNDS = {
  /** Your own die has landed. */
  landed: () => [{ wave: 'sine', pitch: 1570, gain: 0.16, decay: 0.09 }],
  /** A drum roll that swells, before a throw on which something hangs. */
  buildUp: () =>
    repeat(16, (index) => [
      { wave: 'noise', pitch: 1700, gain: 0.05 + 0.014 * index, at: 0.05 * index, decay: 0.07, focus: 0.8 },
    ]),
  groan: () =>
    [1, 1.5, 2.02, 3].map((partial) => ({
      wave: 'triangle' as const,
      pitch: 330 * partial,
      glide: 210 * partial,
      gain: 0.12 / partial,
      attack: 0.08,
      hold: 0.25,
      decay: 0.35,
      vibrato: { rate: 6, depth: 6 },
    })),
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

/** A rising scale, for the slots of a set as they light. */
export function slotNote(face: number): CueRecipe {
  const semitones = [0, 2, 4, 5, 7, 9][face - 1];
  return () => [{ wave: 'triangle', pitch: 523.25 * 2 ** (semitones / 12), gain: 0.16, decay: 0.22 }];
}

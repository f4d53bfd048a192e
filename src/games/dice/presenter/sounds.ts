/** Sounds that only the dice games make. */
import { type CueRecipe, chime, repeat, snap, swish, tune } from '../../../audio/cues/recipe';
import { between } from '../../../physics/maths';

export const SOUNDS = {
  /** Your own die has landed. */
  landed: () => [{ wave: 'sine', pitch: 1570, gain: 0.16, decay: 0.09 }],
  /** A drum roll that swells, before a throw on which something hangs. */
  buildUp: (random) =>
    repeat(20, (index) => {
      const at = 0.042 * index + 0.006 * random();
      const gain = (0.04 + 0.011 * index) * between(random, 0.75, 1);
      return [
        { wave: 'noise', pitch: 3200, gain, at, decay: index < 19 ? 0.14 : 0.5, focus: 0.6 },
        { wave: 'triangle', pitch: 230, glide: 180, gain: gain / 3, at, decay: 0.09 },
      ];
    }),
  /** A few voices that say "aww", each at its own pitch. */
  groan: (random) =>
    repeat(5, (index) => {
      const [pitch, at] = [(165 + 38 * index) * between(random, 0.95, 1.05), 0.07 * random()];
      const vibrato = { rate: between(random, 4, 7), depth: 3 };
      return [680, 1080].map((formant) => ({
        wave: 'sawtooth',
        pitch,
        glide: 0.62 * pitch,
        formant,
        gain: 0.075,
        at,
        attack: 0.1,
        hold: 0.25,
        decay: 0.7,
        vibrato,
      }));
    }),
  /** A run of notes that tumbles down, as a streak ends. */
  streakBreaks: () => tune([19, 14, 10, 5, -2], 0.045, 0.18, 0.16),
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
  return () => chime([12, 14, 16, 17, 19, 21][face - 1], 0, 0.35, 0.16);
}

/** Two octaves of a pentatonic scale, in semitones. */
const STREAK_SCALE = [7, 9, 12, 14, 16, 19, 21, 24, 26, 28, 31];

/** A right press. Each in a row is a note higher than the last. */
export function streakNote(earlierInARow: number): CueRecipe {
  return () => chime(STREAK_SCALE[Math.min(earlierInARow, STREAK_SCALE.length - 1)], 0, 0.3, 0.2);
}

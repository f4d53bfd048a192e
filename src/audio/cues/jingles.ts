/** Tunes for a success or a defeat. */

import { note } from '../voice';
import type { CueRecipe } from './recipe';
import { chime, repeat, tune } from './recipe';

export const JINGLES = {
  set: () => [...tune([12, 16, 19, 24], 0.075), ...chime(28, 0.3, 0.9), ...chime(24, 0.3, 0.9, 0.12)],
  trick: () => tune([19, 24, 28, 31, 36], 0.05, 0.5, 0.14),
  out: () => [
    ...tune([2, 1, 0], 0.2, 0.35),
    {
      wave: 'triangle',
      pitch: note(-1),
      glide: note(-4),
      gain: 0.22,
      at: 0.6,
      hold: 0.3,
      decay: 0.5,
      vibrato: { rate: 6, depth: 7 },
    },
  ],
  win: () => [
    ...tune([7, 12, 16, 19, 16, 19], 0.12),
    ...[0, 12, 16, 19, 24].flatMap((semitones) => chime(semitones, 0.78, 1.8, 0.11)),
    ...tune([28, 31, 36, 31, 36], 0.07, 0.5, 0.05, 0.9),
  ],
  // A muted trombone, which slides down its last note.
  lose: () =>
    repeat(4, (index) => {
      const [pitch, isLast] = [note(-2 - index), index === 3];
      return [650, 1300].map((formant) => ({
        wave: 'sawtooth',
        pitch,
        formant,
        gain: 0.24,
        at: 0.32 * index,
        attack: 0.05,
        hold: isLast ? 0.6 : 0.16,
        decay: isLast ? 0.6 : 0.25,
        ...(isLast && { glide: 0.9 * pitch, vibrato: { rate: 5.5, depth: 5 } }),
      }));
    }),
} satisfies Record<string, CueRecipe>;

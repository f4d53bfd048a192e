/** Short sounds that tell a player to act, or that something has gone wrong. */

import { note } from '../voice';
import type { CueRecipe } from './recipe';
import { snap, tune } from './recipe';

export const ALERT_CUES = {
  click: () => [{ wave: 'triangle', pitch: 900, glide: 600, gain: 0.16, decay: 0.06 }],
  turn: () => tune([7, 12], 0.08, 0.25, 0.12),
  tick: () => [{ wave: 'sine', pitch: 1250, gain: 0.2, decay: 0.05 }],
  // This hum never varies, so it gives no hint of when the signal will come.
  hold: () =>
    [110, 116.5, 220].map((pitch) => ({
      wave: 'triangle',
      pitch,
      gain: 0.06,
      attack: 0.05,
      hold: 0.2,
      decay: 0.3,
    })),
  signal: () => [
    { wave: 'noise', pitch: 3000, gain: 0.4, decay: 0.03 },
    { wave: 'square', pitch: note(24), gain: 0.12, hold: 0.07, decay: 0.2 },
    { wave: 'sine', pitch: note(31), gain: 0.25, hold: 0.05, decay: 0.35 },
  ],
  lookout: () => [
    { wave: 'sine', pitch: 1300, glide: 2300, gain: 0.16, attack: 0.02, hold: 0.08, decay: 0.06 },
    { wave: 'sine', pitch: 2200, glide: 1200, gain: 0.16, at: 0.19, attack: 0.02, hold: 0.12, decay: 0.12 },
  ],
  fumble: () => [
    {
      wave: 'triangle',
      pitch: 420,
      glide: 90,
      gain: 0.3,
      hold: 0.1,
      decay: 0.3,
      vibrato: { rate: 22, depth: 35 },
    },
  ],
  siren: () =>
    (['triangle', 'sawtooth'] as const).map((wave) => ({
      wave,
      pitch: 880,
      gain: wave === 'triangle' ? 0.16 : 0.03,
      attack: 0.03,
      hold: 0.75,
      decay: 0.3,
      vibrato: { rate: 3.2, depth: 260 },
    })),
  photo: () => [
    ...snap(),
    ...snap(0.07, 0.35),
    { wave: 'sine', pitch: 2500, glide: 6000, gain: 0.03, at: 0.1, attack: 0.05, decay: 0.5 },
  ],
} satisfies Record<string, CueRecipe>;

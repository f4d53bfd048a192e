/** The cues that a first throw doesn't need. The page fetches them only once a game is under way. */
import { between } from '../physics/maths';
import { type CueRecipe, chime, rattle, repeat, snap, tune } from './cues';
import type { Strike } from './strike';
import { note } from './voice';

export const DEFERRED_CUES = {
  set: () => [...tune([12, 16, 19, 24], 0.075), ...chime(28, 0.3, 0.9), ...chime(24, 0.3, 0.9, 0.12)],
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
  // It lands, knocks a neighbour, and settles.
  paid: (random) => [
    { surface: 'ground', force: between(random, 0.45, 0.65), tuning: 0.75 },
    { surface: 'die', force: between(random, 0.3, 0.5), at: between(random, 0.012, 0.03) },
    { surface: 'ground', force: 0.18, at: between(random, 0.05, 0.07), tuning: 0.75 },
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
  slam: (random) => [
    { wave: 'sine', pitch: 130, glide: 45, gain: 0.22, decay: 0.4 },
    { surface: 'lid', force: 0.8, tuning: 0.55 },
    ...[1, 0.8, 0.5].map(
      (force, bounce): Strike => ({
        surface: 'dumpster',
        force,
        at: 0.008 + 0.035 * bounce ** 2,
        tuning: 0.6,
        bin: { name: 'dumpster', load: 0 },
      }),
    ),
    ...rattle(random, 8, 0.35, 0.06),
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
  trick: () => tune([19, 24, 28, 31, 36], 0.05, 0.5, 0.14),
  place: () => [
    { surface: 'lid', force: 0.7, tuning: 1.2 },
    { surface: 'lid', force: 0.25, at: 0.03, tuning: 1.2 },
    ...chime(19, 0.02, 0.3, 0.13),
  ],
  lookout: () => [
    { wave: 'sine', pitch: 1300, glide: 2300, gain: 0.16, attack: 0.02, hold: 0.08, decay: 0.06 },
    { wave: 'sine', pitch: 2200, glide: 1200, gain: 0.16, at: 0.19, attack: 0.02, hold: 0.12, decay: 0.12 },
  ],
  // A hinge sticks and slips, so a creak is a run of tiny clicks that speeds up.
  creak: (random) =>
    repeat(30, (index) => [
      {
        wave: 'sawtooth',
        pitch: 520 + 14 * index + 60 * random(),
        gain: 0.03 + 0.08 * Math.sin((Math.PI * index) / 30),
        at: 0.036 * index - 0.0005 * index * index,
        decay: 0.04,
      },
    ]),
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
} satisfies Record<string, CueRecipe>;

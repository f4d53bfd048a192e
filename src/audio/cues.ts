import { between } from '../physics/maths';
import type { Random } from '../physics/random';
import type { Strike } from './strike';
import { type Layer, note } from './voice';

/** One note on a toy xylophone. */
export function chime(semitones: number, at = 0, decay = 0.45, gain = 0.2): Layer[] {
  return [
    { wave: 'triangle', pitch: note(semitones), gain, decay, at },
    { wave: 'sine', pitch: note(semitones) * 4, gain: gain / 4, decay: decay / 3, at },
  ];
}

function tune(notes: number[], beat: number, decay?: number, gain?: number, at = 0): Layer[] {
  return notes.flatMap((semitones, index) => chime(semitones, at + index * beat, decay, gain));
}

export function swish(pitch: number, glide: number, seconds: number, gain: number, at = 0): Layer {
  return { wave: 'noise', pitch, glide, gain, at, attack: seconds * 0.4, decay: seconds, focus: 1.2 };
}

export function snap(at = 0, gain = 0.5): Layer[] {
  return [
    { wave: 'noise', pitch: 2400, gain, decay: 0.05, at, focus: 0.7 },
    { wave: 'sine', pitch: 190, glide: 110, gain: gain / 3, decay: 0.07, at },
  ];
}

type Part = Layer | Strike;

export function repeat(count: number, make: (index: number) => Part[]): Part[] {
  return Array.from({ length: count }, (_, index) => make(index)).flat();
}

/** Dice knocking together in a closed hand, which lowers their pitch. */
function rattle(random: Random, knocks: number, force: number, at = 0): Part[] {
  return repeat(knocks, (index) => [
    {
      surface: 'die',
      force: force * between(random, 0.4, 1),
      at: at + 0.035 * (index + random()),
      tuning: 0.62,
    },
  ]);
}

/** Makes a sound's tones, noises and hits. A game may keep recipes of its own. */
export type CueRecipe = (random: Random) => Part[];

const CUES = {
  click: () => [{ wave: 'triangle', pitch: 900, glide: 600, gain: 0.16, decay: 0.06 }],
  lift: (random) => [
    { surface: 'die', force: 0.3 },
    swish(1500, 3200, 0.16, 0.07),
    ...rattle(random, 3, 0.25, 0.16),
  ],
  rattle: (random) => rattle(random, 6, 0.6),
  throw: () => [swish(500, 1900, 0.2, 0.45)],
  place: () => [
    { surface: 'lid', force: 0.7, tuning: 1.2 },
    { surface: 'lid', force: 0.25, at: 0.03, tuning: 1.2 },
    ...chime(19, 0.02, 0.3, 0.13),
  ],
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
} satisfies Record<string, CueRecipe>;

export type CueName = keyof typeof CUES;
export const CUE_NAMES = Object.keys(CUES) as CueName[];

export function recipeOf(cue: CueName | CueRecipe): CueRecipe {
  return typeof cue === 'string' ? CUES[cue] : cue;
}

import { between } from '../physics/maths';
import type { Random } from '../physics/random';
import { strike } from './materials';
import { type Layer, shifted, type Voice } from './voice';

/** The frequency, in hertz, of the note this many semitones above middle C. */
function note(semitones: number): number {
  return 261.63 * 2 ** (semitones / 12);
}

/** One note on a toy xylophone. */
function chime(semitones: number, at = 0, decay = 0.45, gain = 0.2): Layer[] {
  return [
    { wave: 'triangle', pitch: note(semitones), gain, decay, at },
    { wave: 'sine', pitch: note(semitones) * 4, gain: gain / 4, decay: decay / 3, at },
  ];
}

function tune(notes: number[], beat: number, decay?: number, gain?: number): Layer[] {
  return notes.flatMap((semitones, index) => chime(semitones, index * beat, decay, gain));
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

export function repeat(count: number, make: (index: number) => Layer[]): Layer[] {
  return Array.from({ length: count }, (_, index) => make(index)).flat();
}

/** Makes a sound's layers. A game may keep recipes of its own. */
export type CueRecipe = (random: Random) => Layer[];

const CUES = {
  click: () => [{ wave: 'triangle', pitch: 900, glide: 600, gain: 0.16, decay: 0.06 }],
  rattle: (random) =>
    repeat(5, (index) =>
      shifted(strike('die', between(random, 0.25, 0.55), random), {
        at: index * 0.04 + random() * 0.025,
        pitch: 0.7,
      }),
    ),
  throw: () => [swish(500, 1900, 0.2, 0.45)],
  place: (random) => [...shifted(strike('lid', 0.55, random), { pitch: 1.3 }), ...chime(19, 0.02, 0.3, 0.13)],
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
    ...shifted(tune([28, 31, 36, 31, 36], 0.07, 0.5, 0.05), { at: 0.9 }),
  ],
  lose: () => [
    ...tune([7, 5, 3], 0.28, 0.5, 0.16),
    ...[-5, 2].map((semitones) => ({
      wave: 'triangle' as const,
      pitch: note(semitones),
      glide: note(semitones - 1),
      gain: 0.13,
      at: 0.84,
      hold: 0.5,
      decay: 0.8,
      vibrato: { rate: 5, depth: 5 },
    })),
  ],
  paid: (random) => strike('die', 0.5, random),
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
    { wave: 'sine', pitch: 110, glide: 38, gain: 0.4, decay: 0.5 },
    ...shifted(strike('lid', 1, random), { pitch: 0.6, gain: 0.6 }),
    ...shifted(strike('dumpster', 1, random), { pitch: 0.85, at: 0.004 }),
    ...shifted(strike('lid', 0.5, random), { pitch: 0.6, at: 0.15 }),
    ...repeat(5, (index) =>
      shifted(strike('die', 0.25, random), { at: 0.06 + 0.05 * index + 0.03 * random() }),
    ),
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

export function cueVoice(cue: CueName | CueRecipe, random: Random): Voice {
  return { layers: recipeOf(cue)(random), pan: 0, echo: cue === 'slam' ? 0.5 : 0.1 };
}

/** The pieces from which a cue is put together. */
import { between } from '../../physics/maths';
import type { Random } from '../../physics/random';
import type { Strike } from '../strike';
import { type Layer, note } from '../voice';

/** One note on a toy xylophone. */
export function chime(semitones: number, at = 0, decay = 0.45, gain = 0.2): Layer[] {
  return [
    { wave: 'triangle', pitch: note(semitones), gain, decay, at },
    { wave: 'sine', pitch: note(semitones) * 4, gain: gain / 4, decay: decay / 3, at },
  ];
}

export function tune(notes: number[], beat: number, decay?: number, gain?: number, at = 0): Layer[] {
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
export function rattle(random: Random, knocks: number, force: number, at = 0): Part[] {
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

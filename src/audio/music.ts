/** Composes the music a beat at a time: a walking bass, brushes, chords and now and then a tune. */
import { between, mix } from '../physics/maths';
import type { Random } from '../physics/random';
import { type Layer, note, type Phrase } from './voice';

/** Beats a minute, at a tension of 0 and of 1. */
const TEMPO = [84, 144] as const;
const BEATS_A_BAR = 4;
const BARS_A_SECTION = 8;

/** In semitones from middle C, root first. They share a key with the game's chimes. */
const CHORDS = {
  Am: [-3, 0, 4, 7],
  C: [0, 4, 7, 11],
  Dm: [2, 5, 9, 12],
  Em: [4, 7, 11, 14],
  F: [5, 9, 12, 16],
  G: [-5, -1, 2, 5],
};
const { Am, C, Dm, Em, F, G } = CHORDS;
const SECTIONS = [
  [Am, Am, Dm, Dm, F, Em, Am, Am],
  [Dm, G, C, F, Dm, Em, Am, Am],
  [F, Em, Dm, C, F, Em, Dm, G],
];

/** The overtones carry the note on a laptop, which can't play its fundamental. */
function bass(semitones: number, at: number, decay: number): Layer[] {
  return [0.042, 0.036, 0.026, 0.016, 0.008].map((gain, index) => ({
    wave: 'sine',
    pitch: note(semitones - 12) * (index + 1),
    gain,
    at,
    attack: 0.008,
    decay: decay / (1 + 0.3 * index),
  }));
}

function vibraphone(semitones: number, at: number, gain: number, decay: number): Layer[] {
  return [
    { wave: 'sine', pitch: note(semitones), gain, at, attack: 0.006, decay },
    { wave: 'sine', pitch: 4 * note(semitones), gain: gain / 7, at, attack: 0.004, decay: decay / 5 },
  ];
}

function brush(pitch: number, at: number, gain: number, decay: number): Layer {
  return { wave: 'noise', pitch, gain, at, attack: 0.012, decay, focus: 0.9 };
}

/** For each half beat of two bars, a note of the chord to play, or null for a rest. */
function composeTune(random: Random): (number | null)[] {
  let step = Math.floor(4 * random());
  return Array.from({ length: 4 * BEATS_A_BAR }, (_, half) => {
    // The end of the second bar is left empty, so that the tune breathes.
    if (half > 10 || (half > 0 && random() < 0.5)) return null;
    step += step === 0 || (step < 3 && random() < 0.5) ? 1 : -1;
    return step;
  });
}

/** Returns a function that gives the next beat. Tension, from 0 to 1, makes it faster, straighter and busier. */
export function createComposer(random: Random): (tension: number) => Phrase {
  let count = 0;
  let chords = SECTIONS[0];
  let tune: (number | null)[] = [];

  return (tension) => {
    const beat = count % BEATS_A_BAR;
    const bar = Math.floor(count / BEATS_A_BAR) % BARS_A_SECTION;
    if (count > 0 && bar + beat === 0) {
      chords = SECTIONS.filter((other) => other !== chords)[Math.floor(2 * random())];
      // A section with a tune is followed by one without.
      tune = tune.length > 0 ? [] : composeTune(random);
    }
    const chord = chords[bar];
    const seconds = 60 / mix(...TEMPO, tension);
    const offbeat = seconds * mix(0.65, 0.5, tension);
    const ring = mix(1.5, 0.5, tension);
    const accent = (): number => between(random, 0.75, 1.1);
    const layers: Layer[] = [];

    if (beat % 2 === 0 || random() < 0.25 + 2 * tension)
      layers.push(...bass(chord[beat === 0 ? 0 : beat === 2 ? 2 : Math.floor(3 * random())], 0, ring));
    if (random() < 1.6 * tension - 0.7) layers.push(...bass(chord[0], offbeat, 0.3));
    if (beat % 2 === 1) layers.push(brush(4200, 0, 0.045 * accent(), 0.28));
    if (beat % 2 === 1 || tension > 0.3) layers.push(brush(8000, offbeat, 0.02 * accent(), 0.09));
    if (tension > 0.6) layers.push(brush(8000, 0, 0.024 * accent(), 0.07));
    if (beat === 1 || (beat === 3 && random() < tension)) {
      const at = random() < 0.5 ? offbeat : 0;
      for (const [index, semitones] of chord.slice(1).entries())
        layers.push(...vibraphone((semitones % 12) + 12, at + 0.012 * index, 0.02 * accent(), 1.3 * ring));
    }
    for (const half of [0, 1]) {
      const step = tune[(2 * count + half) % tune.length];
      if (typeof step === 'number')
        layers.push(...vibraphone(chord[step] + 12, half * offbeat, 0.045 * accent(), ring));
    }
    count += 1;
    return { voices: [{ layers, pan: 0, echo: 0.35 }], seconds };
  };
}

/** The alley at night: far traffic, a dripping pipe, a cricket, and now and then a car or a cat. */
import { between } from '../physics/maths';
import type { Random } from '../physics/random';
import type { Layer, Phrase, Voice } from './voice';

/** Swells overlap, each at its own pitch, so the air is never silent and never a steady drone. */
function traffic(random: Random): Layer[] {
  const pitch = between(random, 260, 800);
  return [
    {
      wave: 'noise',
      pitch,
      gain: between(random, 0.025, 0.05),
      attack: 2.5,
      hold: 0.5,
      decay: 9,
      focus: 0.9,
    },
  ];
}

function car(random: Random): Layer[] {
  const pitch = between(random, 900, 1400);
  return [{ wave: 'noise', pitch, glide: pitch / 3, gain: 0.06, attack: 2.2, decay: 6, focus: 1.6 }];
}

function drip(random: Random): Layer[] {
  const pitch = between(random, 900, 1500);
  return [
    {
      wave: 'sine',
      pitch,
      glide: 2.2 * pitch,
      gain: between(random, 0.015, 0.035),
      attack: 0.003,
      decay: 0.08,
    },
  ];
}

function cricket(random: Random): Layer[] {
  const pitch = between(random, 4200, 4600);
  return Array.from({ length: 3 * Math.floor(between(random, 2, 5)) }, (_, pulse) => ({
    wave: 'sine',
    pitch,
    gain: 0.006,
    at: 0.42 * Math.floor(pulse / 3) + 0.035 * (pulse % 3),
    attack: 0.008,
    decay: 0.05,
  }));
}

function cat(random: Random): Layer[] {
  const pitch = between(random, 640, 780);
  const vibrato = { rate: 0.7, depth: 130 };
  return [
    {
      wave: 'sawtooth',
      pitch,
      glide: 0.7 * pitch,
      formant: 1500,
      gain: 0.02,
      attack: 0.2,
      hold: 0.3,
      decay: 0.5,
      vibrato,
    },
  ];
}

/** Each sound, with its chance of being in a phrase, and the part of the alley that it comes from. */
const SOURCES: [make: (random: Random) => Layer[], chance: number, left: number, right: number][] = [
  [traffic, 1, -0.7, 0.7],
  [drip, 0.45, -0.6, -0.5],
  [cricket, 0.2, 0.6, 0.8],
  [car, 0.08, -0.8, 0.8],
  [cat, 0.02, -0.8, 0.8],
];

export function alleyPhrase(random: Random): Phrase {
  const voices = SOURCES.filter(([, chance]) => random() < chance).map(
    ([make, , left, right]): Voice => ({
      layers: make(random),
      pan: between(random, left, right),
      echo: 0.9,
    }),
  );
  return { voices, seconds: between(random, 1.4, 3.2) };
}

import { type CueRecipe, repeat, snap, swish, tune } from '../../../audio/cues/recipe';
import type { Layer } from '../../../audio/voice';
import { between } from '../../../physics/maths';

function buzz(pitch: number, at: number, hold: number): Layer[] {
  return [
    { wave: 'square', pitch, gain: 0.06, at, attack: 0.005, hold, decay: 0.08 },
    { wave: 'triangle', pitch: pitch * 1.06, gain: 0.14, at, attack: 0.005, hold, decay: 0.08 },
  ];
}

export const SOUNDS = {
  deal: (random) =>
    repeat(7, (index) => [swish(between(random, 2200, 3200), 4500, 0.05, 0.25, index * 0.07)]),
  card: (random) => [swish(between(random, 1800, 2600), 3800, 0.06, 0.2), ...snap(0.05, 0.4)],
  pickUp: () => [swish(3000, 700, 0.35, 0.28), ...repeat(4, (index) => snap(0.08 + 0.06 * index, 0.15))],
  flip: () => [swish(900, 4200, 0.1, 0.25), ...snap(0.11, 0.3)],
  burn: (random) => [
    swish(250, 1500, 0.7, 0.7),
    ...repeat(10, () => [
      { wave: 'noise', pitch: between(random, 2000, 5000), gain: 0.3, at: 0.1 + 0.6 * random(), decay: 0.02 },
    ]),
  ],
  refused: () => [...buzz(185, 0, 0.05), ...buzz(147, 0.13, 0.1)],
  stomp: () => [
    { wave: 'triangle', pitch: 120, glide: 42, gain: 0.45, attack: 0.004, decay: 0.4 },
    { wave: 'noise', pitch: 420, glide: 120, gain: 0.5, decay: 0.3, focus: 0.6 },
  ],
  splat: (random) => [
    swish(1500, 300, 0.16, 0.6),
    ...repeat(4, (index) => [
      {
        wave: 'sine',
        pitch: between(random, 260, 520),
        glide: 900,
        gain: 0.12,
        at: 0.06 * index,
        decay: 0.06,
      },
    ]),
  ],
  slap: () => [...snap(0, 0.7), ...tune([4, 3, 2, 1], 0.14, 0.3, 0.14, 0.15)],
  poo: (random) => [
    {
      wave: 'sawtooth',
      pitch: between(random, 95, 115),
      glide: 55,
      gain: 0.2,
      attack: 0.02,
      hold: 0.25,
      decay: 0.2,
      vibrato: { rate: 27, depth: 24 },
    },
    { wave: 'sine', pitch: 220, glide: 900, gain: 0.3, at: 0.45, attack: 0.01, decay: 0.14 },
  ],
} satisfies Record<string, CueRecipe>;

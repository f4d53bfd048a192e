/** The sounds of things being handled: dice, the lid and its hinge. */

import { between } from '../../physics/maths';
import type { Strike } from '../strike';
import type { CueRecipe } from './recipe';
import { chime, rattle, repeat, swish } from './recipe';

export const OBJECT_CUES = {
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
  // It lands, knocks a neighbour, and settles.
  paid: (random) => [
    { surface: 'ground', force: between(random, 0.45, 0.65), tuning: 0.75 },
    { surface: 'die', force: between(random, 0.3, 0.5), at: between(random, 0.012, 0.03) },
    { surface: 'ground', force: 0.18, at: between(random, 0.05, 0.07), tuning: 0.75 },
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
} satisfies Record<string, CueRecipe>;

/** The dinosaurs who sit at the card table: a species for each seat's colour. */
import { Color } from 'three';
import { COLOURS, type ColourId } from '../../../src/match/colours';
import type { Vec3 } from '../../../src/physics/types';
import { CREAM, type Design, SIDES } from '../cast/figure';
import { type Blob, both, egg, horn } from '../sculpt';
import { ball, lathe, profile, steps } from '../shapes';

const mix = (from: string, to: string, share: number): string =>
  `#${new Color(from).lerp(new Color(to), share).getHexString()}`;

interface Species {
  /** The colour of its crest, frill or plates. */
  trim: string;
  head(skin: string, trim: string): Blob[];
  hasFangs?: boolean;
}

const arc = (from: number, to: number, count: number, radius: number): [number, number][] =>
  steps(from, to, count).map((angle) => [radius * Math.sin(angle), radius * Math.cos(angle)]);

const SPECIES: Record<ColourId, Species> = {
  // Tyrannosaurus
  red: {
    trim: '#8f1f2c',
    hasFangs: true,
    head: (skin, trim) => [
      egg([0, -0.5, 0.9], [1.22, 0.72, 1.1], skin),
      ...arc(-1.3, 0.2, 3, 1.25).map(([z, y]) => egg([0, y, z], 0.22, trim, 0.08)),
    ],
  },
  // Triceratops
  blue: {
    trim: '#ffb43a',
    head: (skin, trim) => [
      egg([0, 0.65, -0.65], [1.95, 1.65, 0.26], mix(skin, '#ffffff', 0.12), 0.2, [-0.3, 0, 0]),
      ...arc(-1.5, 1.5, 6, 1).map(([x, y]) =>
        egg([1.95 * x, 0.65 + 1.6 * y, -0.65 - 0.48 * y], 0.26, trim, 0.06),
      ),
      both(horn([0.62, 0.95, 0.5], [0.85, 1.85, 1.05], 0.24, 0.05, CREAM, 0.06)),
      horn([0, -0.05, 1.55], [0, 0.42, 1.85], 0.2, 0.05, CREAM, 0.06),
    ],
  },
  // Stegosaurus
  yellow: {
    trim: '#f0622a',
    head: (_, trim) =>
      arc(-1.4, 0.35, 2, 1.45).map(([z, y]) =>
        egg([0, y, z], [0.2, 0.62, 0.48], trim, 0.06, [Math.atan2(z, y), 0, 0]),
      ),
  },
  // Parasaurolophus
  purple: {
    trim: '#ff8fc7',
    head: (skin, trim) => [
      egg([0, -0.6, 1.35], [0.95, 0.36, 0.8], skin),
      horn([0, 0.9, 0.3], [0, 1.9, -0.4], 0.42, 0.34, trim),
      horn([0, 1.9, -0.4], [0, 2.15, -1.5], 0.34, 0.28, trim, 0.05),
    ],
  },
  // Dilophosaurus
  green: {
    trim: '#f0506e',
    hasFangs: true,
    head: (_, trim) => [both(egg([0.42, 1.3, 0.15], [0.14, 0.7, 0.85], trim, 0.08, [0, 0, -0.3]))],
  },
  // Pachycephalosaurus
  white: {
    trim: '#8fb8e8',
    head: (_, trim) => [
      egg([0, 0.95, -0.1], [1.02, 0.85, 0.98], trim, 0.06),
      ...arc(0.9, 5.4, 7, 1.15).map(([x, z]) => egg([x, 0.85, z - 0.1], 0.17, '#b0865a', 0.05)),
    ],
  },
  // Ankylosaurus
  orange: {
    trim: '#7a4a24',
    head: (_, trim) => [
      ...[0.75, 0].map((y) => both(horn([1, y, -0.2], [1.85, 1.4 * y - 0.1, -0.4], 0.34, 0.06, CREAM, 0.06))),
      ...[-0.55, 0, 0.55].map((x) => egg([x, 1.2 - 0.3 * x * x, 0.1], [0.26, 0.2, 0.4], trim, 0.05)),
    ],
  },
  // Styracosaurus
  pink: {
    trim: '#8f42d9',
    head: (_, trim) => [
      egg([0, 0.5, -0.6], [1.6, 1.35, 0.24], trim, 0.1),
      ...arc(-1.2, 1.2, 5, 1).map(([x, y]) =>
        horn([1.4 * x, 0.5 + 1.2 * y, -0.6], [2.2 * x, 0.5 + 2 * y, -0.7], 0.2, 0.05, CREAM, 0.05),
      ),
      horn([0, -0.05, 1.5], [0, 0.6, 1.85], 0.22, 0.05, CREAM, 0.06),
    ],
  },
};

export function dinosaur(colour: ColourId): Design {
  const { trim, head, hasFangs } = SPECIES[colour];
  const skin = mix(COLOURS[colour].body, '#d8d0c0', 0.06);
  const belly = mix(skin, '#ffeeb8', 0.6);
  const spine: Vec3[] = [
    [0, 3, -0.85],
    [0, 2.3, -1.1],
    [0, 1.6, -1.15],
  ];
  return {
    fur: skin,
    belly,
    paws: skin,
    head: [
      egg([0, 0.1, 0], [1.3, 1.22, 1.2], skin),
      egg([0, -0.45, 0.9], [0.98, 0.66, 1], skin, 0.35),
      ...head(skin, trim),
    ],
    markings: [egg([0, -1.2, 0.9], [1.3, 0.45, 1.3], belly)],
    back: spine.map((at) => egg(at, [0.14, 0.28, 0.36], trim, 0.05)),
    tail: [
      [
        horn([0, 0, 0], [-1.3, -0.5, -0.8], 0.75, 0.48, skin),
        horn([-1.3, -0.5, -0.8], [-2.6, 0.3, -0.4], 0.48, 0.1, skin, 0.1),
        egg([-1.3, 0.05, -0.8], [0.24, 0.3, 0.14], trim, 0.05),
        egg([-1.95, 0.25, -0.6], [0.2, 0.25, 0.12], trim, 0.05),
      ],
    ],
    eye: { at: [0.62, 0.5], radius: 0.36 },
    mouth: [-0.62, 0.72],
    extras: (onFace) =>
      SIDES.flatMap((side) => [
        ball(onFace(side * 0.32, -0.12), [0.08, 0.06, 0.06], mix(skin, '#000000', 0.8), 6),
        ...(hasFangs ? [0.3, 0.58] : []).map((x) =>
          lathe(profile(0, -0.28, 0.11, 0), 6, '#ffffff').translate(
            ...onFace(side * x, -0.66 + 0.3 * x * x, 0.07),
          ),
        ),
      ]),
  };
}

/** The alley's cast, in the colours of their portraits. */
import type { Character } from '../../../src/match/cast';
import type { Vec3 } from '../../../src/physics/types';
import { type Blob, both, egg, horn } from '../sculpt';
import { ball, box, type Part, steps, tube } from '../shapes';
import { CREAM, type Design, INK, type OnFace, SIDES } from './figure';

const PINK = '#f5b3c0';

const nose = (onFace: OnFace, y: number, size: number, colour = INK): Part =>
  ball(onFace(0, y), [size, 0.72 * size, 0.7 * size], colour, 10);

const whiskers = (onFace: OnFace, y: number, colour: string): Part[] =>
  SIDES.flatMap((side) =>
    [-0.2, 0.1].map((rise) => {
      const [x, , z] = onFace(side * 0.6, y);
      const path: Vec3[] = [
        [x, y + 0.3 * rise, z],
        [x + side * 0.7, y + rise + 0.05, z + 0.05],
        [x + side * 1.35, y + 1.6 * rise - 0.05, z - 0.1],
      ];
      return tube(path, 0.022, colour, 4, 3);
    }),
  );

function teeth(onFace: OnFace, y: number): Part {
  const [, , z] = onFace(0, y);
  return box([-0.16, y - 0.32, z - 0.12], [0.16, y, z + 0.06], '#ffffff', 0.04);
}

/** A tail that curves out to one side, so that it is seen from the front. */
function bushy(colour: string, girth: number): Blob[] {
  return [
    horn([0, 0, 0], [-0.9, 0, -0.75], 0.3, girth, colour),
    horn([-0.9, 0, -0.75], [-1.85, 0.85, -0.7], girth, girth, colour, 0.05),
    horn([-1.85, 0.85, -0.7], [-2.15, 1.9, -0.45], girth, 0.2, colour, 0.05),
  ];
}

function thin(colour: string, girth: number): Blob[] {
  const path = steps(0, 1, 7).map(
    (t): Vec3 => [-2.3 * Math.sin(1.9 * t), 2.4 * t * t - 0.3 * t, -0.9 * Math.sin(2.6 * t)],
  );
  return path.slice(1).map((to, i) => horn(path[i], to, girth, girth, colour, 0.02));
}

const ringsOn = (colour: string): Blob[] => [
  egg([-0.75, 0, -0.65], [0.2, 1.1, 1.1], colour, 0, [0, -0.5, -0.2]),
  egg([-1.45, 0.5, -0.7], [0.21, 1.1, 1.1], colour, 0, [0, 0, -0.75]),
  egg([-1.95, 1.15, -0.6], [0.19, 1.1, 1.1], colour, 0, [0, 0, -1.2]),
  egg([-2.15, 2, -0.45], 0.42, colour),
];

const fan = (colour: string): Blob[] =>
  [-0.6, 0, 0.6].map((x) => horn([0, 0, 0], [x, 0.3, -1.5], 0.3, 0.24, colour, 0.08));

function pointedEar(fur: string, inside: string, height: number): Design['ear'] {
  return [
    [
      egg([0.98, 1, -0.05], [0.52, 0.6, 0.28], fur, 0.3, [0, 0, -0.4]),
      horn([1, 1.1, -0.05], [1.3, height, -0.05], 0.3, 0.06, fur, 0.35),
    ],
    [egg([1.1, 1.3, 0.25], [0.25, 0.48, 0.25], inside, 0, [0, 0, -0.35])],
  ];
}

const beak = (colour: string, length: number, girth: number): Blob =>
  horn([0, -0.15, 1.05], [0, -0.42, length], girth, 0.05, colour, 0.06);

const crest = (colour: string, height: number): Blob[] =>
  [-0.5, 0, 0.5].map((x) =>
    horn([0.5 * x, 1.1, 0.1], [1.2 * x, height - 0.5 * Math.abs(x), -0.05], 0.24, 0.07, colour, 0.12),
  );

const [GREY, MASK] = ['#9a98a6', '#35303f'];
const [SLATE, BLACK, TAN, MOUSE, GINGER, RUSSET, RED] = [
  '#8d97ad',
  '#37365a',
  '#dba765',
  '#bdb2ad',
  '#f08c2e',
  '#c06a35',
  '#e8622a',
];

export const ANIMALS: Record<Character, Design> = {
  raccoon: {
    fur: GREY,
    belly: '#dedae0',
    paws: MASK,
    head: [
      egg([0, 0.05, 0], [1.55, 1.25, 1.25], GREY),
      both(horn([0.9, -0.3, 0.25], [1.95, -0.55, 0.05], 0.65, 0.07, GREY, 0.3)),
      horn([0, -0.4, 0.9], [0, -0.42, 1.45], 0.55, 0.36, CREAM, 0.25),
    ],
    markings: [
      both(egg([0.85, 0.12, 0.9], [1.05, 0.74, 0.85], CREAM, 0, [0, 0, -0.35])),
      both(egg([1.3, -0.75, 0.4], [0.9, 0.45, 0.9], CREAM)),
      both(egg([0.88, -0.02, 0.9], [0.86, 0.5, 0.75], MASK, 0, [0, 0, -0.38])),
      egg([0, -0.5, 1.45], [0.56, 0.46, 0.6], CREAM),
    ],
    ear: [
      [egg([1.05, 1.2, -0.1], [0.48, 0.62, 0.24], '#e9e6e2', 0.3, [0, 0, -0.45])],
      [egg([1.05, 1.18, 0.12], [0.3, 0.43, 0.2], MASK, 0, [0, 0, -0.45])],
    ],
    tail: [bushy(GREY, 0.58), ringsOn(MASK)],
    eye: { at: [0.68, 0.08], radius: 0.3, pupil: [0.72, 0.78] },
    lines: CREAM,
    brows: '#57516a',
    mouth: [-0.6, 0.32],
    extras: (onFace) => [nose(onFace, -0.26, 0.23)],
  },
  pigeon: {
    fur: SLATE,
    belly: '#aab2c4',
    paws: '#e8836a',
    isBird: true,
    head: [
      egg([0, 0, 0], [1.35, 1.3, 1.25], SLATE),
      ...crest(SLATE, 1.75).slice(0, 2),
      beak('#e8833a', 1.9, 0.32),
      egg([0, 0.08, 1.3], [0.28, 0.15, 0.2], '#ffffff', 0.04),
    ],
    coat: [egg([0, 3.1, 0], [1.6, 0.62, 1.6], '#8a62b3'), egg([0, 3.4, 0], [1.6, 0.55, 1.6], '#4c9a8a')],
    tail: [fan('#69728a')],
    eye: { at: [0.64, 0.22], radius: 0.33, iris: '#ffc06a', lid: '#737d96' },
    mouth: [-0.66, 0.34],
  },
  dog: {
    fur: TAN,
    belly: '#f9e8c8',
    paws: '#f9e8c8',
    head: [egg([0, 0.08, 0], [1.35, 1.32, 1.22], TAN), egg([0, -0.52, 1], [0.8, 0.6, 0.72], '#f9e8c8', 0.25)],
    markings: [egg([0.62, 0.35, 1], [0.55, 0.62, 0.6], '#9a6232')],
    ear: [
      [
        horn([0.95, 1.05, 0], [1.45, 0.7, 0.05], 0.28, 0.3, '#7a4a24'),
        egg([1.62, -0.05, 0.1], [0.3, 0.95, 0.52], '#7a4a24', 0.3, [0, 0, 0.12]),
      ],
      [],
    ],
    coat: [egg([0, 3.2, 0], [1.6, 0.2, 1.6], '#e8473f')],
    tail: [
      [
        horn([0, 0, 0], [-1.2, 0.5, -0.7], 0.28, 0.24, TAN),
        horn([-1.2, 0.5, -0.7], [-1.7, 1.4, -0.6], 0.24, 0.1, '#f9e8c8', 0.05),
      ],
    ],
    eye: { at: [0.56, 0.32], radius: 0.32 },
    mouth: [-0.68, 0.46],
    extras: (onFace) => [
      nose(onFace, -0.25, 0.32),
      ball(onFace(0.08, -0.92, 0.02), [0.22, 0.3, 0.1], '#f0708a'),
    ],
  },
  mouse: {
    fur: MOUSE,
    belly: '#efe6df',
    paws: PINK,
    head: [
      egg([0, -0.05, 0], [1.35, 1.18, 1.15], MOUSE),
      horn([0, -0.3, 0.6], [0, -0.42, 1.55], 0.7, 0.24, MOUSE, 0.35),
    ],
    ear: [
      [egg([1.3, 1.2, -0.15], [0.9, 0.9, 0.2], '#a89c98')],
      [egg([1.3, 1.2, 0.1], [0.68, 0.68, 0.25], PINK)],
    ],
    tail: [thin(PINK, 0.12)],
    eye: { at: [0.56, 0.2], radius: 0.29, pupil: [0.75, 0.82] },
    mouth: [-0.62, 0.3],
    extras: (onFace) => [
      nose(onFace, -0.36, 0.2, '#e8708c'),
      teeth(onFace, -0.68),
      ...whiskers(onFace, -0.4, INK),
    ],
  },
  cat: {
    fur: GINGER,
    belly: '#fdebd0',
    paws: '#fdebd0',
    head: [
      egg([0, -0.02, 0], [1.62, 1.25, 1.22], GINGER),
      both(egg([0.24, -0.48, 1.05], [0.42, 0.34, 0.32], '#fdebd0', 0.12)),
    ],
    markings: [
      egg([0, 1, 0.7], [0.11, 0.5, 0.7], '#b85a14'),
      both(egg([0.4, 1, 0.7], [0.1, 0.4, 0.6], '#b85a14')),
      both(egg([1.55, -0.1, 0.3], [0.45, 0.11, 0.7], '#b85a14')),
    ],
    ear: pointedEar(GINGER, '#f7c1b5', 1.85),
    coat: [2.7, 2.1, 1.5].map((y) => egg([0, y, -0.5], [1.7, 0.13, 1.2], '#b85a14')),
    tail: [thin(GINGER, 0.26), ringsOn('#b85a14')],
    eye: { at: [0.68, 0.14], radius: 0.36, iris: '#c6e86a', pupil: [0.28, 0.8], lid: '#d9741c' },
    mouth: [-0.62, 0.36],
    extras: (onFace) => [nose(onFace, -0.24, 0.18, '#d9556e'), ...whiskers(onFace, -0.45, CREAM)],
  },
  crow: {
    fur: BLACK,
    belly: '#4a4972',
    paws: '#8489a3',
    isBird: true,
    head: [egg([0, 0, 0], [1.38, 1.3, 1.25], BLACK), ...crest(BLACK, 1.95), beak('#8f94ae', 2.35, 0.44)],
    tail: [fan(BLACK)],
    eye: { at: [0.62, 0.3], radius: 0.33 },
    lines: '#c9d3e6',
    mouth: [-0.78, 0.36],
    extras: (onFace) =>
      SIDES.map((side) => {
        const [x, y, z] = onFace(side * 0.62, 0.3);
        const rim = steps(0, 2 * Math.PI, 12).map(
          (a): Vec3 => [x + 0.5 * Math.cos(a), y + 0.5 * Math.sin(a), z + 0.22 - 0.14 * side * Math.cos(a)],
        );
        return tube(rim, 0.045, '#e9c96a', 20, 4);
      }),
  },
  squirrel: {
    fur: RUSSET,
    belly: '#fbe5c8',
    paws: '#a8552a',
    head: [
      egg([0, 0.1, 0], [1.22, 1.22, 1.15], RUSSET),
      both(egg([0.68, -0.48, 0.35], 0.72, RUSSET, 0.25)),
      egg([0, -0.42, 1], [0.55, 0.42, 0.45], '#fbe5c8', 0.2),
    ],
    markings: [egg([0, -0.7, 0.9], [1, 0.5, 0.7], '#fbe5c8')],
    ear: [
      [
        egg([0.72, 1.35, -0.1], [0.3, 0.55, 0.2], '#a8552a', 0.3, [0, 0, -0.2]),
        horn([0.8, 1.6, -0.1], [0.92, 2.25, -0.1], 0.16, 0.05, '#7a3a1c'),
      ],
      [egg([0.72, 1.35, 0.1], [0.15, 0.33, 0.16], PINK)],
    ],
    tail: [
      [
        horn([0, 0, 0], [-1.2, 1, -0.9], 0.35, 0.8, '#d99259'),
        horn([-1.2, 1, -0.9], [-1.6, 2.9, -0.9], 0.8, 0.9, '#d99259'),
        egg([-2.3, 3.1, -0.7], 0.7, '#eab483'),
      ],
    ],
    eye: { at: [0.55, 0.3], radius: 0.4, pupil: [0.42, 0.45] },
    mouth: [-0.55, 0.36],
    extras: (onFace) => [nose(onFace, -0.22, 0.17), teeth(onFace, -0.6)],
  },
  fox: {
    fur: RED,
    belly: CREAM,
    paws: '#43221c',
    head: [
      egg([0, 0.08, 0], [1.42, 1.18, 1.18], RED),
      both(horn([0.8, -0.3, 0.2], [1.95, -0.4, 0], 0.62, 0.06, RED, 0.3)),
      horn([0, -0.3, 0.8], [0, -0.48, 1.85], 0.55, 0.2, RED, 0.3),
    ],
    markings: [both(egg([1.05, -0.85, 0.7], [1.3, 0.62, 1.5], CREAM, 0, [0, 0, 0.25]))],
    ear: pointedEar(RED, '#43221c', 2.15),
    tail: [bushy(RED, 0.66), [egg([-2.15, 1.8, -0.5], 0.85, CREAM)]],
    eye: { at: [0.64, 0.2], radius: 0.32, iris: '#ffd23f', pupil: [0.34, 0.8], lid: '#c94c1c' },
    mouth: [-0.68, 0.36],
    extras: (onFace) => [nose(onFace, -0.42, 0.21)],
  },
};

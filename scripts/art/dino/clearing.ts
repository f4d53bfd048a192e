/** The stone table, and the jungle clearing in which it stands. */
import { Color } from 'three';
import { PIT, SLAB } from '../../../src/games/dino-dump/presenter/measures';
import { seededRandom } from '../../../src/physics/random';
import type { Vec3 } from '../../../src/physics/types';
import { occlude } from '../occlusion';
import {
  attribute,
  ball,
  floor,
  join,
  lathe,
  type Part,
  points,
  profile,
  range,
  sheet,
  steps,
  tube,
  warp,
} from '../shapes';
import { slabEdge } from './stone';

const GROUND_Y = -2;
const ORIGIN: Vec3 = [0, 0, 0];
const GREENS = ['#2f9e4f', '#57bd4a', '#1d8560', '#86cc48'];
const random = seededRandom(66);

const blend = (from: string, to: string, share: number): Color =>
  new Color(from).lerp(new Color(to), Math.min(1, Math.max(0, share)));

function edgeRow(inset: number, y: number): Vec3[] {
  return steps(Math.PI * 2, 0, 120).map((angle) => {
    const [x, z] = slabEdge(angle, inset);
    return [x, y, z];
  });
}

function top(): Part {
  const edge = edgeRow(0.15, 0);
  const part = sheet([edge, edge.map(() => ORIGIN)], '#ffffff');
  return part.setAttribute(
    'uv',
    attribute(points(part).map(({ x, z }) => [x / SLAB.width + 0.5, z / SLAB.depth + 0.5])),
  );
}

function rock(centre: Vec3, size: number, colour = '#7d7590'): Part {
  const rough = warp(ball(ORIGIN, [size, size * 0.7, size * 0.85], colour, 7), (point) => {
    point.multiplyScalar(0.85 + random() * 0.3);
  });
  return rough.rotateY(random() * 6).translate(...centre);
}

/** An arching leaf with a toothed edge, lying along x. */
function frond(length: number, lift: number, colour: string): Part {
  const rows = steps(0, 1, 18).map((t, i): Vec3[] => {
    const half = length * 0.17 * Math.sin(Math.PI * t ** 0.75) * (i % 2 ? 1 : 0.42);
    const [x, y] = [t * length, lift * Math.sin(t * 2.1)];
    const swept = x + half * 0.55;
    return [
      [swept, y - half * 0.25, -half],
      [x, y, 0],
      [swept, y - half * 0.25, half],
    ];
  });
  return sheet(rows, (point) => blend('#123f38', colour, 0.2 + (1.3 * point.x) / length));
}

function fern(x: number, z: number, size: number): Part {
  const colour = GREENS[Math.floor(random() * GREENS.length)];
  const fronds = range(9).map((i) =>
    frond(size * (i % 2 ? 0.75 : 1), size * (i % 2 ? 0.62 : 0.36), colour).rotateY(i * 0.7 + random() * 0.3),
  );
  return join(fronds)
    .rotateY(random() * 6)
    .translate(x, GROUND_Y, z);
}

function volcano(x: number, z: number): { cone: Part; lava: Part } {
  const slope = profile(4.6, 0, 3.4, 1, 2.3, 2.4, 1.55, 3.9, 1.3, 4.1, 1, 3.7);
  const cone = warp(
    lathe(slope, 18, (point) => blend('#4b4058', '#8a6070', point.y / 4)),
    (point) => {
      const ridge = 1 + 0.07 * Math.sin(Math.atan2(point.z, point.x) * 9);
      point.set(point.x * ridge, point.y, point.z * ridge);
    },
  );
  // The lava runs down the slope in tongues of different lengths.
  const flow = [1, 0.66, 0.33, 0].map((share) =>
    steps(0, Math.PI * 2, 72).map((angle): Vec3 => {
      const tongue = Math.abs(Math.sin(angle * 3.5)) ** 3 * (1.5 + 0.7 * Math.sin(angle * 3));
      const drop = share * (0.5 + tongue);
      return [(1.55 + drop * 0.64) * Math.cos(angle), 4.2 - drop, -(1.55 + drop * 0.64) * Math.sin(angle)];
    }),
  );
  const lava = join(
    sheet(flow, ({ y }) => blend('#e8300f', '#ff8a1e', (y - 2.4) / 1.8)),
    lathe(profile(1.55, 4.2, 1.1, 4.3, 0, 4.25), 18, (point) =>
      blend('#fff0a0', '#ff8a1e', Math.hypot(point.x, point.z) / 1.4),
    ),
  );
  const stand = (part: Part): Part => part.scale(0.72, 0.72, 0.72).translate(x, GROUND_Y, z);
  return { cone: stand(cone), lava: stand(lava) };
}

function nest(): Part {
  const twigs = range(7).map((i) => {
    const path = steps(i, i + 4.2, 8).map((a): Vec3 => {
      const radius = 1.5 + random() * 0.35;
      return [radius * Math.cos(a), 0.2 + i * 0.09 + random() * 0.15, radius * Math.sin(a)];
    });
    return tube(path, 0.16, i % 2 ? '#b07c3e' : '#80552e', 14, 5);
  });
  const eggs = ['#fff3d6', '#c9f0dc', '#ffd9e2'].map((colour, i) =>
    ball([0.66, 0.9, 0], [0.62, 0.86, 0.62], colour, 14)
      .rotateZ(-0.15)
      .rotateY(i * 2.1),
  );
  return join(ball([0, 0.1, 0], [1.6, 0.3, 1.6], '#5c3c24'), twigs, eggs);
}

function poo(): Part {
  const coils = [1, 0.76, 0.5].map((size, i) =>
    ball([0, 0.34 + i * 0.46, 0], [size, 0.38, size], '#8a5326', 16),
  );
  const eyes = [-0.3, 0.3].flatMap((x) => [
    ball([x, 0.98, 0.62], 0.23, '#ffffff'),
    ball([x, 1.06, 0.78], 0.11, '#1c1228'),
  ]);
  const tip = lathe(profile(0.34, 0, 0.2, 0.3, 0, 0.58), 10, '#8a5326')
    .rotateZ(-0.3)
    .translate(0, 1.45, 0);
  return occlude(join(coils, tip, eyes), 0.4);
}

/** Two arrows of bone about the origin, clockwise from above. */
function arrows(): Part {
  const arrow = (): Part => {
    const rib = (angle: number, half: number): Vec3[] =>
      steps(0, Math.PI, 4).map((round): Vec3 => {
        const radius = 3.25 + half * Math.cos(round);
        return [radius * Math.cos(angle), Math.min(half, 0.22) * Math.sin(round), radius * Math.sin(angle)];
      });
    const shaft = steps(-0.5, 0.26, 8).map((angle, i) => rib(angle, 0.07 + i * 0.014));
    return sheet([rib(-0.53, 0.01), ...shaft, rib(0.24, 0.44), rib(0.3, 0.4), rib(0.52, 0.01)], ({ y }) =>
      blend('#c79a5c', '#fff0cc', y / 0.12),
    );
  };
  return join(arrow(), arrow().rotateY(Math.PI));
}

/** The leg of a grown sauropod, whose body is too high to be seen. */
function leg(): Part {
  const outline = profile(
    0,
    0,
    1.8,
    0,
    2,
    0.35,
    1.85,
    1.1,
    1.5,
    2,
    1.56,
    2.3,
    1.42,
    2.6,
    1.45,
    4.4,
    1.7,
    5.6,
    1.62,
    5.9,
    1.75,
    6.3,
    1.7,
    7.4,
    2.3,
    11,
    2.8,
    22,
  );
  const nails = [-0.6, 0, 0.6].map((angle) =>
    ball([0, 0.36, 1.75], [0.46, 0.48, 0.42], '#fff0cc', 12).rotateY(angle),
  );
  const spots = range(12).map((i) =>
    ball(
      [0, 3 + 0.55 * i, i < 4 ? 1.36 : 1.6 + Math.max(0, 0.09 * (i - 8))],
      [0.34, 0.26, 0.14],
      '#2f7fc0',
    ).rotateY(1.3 * Math.sin(2.4 * i)),
  );
  return join(
    lathe(outline, 20, ({ y }) => blend('#5fb8f0', '#2a5c96', y / 13)),
    nails,
    spots,
  );
}

/** A sunset behind two rows of peaks. Only the last scene looks from low enough to see it. */
function skyline(): Part {
  const across = (y: number, z: number): Vec3[] => [-70, 70].map((x) => [x, y, z]);
  const sky = sheet(
    [60, 12, 6, 2, GROUND_Y].map((y) => across(y, -24)),
    ({ y }) => (y > 6 ? blend('#b8456e', '#2a1c52', (y - 6) / 6) : blend('#ffc257', '#b8456e', y / 6)),
  );
  const peaks = (z: number, height: number, colour: string): Part => {
    const ridge = steps(-70, 70, 46).map(
      (x, i): Vec3 => [x + Math.sin(i * z), height * (0.3 + 0.45 * (i % 2) + 0.3 * Math.sin(1.7 * i + z)), z],
    );
    return sheet([ridge, ridge.map(([x]): Vec3 => [x, GROUND_Y, z])], colour);
  };
  return join(sky, peaks(-23.5, 3.4, '#7a3560'), peaks(-23, 1.6, '#2c2a44'));
}

export function buildClearing(): Record<string, Part> {
  const ground = floor(steps(-70, 70, 56), GROUND_Y, steps(-60, 40, 40), ({ x, z }) =>
    blend(
      '#2b6244',
      '#122a30',
      Math.hypot(x / 34, z / 24) - 0.2 + 0.12 * Math.sin(x * 0.9) * Math.sin(z * 1.1),
    ),
  );
  const sides = sheet(
    [edgeRow(0.7, GROUND_Y), edgeRow(-0.15, -1.1), edgeRow(-0.15, -0.3), edgeRow(0.15, 0)],
    ({ y }) => blend('#96704f', '#3a2830', -y / 1.6),
  );
  const around = (count: number, out: number): [number, number][] =>
    range(count).map((i) => slabEdge(((i + random() * 0.5) * 2 * Math.PI) / count, -out - random()));
  const keptClear = [
    [15, -8.3],
    [16.6, 7.6],
  ];
  const free = ([x, z]: number[]): boolean => keptClear.every(([u, v]) => Math.hypot(x - u, z - v) > 3.6);
  const alongSides = [-9, -4.5, 0, 4.5, 9].flatMap((x): [number, number][] => [
    [x, -10.6 - random()],
    [x + 1, 11.6],
  ]);
  const ferns = [...around(22, 2.2), ...alongSides].filter(free).map(([x, z]) => fern(x, z, 2.8 + random()));
  const farFerns = around(26, 6.5)
    .filter(free)
    .map(([x, z]) => fern(x, z, 4 + random() * 1.5));
  const rocks = around(15, 1.2)
    .filter(free)
    .map(([x, z]) => rock([x, GROUND_Y + 0.3, z], 0.7 + random() * 0.7));
  const rim = range(13).map((i) => {
    const angle = (i * 2 * Math.PI) / 13;
    return rock([PIT.x + 1.38 * Math.cos(angle), 0.1, PIT.z + 1.45 * Math.sin(angle)], 0.44, '#54465c');
  });
  const pool = lathe(profile(1.4, 0.04, 0.95, 0.06, 0.5, 0.08, 0, 0.1), 16, ({ x, z }) =>
    blend('#ffcf3a', '#e02c12', Math.hypot(x, z) / 1.15),
  );
  const bubbles = [
    [0.45, 0.3, 0.2],
    [-0.5, -0.2, 0.15],
    [0.1, -0.6, 0.12],
    [-0.25, 0.65, 0.1],
  ].map(([x, z, size]) =>
    ball([x, 0.08, z], size, ({ y }) => blend('#f0601a', '#fff0a0', (y - 0.08) / size)),
  );
  const { cone, lava } = volcano(15, -8.3);
  const props = join(cone, nest().translate(16.6, GROUND_Y + 0.5, 7.6));
  return {
    top: top(),
    ground,
    scenery: join(sides, occlude(props, 1), rocks, rim, ferns, farFerns),
    lava: join(lava, join(pool, bubbles).translate(PIT.x, 0, PIT.z)),
    arrows: arrows(),
    poo: poo(),
    leg: leg(),
    skyline: skyline(),
    flame: lathe(profile(0, 0, 0.36, 0.15, 0.48, 0.5, 0.3, 1, 0, 1.7), 8, ({ y }) =>
      blend('#fff2a0', '#ff8a2a', y / 1.3),
    ),
  };
}

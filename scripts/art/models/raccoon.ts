import type { Vec3 } from '../../../src/physics/types';
import { occlude } from '../occlusion';
import { PALETTE } from '../palette';
import { ball, join, lathe, type Part, profile, range, tube, warp } from '../shapes';

const FUR = '#9d9ba8';
const MASK = '#413c50';
const ORIGIN: Vec3 = [0, 0, 0];

function facePatch(
  side: number,
  radii: Vec3,
  colour: string,
  slant: number,
  [x, y, z]: Vec3,
  sides = 16,
): Part {
  return ball(ORIGIN, radii, colour, sides)
    .rotateZ(-side * slant)
    .rotateY(side * 0.42)
    .translate(side * x, y, z);
}

/** Covers an eye, and leaves a pale line where it is shut. */
function eyelid(side: number): Part {
  return join(
    facePatch(side, [0.4, 0.44, 0.36], MASK, 0, [0.76, 0.12, 1.47], 12),
    facePatch(side, [0.32, 0.05, 0.14], PALETTE.cream, 0.2, [0.85, 0.08, 1.72], 8),
  );
}

function halfFace(side: number): Part {
  const patch = facePatch.bind(null, side);
  const tuft = lathe(profile(0.55, 0, 0.36, 0.5, 0, 1), 7, PALETTE.cream).rotateZ(-side * 1.85);
  return join(
    patch([0.92, 0.66, 0.42], PALETTE.cream, 0.35, [0.8, 0.26, 0.98]),
    patch([0.9, 0.54, 0.42], MASK, 0.35, [0.82, 0.04, 1.1]),
    patch([0.34, 0.38, 0.2], '#ffffff', 0, [0.76, 0.12, 1.44]),
    patch([0.26, 0.3, 0.13], '#120e18', 0, [0.77, 0.11, 1.59], 12),
    ball([side * 0.76 - 0.07, 0.23, 1.69], 0.09, '#ffffff', 5),
    patch([0.56, 0.72, 0.26], FUR, 0.45, [1.25, 1.3, -0.1], 10),
    patch([0.34, 0.46, 0.16], PALETTE.pink, 0.45, [1.32, 1.36, 0.08], 8),
    tuft.translate(side * 1.5, -0.36, 0.35),
  );
}

function head(): Part {
  const smile: Vec3[] = [
    [-0.42, -0.6, 1.82],
    [-0.2, -0.72, 1.87],
    [0, -0.62, 1.95],
    [0.2, -0.72, 1.87],
    [0.42, -0.6, 1.82],
  ];
  return join(
    ball(ORIGIN, [1.9, 1.45, 1.45], FUR, 20),
    halfFace(-1),
    halfFace(1),
    ball([0, -0.52, 1.3], [0.7, 0.46, 0.66], PALETTE.cream, 12),
    ball([0, -0.32, 1.9], [0.25, 0.17, 0.16], '#120e18', 8),
    tube(smile, 0.04, MASK, 10, 4),
  );
}

function tail(): Part {
  const radius = (ring: number): number => 0.72 * Math.sin(Math.PI * (0.15 + (0.85 * ring) / 6)) ** 0.6;
  const rings = range(6).map((i) => {
    const section = [i, i + 0.5, i + 0.999].map((at): [number, number] => [radius(at), at * 0.72]);
    return lathe(section, 12, i % 2 ? MASK : FUR);
  });
  return warp(join(rings), (point) => {
    point.x -= 2.6 * Math.sin(point.y * 0.42);
  }).translate(-0.9, -2.2, -2.4);
}

/** The body's origin is the point of a rim between its paws. That of the other two is the middle of the head. */
export function buildRaccoon(): Record<'body' | 'head' | 'eyelids', Part> {
  const paws = [-1.5, 1.5].flatMap((x) => [
    ball([x * 0.92, -0.2, -0.6], [0.45, 0.5, 0.8], FUR, 7),
    ...[-0.27, 0, 0.27].map((toe) => ball([x + toe, 0.06, 0.3], [0.19, 0.26, 0.46], MASK, 6)),
  ]);
  const body = ball([0, -1.7, -1.8], [1.6, 2.5, 1.4], FUR, 10);
  return {
    body: occlude(join(body, paws, tail()), 0.8),
    head: occlude(head(), 0.8),
    eyelids: join(eyelid(-1), eyelid(1)),
  };
}

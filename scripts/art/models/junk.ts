import type { Vec3 } from '../../../src/physics/types';
import { PALETTE } from '../palette';
import { ball, box, join, lathe, type Part, profile, range, warp } from '../shapes';

// Each piece stands on the origin.

/** Boards across a deck whose top is at `y`. */
function boards(width: number, y: number, depth: number, colour: string): Part[] {
  const count = Math.round(depth / 1.1);
  return range(count).map((i) => {
    const back = (i / count - 0.5) * depth;
    return box(
      [-width / 2, y - 0.26, back + 0.08],
      [width / 2, y, back + depth / count - 0.04],
      colour,
      0.06,
    );
  });
}

export function tyre(radius: number, height: number): Part {
  const section = profile(0.6, 0.02, 0.9, 0, 1, 0.25, 1, 0.75, 0.9, 1, 0.62, 0.98, 0.52, 0.8, 0.56, 0.2);
  return lathe(section, 24, ({ y }) => (y > 0.9 ? '#726e80' : PALETTE.rubber)).scale(radius, height, radius);
}

export function crate([width, height, depth]: Vec3, colour: string, slatColour: string): Part {
  const [x, z, slat] = [width / 2, depth / 2, height / 3];
  const slats = range(3).map((i) =>
    box([0.08 - x, i * slat + 0.06, 0.08 - z], [x - 0.08, (i + 1) * slat - 0.06, z - 0.08], slatColour),
  );
  const battens = [-x, x - 0.45].map((left) => box([left, 0, -z], [left + 0.45, height, z], colour));
  return join(slats, battens, boards(width - 0.7, height + 0.06, depth, slatColour));
}

export function pallet(width: number, height: number, depth: number, colour: string): Part {
  const [x, z] = [width / 2, depth / 2];
  const bearers = [-x, -0.3, x - 0.6].map((left) =>
    box([left, 0, -z], [left + 0.6, height - 0.26, z - 0.06], PALETTE.woodDark, 0.06),
  );
  return join(bearers, boards(width + 0.2, height, depth, colour));
}

export function binBag(size: number, colour: string): Part {
  const section = profile(
    0.6,
    0,
    0.95,
    0.25,
    1,
    0.65,
    0.82,
    1.1,
    0.45,
    1.45,
    0.13,
    1.66,
    0.2,
    1.8,
    0.42,
    2.02,
    0,
    1.85,
  );
  const bag = warp(lathe(section, 14, colour), (point) => {
    const angle = Math.atan2(point.z, point.x);
    const pleat =
      1 +
      0.1 * point.y * Math.cos(angle * 7) * Math.min(1, point.y) +
      0.07 * Math.sin(angle * 3 + point.y * 4);
    point.set(point.x * pleat + 0.07 * point.y ** 2, point.y, point.z * pleat);
  });
  return join(bag, ball([0.19, 1.67, 0], [0.22, 0.08, 0.22], PALETTE.yellow, 6)).scale(size, size, size);
}

export function cone(): Part {
  const radius = (y: number): number => 0.95 - y * 0.25;
  const band = (low: number, high: number, colour: string): Part =>
    lathe(profile(radius(low), low, radius(high), high), 12, colour);
  return join(
    box([-1.15, 0, -1.15], [1.15, 0.26, 1.15], PALETTE.red, 0.1),
    band(0.2, 1.2, PALETTE.red),
    band(1.2, 2, PALETTE.cream),
    lathe(profile(radius(2), 2, radius(2.9), 2.9, 0.14, 3.02, 0, 3), 12, PALETTE.red),
  );
}

export function weed(): Part {
  return join(
    range(5).map((i) =>
      ball([0, 0.6, 0], [0.2, 0.7, 0.08], i % 2 ? '#6fbf4a' : '#3f9a4c', 5)
        .rotateX(0.7)
        .rotateY(i * 0.75 - 1.5),
    ),
  );
}

export function fishBone(): Part {
  const ribs = [-0.4, -0.05, 0.3].map((x, i) =>
    ball([x, 0.06, 0], [0.08, 0.06, 0.28 + i * 0.08], PALETTE.cream, 5),
  );
  return join(
    ribs,
    ball([-0.1, 0.06, 0], [0.9, 0.06, 0.08], PALETTE.cream, 5),
    ball([0.85, 0.08, 0], [0.38, 0.1, 0.36], PALETTE.cream, 7),
    ball([0.9, 0.16, -0.08], 0.08, PALETTE.navy, 5),
    [-1, 1].map((side) =>
      ball([-0.25, 0.06, 0], [0.3, 0.05, 0.12], PALETTE.cream, 5)
        .rotateY(side * 0.8)
        .translate(-0.8, 0, 0),
    ),
  );
}

/** Nearly flush with the ground, since dice slide over it. */
export function manhole(): Part {
  const grooves = [1.1, 0.6].map((radius) =>
    lathe(profile(radius, 0.04, radius - 0.16, 0.04), 20, '#3f3c50'),
  );
  return join(
    lathe(profile(1.8, 0.02, 1.55, 0.02), 20, '#3f3c50'),
    lathe(profile(1.55, 0.02, 0, 0.02), 20, '#656279'),
    grooves,
  );
}

import { ARENAS } from './arenas';
import { between, clamp, mix } from './maths';
import type { Random } from './random';
import type { ArenaId, Gesture, Vec3 } from './types';

/** The height at which the hand hovers over the tray. `releasePoint` gives it for any arena. */
export const HAND_HEIGHT = ARENAS.tray.handY;

export function legalGesture({ x, z, heading, strength, curve, loft = 0 }: Gesture): Required<Gesture> {
  return {
    x: clamp(x, -1, 1),
    z: clamp(z, -1, 1),
    heading: Number.isFinite(heading) ? heading % (2 * Math.PI) : 0,
    strength: clamp(strength, 0, 1),
    curve: clamp(curve, -1, 1),
    loft: clamp(loft, 0, 1),
  };
}

/** Where the die is on the clip's first frame, unless an earlier die of the throw is in the way. */
export function releasePoint({ x, z }: Pick<Gesture, 'x' | 'z'>, arena: ArenaId = 'tray'): Vec3 {
  const { reach, handY } = ARENAS[arena];
  return [
    mix(reach.minX, reach.maxX, (clamp(x, -1, 1) + 1) / 2),
    handY,
    mix(reach.minZ, reach.maxZ, (clamp(z, -1, 1) + 1) / 2),
  ];
}

/** The inverse of `releasePoint`: a gesture's x and z for a world point, clamped to the hand's reach. */
export function gestureAt(x: number, z: number, arena: ArenaId = 'tray'): Pick<Gesture, 'x' | 'z'> {
  const { reach } = ARENAS[arena];
  return {
    x: clamp((2 * (x - reach.minX)) / (reach.maxX - reach.minX) - 1, -1, 1),
    z: clamp((2 * (z - reach.minZ)) / (reach.maxZ - reach.minZ) - 1, -1, 1),
  };
}

/** A typical throw from the near side. In a volley, each die has its own lane, from left to right. */
export function randomGesture(random: Random, lane = 0, lanes = 1): Gesture {
  const x =
    lanes > 1
      ? mix(-0.95, 0.95, lane / (lanes - 1)) + between(random, -0.02, 0.02)
      : between(random, -0.7, 0.7);
  const aim = lanes > 1 ? -0.15 * x + between(random, -0.3, 0.3) : -0.7 * x + between(random, -0.6, 0.6);
  return {
    x,
    z: between(random, 0.75, 1),
    heading: aim,
    strength: between(random, 0.45, 0.9),
    curve: between(random, -0.4, 0.4),
  };
}

/** Rounds to three decimals, so that a record or a link stores it exactly and briefly. Drops `loft`. */
export function roundGesture({ x, z, heading, strength, curve }: Gesture): Gesture {
  const round = (value: number): number => Math.round(value * 1000) / 1000 || 0;
  return {
    x: round(x),
    z: round(z),
    heading: round(heading),
    strength: round(strength),
    curve: round(curve),
  };
}

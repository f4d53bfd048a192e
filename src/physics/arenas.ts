import { ALLEY, DUMPSTER, KERB, TRAY } from './measures';
import type { ArenaId } from './types';

export interface Area {
  minX: number;
  maxX: number;
  minZ: number;
  maxZ: number;
}

export interface Arena {
  /** Inside faces of the walls. */
  bounds: Area;
  floorY: number;
  /** The top of the lowest wall. */
  rimY: number;
  /** The area in which a die can be released. */
  reach: Area;
  handY: number;
  /** The horizontal speed of the weakest and of the hardest throw. */
  speed: readonly [number, number];
  /** The greatest tilt, in radians, at which a die's face still counts. */
  maxTilt: number;
}

export const KERB_HEIGHT = KERB.height;
const DEGREE = Math.PI / 180;

export function inset({ minX, maxX, minZ, maxZ }: Area, by: number): Area {
  return { minX: minX + by, maxX: maxX - by, minZ: minZ + by, maxZ: maxZ - by };
}

export function within({ minX, maxX, minZ, maxZ }: Area, x: number, z: number): boolean {
  return x >= minX && x <= maxX && z >= minZ && z <= maxZ;
}

export const ARENAS: Record<ArenaId, Arena> = {
  tray: {
    bounds: TRAY,
    floorY: TRAY.floorY,
    rimY: TRAY.topY,
    reach: inset(TRAY, 1.2),
    handY: TRAY.topY + 0.9,
    speed: [2, 26],
    maxTilt: 5 * DEGREE,
  },
  alley: {
    bounds: ALLEY,
    floorY: 0,
    rimY: KERB_HEIGHT,
    reach: { ...inset(ALLEY, 1.5), minZ: 9 },
    handY: 4,
    speed: [2, 38],
    maxTilt: 10 * DEGREE,
  },
  dumpster: {
    bounds: DUMPSTER,
    floorY: DUMPSTER.floorY,
    rimY: DUMPSTER.topY,
    reach: inset(DUMPSTER, 1.3),
    handY: DUMPSTER.topY + 2,
    speed: [1, 10],
    maxTilt: 10 * DEGREE,
  },
};

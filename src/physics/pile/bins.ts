import { inset, within } from '../arenas';
import { between } from '../maths';
import { CAN, DUMPSTER } from '../measures';
import type { Random } from '../random';

export interface BinShape {
  place: 'dumpster' | 'can';
  x: number;
  z: number;
  floorY: number;
  topY: number;
  /** How many dice lie below the rim, with room to spare for those that are on their way. */
  capacity: number;
  /** How many dice its hatch lets out each time. The can has none, because the rules never overfill it. */
  outflow: number;
  /** How many dice are dropped together when a heap is built without animation. */
  batch: number;
  /** A random point of the opening, at least `margin` from its walls. */
  spot(random: Random, margin: number): [x: number, z: number];
  holds(x: number, z: number, margin: number): boolean;
}

const HALF_WIDTH = (DUMPSTER.maxX - DUMPSTER.minX) / 2;
const HALF_DEPTH = (DUMPSTER.maxZ - DUMPSTER.minZ) / 2;

export const BINS: readonly [BinShape, BinShape] = [
  {
    place: 'dumpster',
    x: DUMPSTER.minX + HALF_WIDTH,
    z: DUMPSTER.minZ + HALF_DEPTH,
    floorY: DUMPSTER.floorY,
    topY: DUMPSTER.topY,
    capacity: 150,
    outflow: 40,
    batch: 12,
    spot(random, margin) {
      const { minX, maxX, minZ, maxZ } = inset(DUMPSTER, margin);
      return [between(random, minX, maxX), between(random, minZ, maxZ)];
    },
    holds: (x, z, margin) => within(inset(DUMPSTER, margin), x, z),
  },
  {
    place: 'can',
    x: CAN.x,
    z: CAN.z,
    floorY: CAN.floorY,
    topY: CAN.topY,
    capacity: 40,
    outflow: 0,
    batch: 3,
    spot(random, margin) {
      const angle = 2 * Math.PI * random();
      const radius = (CAN.radius - margin) * Math.sqrt(random());
      return [CAN.x + radius * Math.cos(angle), CAN.z + radius * Math.sin(angle)];
    },
    holds: (x, z, margin) => Math.hypot(x - CAN.x, z - CAN.z) <= CAN.radius - margin,
  },
];

import { type ColliderDesc, capsule } from '../engine/shapes';
import { SLOT, slotCentre, TRAY } from '../measures';
import { SIDE_CONTACT } from '../settings';
import type { Vec3 } from '../types';
import { block } from './parts';

const { minX, maxX, minZ, maxZ, floorY, topY, wall } = TRAY;
const [LEFT, RIGHT, NEAR, MIDDLE] = [minX - wall, maxX + wall, maxZ + wall, (minX + maxX) / 2];
const UNDERSIDE = floorY - wall;
const PANE = 0.14;
const SILL_Y = floorY + 0.55;
/** The depth of the shelf behind the tray that holds the slots. */
export const SHELF_DEPTH = NEAR + minZ;

function upright(from: Vec3, to: Vec3): ColliderDesc {
  return block('lid', from, to, { material: SIDE_CONTACT, rounding: 0.05 });
}

function shelf(): ColliderDesc[] {
  const half = SLOT.side / 2;
  const [, , z] = slotCentre(0, 0);
  const edges = [0, 1, 2, 3, 4, 5].flatMap((slot) => [-half, half].map((by) => slotCentre(0, slot)[0] + by));
  const xs = [minX, ...edges, maxX];
  const slotFloor = topY - SLOT.depth;
  const dividers = [0, 2, 4, 6, 8, 10, 12].map((k) =>
    block('lid', [xs[k], slotFloor - 0.2, z - half - 0.1], [xs[k + 1], topY, z + half + 0.1]),
  );
  return [
    upright([LEFT, UNDERSIDE, z + half], [RIGHT, topY, minZ]),
    upright([LEFT, UNDERSIDE, -NEAR], [RIGHT, topY, z - half]),
    block('lid', [minX, floorY, z - half - 0.1], [maxX, slotFloor, z + half + 0.1]),
    ...dividers,
  ];
}

/** The lid, lying open. To swing it, move these by minus `HINGE` and put their body on the hinge. */
export function lidColliders(): ColliderDesc[] {
  const ribs = [-5.5, -4.6, 4.6, 5.5].map((x) =>
    block('lid', [MIDDLE + x - 0.24, UNDERSIDE - 0.16, -4.6], [MIDDLE + x + 0.24, UNDERSIDE + 0.1, 4.6], {
      rounding: 0.1,
    }),
  );
  return [
    block('lid', [LEFT, UNDERSIDE, -NEAR], [RIGHT, floorY, NEAR]),
    upright([LEFT, UNDERSIDE, -NEAR], [minX, topY, NEAR]),
    upright([maxX, UNDERSIDE, -NEAR], [RIGHT, topY, NEAR]),
    upright([LEFT, UNDERSIDE, maxZ], [RIGHT, topY, maxZ + PANE]),
    upright([LEFT, UNDERSIDE, maxZ + PANE], [RIGHT, SILL_Y, NEAR]),
    ...shelf(),
    ...ribs,
    capsule('lid', [MIDDLE - 1.6, UNDERSIDE - 0.3, 4.15], [MIDDLE + 1.6, UNDERSIDE - 0.3, 4.15], 0.2),
  ];
}

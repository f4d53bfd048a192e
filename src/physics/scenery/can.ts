import { box, type ColliderDesc, capsule, cylinder, ring, transformed } from '../engine/shapes';
import { CAN, CAN_LID, SLOT, slotCentre } from '../measures';
import { cos, sin } from '../portable-math';
import { SIDE_CONTACT } from '../settings';
import { crate } from './junk';
import { block } from './parts';

const SIDES = 16;
const HALF_SIDE = sin(Math.PI / SIDES) / cos(Math.PI / SIDES);

export function canColliders(): ColliderDesc[] {
  const { x, z, radius, floorY, topY, wall } = CAN;
  const outer = radius + wall;
  const stave = box('can', [2 * outer * HALF_SIDE, topY, wall], {
    position: [0, topY / 2, radius + wall / 2],
    material: SIDE_CONTACT,
  });
  const handle = capsule('can', [-0.7, topY - 1.4, outer + 0.45], [0.7, topY - 1.4, outer + 0.45], 0.13);
  const parts = [
    ...ring(SIDES, [stave]),
    ...ring(4, [handle]).filter((_, quarter) => quarter % 2),
    cylinder('can', { radius: outer, height: floorY }, { position: [0, floorY / 2, 0] }),
  ];
  return transformed(parts, [x, 0, z]);
}

/** The can's lid with its six slots, and the crate on which it lies. */
export function canLidColliders(): ColliderDesc[] {
  const { x, z, radius, floorY } = CAN_LID;
  const [standY, slotY] = [floorY - 0.7, floorY - SLOT.depth];
  const [columnX, , rowZ] = slotCentre(1, 5);
  const half = SLOT.side / 2;
  const [outX, outZ] = [columnX - x + half, rowZ - z + half];
  const strip = (fromX: number, toX: number, fromZ: number, toZ: number): ColliderDesc =>
    block('can', [fromX, slotY - 0.1, fromZ], [toX, floorY, toZ]);
  const edge = (radius + 0.2) * HALF_SIDE;
  const parts = [
    ...crate([4.6, standY - 0.05, 4.6]),
    cylinder(
      'can',
      { radius: 2.2, topRadius: radius + 0.1, height: slotY - standY },
      { position: [0, (standY + slotY) / 2, 0], rounding: 0.05 },
    ),
    strip(-outX, outX, SLOT.side - outZ, outZ - SLOT.side),
    ...ring(2, [
      strip(half, outX - SLOT.side, -outZ, outZ),
      strip(outX, 2.85, -outZ, outZ),
      strip(-outX, outX, outZ, 2.2),
      strip(-1.7, 1.7, 2.1, 2.8),
    ]),
    ...ring(SIDES, [
      strip(-edge, edge, 2.75, radius + 0.15),
      block('can', [-edge, slotY, radius - 0.02], [edge, floorY + 0.26, radius + 0.2], { rounding: 0.1 }),
    ]),
  ];
  return transformed(parts, [x, 0, z]);
}

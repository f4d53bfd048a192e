/**
 * The dimensions from which models and colliders are both built.
 * A die's side is 1, y is up from the ground, and +z points toward the viewer.
 */

export const DIE = { side: 1, cornerRadius: 0.12 } as const;

/** The outward normal of each face of an unrotated die, for faces 1 to 6. Opposites add to seven. */
export const FACE_NORMALS = [
  [0, 1, 0],
  [0, 0, 1],
  [1, 0, 0],
  [-1, 0, 0],
  [0, 0, -1],
  [0, -1, 0],
] as const;

/** The lid turns about a line along z. Open, it lies to the right; half a turn shuts it. */
export const HINGE = { x: 0, y: 6.4 } as const;

/** Inside faces. The walls lean inward by `taper` between the top and the floor. */
export const DUMPSTER = {
  minX: -12.8,
  maxX: -0.6,
  minZ: -5.1,
  maxZ: 5.1,
  floorY: 2,
  topY: HINGE.y,
  taper: 0.9,
  wall: 0.4,
} as const;

/** Inside faces of the open lid's tray. Its far wall is the front of the shelf that holds the slots. */
export const TRAY = {
  minX: 0.6,
  maxX: 12.8,
  minZ: -3.1,
  maxZ: 5.1,
  floorY: 4,
  topY: HINGE.y,
  wall: 0.4,
} as const;

/** The hole in the ground, in front of the dumpster and between its wheels, that takes what it can't hold. */
export const DRAIN = { minX: -10, maxX: -3.4, minZ: 5.7, maxZ: 7.4, depth: 4 } as const;

export const SLOT = { side: 1.3, depth: 0.3 } as const;

/** The trash can; `radius` is inside. */
export const CAN = { x: 17.6, z: -2.4, radius: 2.8, floorY: 1.2, topY: 5.8, wall: 0.25 } as const;

/** The can's lid lies upside down on a crate. */
export const CAN_LID = { x: 17.6, z: 4.4, radius: 3.2, floorY: 3.2 } as const;

/** The ground on which dice can lie, with walls behind and at the sides and a kerb in front. */
export const ALLEY = { minX: -22, maxX: 24, minZ: -8, maxZ: 16 } as const;

export const KERB = { height: 1.2, depth: 1.5 } as const;

/** The row on the ground along which the seats' supplies stand. */
export const SUPPLY_ROW = { z: 9.6, depth: 3.4 } as const;

/** The centre of a die that sits in a slot: lid 0 is the dumpster's, lid 1 the can's. */
export function slotCentre(lid: number, slot: number): [number, number, number] {
  if (lid === 0) {
    const middle = (TRAY.minX + TRAY.maxX) / 2;
    return [middle + (slot - 2.5) * 1.95, TRAY.topY - SLOT.depth + DIE.side / 2, TRAY.minZ - 1.2];
  }
  const column = (slot % 3) - 1;
  const row = Math.floor(slot / 3) - 0.5;
  return [CAN_LID.x + column * 1.65, CAN_LID.floorY - SLOT.depth + DIE.side / 2, CAN_LID.z + row * 1.8];
}

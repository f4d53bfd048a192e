/** The toys' dimensions, from which their models and colliders are both built. A die's side is 1. */
import type { Vec3 } from '../../physics/types';

/** The most dice in one throw or pour. */
export const MAX_AT_ONCE = 500;
/** The most dice in the alley. */
export const CAPACITY = 600;

/** The radii are inside. The origin is halfway up the axis. */
export const BUCKET = { bottomRadius: 2.5, topRadius: 2.9, height: 5.6, wall: 0.22 } as const;

export const TIN = { radius: 0.85, height: 2.2 } as const;

/** The middle of the pyramid of tin cans, which stands clear of where the dumpster falls. */
export const TIN_STACK = { x: -17.6, z: 10, turn: 0.6, rows: 3 } as const;

/** The centre of each tin can in the pyramid. */
export const TIN_PLACES: Vec3[] = Array.from({ length: TIN_STACK.rows }, (_, row) =>
  Array.from({ length: TIN_STACK.rows - row }, (_, column): Vec3 => {
    const along = (column - (TIN_STACK.rows - row - 1) / 2) * (2 * TIN.radius + 0.12);
    const { x, z, turn } = TIN_STACK;
    return [x + along * Math.cos(turn), (row + 0.5) * TIN.height, z - along * Math.sin(turn)];
  }),
).flat();

/** The dumpster tips toward the viewer about the outer edge of its front wheels. */
export const TIP_PIVOT: Vec3 = [0, 0, 5.8];

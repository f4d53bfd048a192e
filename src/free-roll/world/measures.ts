/** The toys' dimensions, from which their models and colliders are both built. A die's side is 1. */

import { Quaternion } from 'cannon-es';
import type { Area } from '../../physics/arenas';
import { rotationShowing } from '../../physics/faces';
import { clamp } from '../../physics/maths';
import { ALLEY, DIE } from '../../physics/measures';
import { turnAbout } from '../../physics/scenery/parts';
import type { Pose, Vec3 } from '../../physics/types';

/** The most dice in one throw or pour. */
export const MAX_AT_ONCE = 500;
/** The most dice in the alley. */
export const CAPACITY = 1200;

export const AVALANCHE_DICE = 1000;

/** The radii are inside. The origin is halfway up the axis. */
export const BUCKET = { bottomRadius: 3, topRadius: 3.45, height: 6.4, wall: 0.22 } as const;

/** The bucket swings in a wire handle, which hangs from a rope. This is half of it, from a pivot to the rope. */
export const BUCKET_HANDLE: Vec3[] = [
  [0, 0, 3.5],
  [0, 0.3, 3.95],
  [0, 4.2, 3.95],
  [0, 5.7, 2.2],
  [0, 6.2, 0],
];
export const HANDLE_RADIUS = 0.14;
export const ROPE = { radius: 0.16, topY: 70 } as const;

export const TIN = { radius: 0.72, height: 2.3 } as const;

/** The middle of the pyramid of tin cans, which stands clear of where the dumpster falls. */
export const TIN_STACK = { x: -17.4, z: 11, turn: 0.85, rows: 3 } as const;

/** The centre of each tin can in the pyramid. */
export const TIN_PLACES: Vec3[] = Array.from({ length: TIN_STACK.rows }, (_, row) =>
  Array.from({ length: TIN_STACK.rows - row }, (_, column): Vec3 => {
    const along = (column - (TIN_STACK.rows - row - 1) / 2) * (2 * TIN.radius + 0.12);
    const { x, z, turn } = TIN_STACK;
    return [x + along * Math.cos(turn), (row + 0.5) * TIN.height, z - along * Math.sin(turn)];
  }),
).flat();

/** Each can is turned a little, so that the labels don't line up. */
export const STACKED_TINS: Pose[] = TIN_PLACES.map((position, index) => ({
  position,
  rotation: turnAbout('y', 0.35 * Math.sin(index * 2.4)),
}));

/** The pyramid's place for an avalanche: just beyond where the dumpster's rim comes down. */
export const TINS_IN_THE_WAY: Pose[] = Array.from({ length: TIN_STACK.rows }, (_, row) =>
  Array.from(
    { length: TIN_STACK.rows - row },
    (_, column): Pose => ({
      position: [
        -6.7 + (column - (TIN_STACK.rows - row - 1) / 2) * (2 * TIN.radius + 0.12),
        (row + 0.5) * TIN.height,
        14.8,
      ],
      rotation: turnAbout('y', 0.35 * Math.sin(row + column * 2.4)),
    }),
  ),
).flat();

/** The handful that lies on the ground when Free Roll opens. */
export const OFFERED_DICE: Pose[] = [
  [0.4, 11, 5],
  [2.3, 12.1, 3],
  [2.2, 9.8, 6],
  [4.1, 11.1, 1],
  [5.7, 12, 4],
].map(([x, z, face]) => ({
  position: [x, DIE.side / 2, z],
  rotation: new Quaternion(...turnAbout('y', face * 1.1))
    .mult(new Quaternion(...rotationShowing(face)))
    .toArray(),
}));

/** The dumpster tips toward the viewer about the outer edge of its front wheels. */
export const TIP_PIVOT: Vec3 = [0, 0, 5.8];

/** A point of the alley, seen from above. */
export interface Spot {
  x: number;
  z: number;
}

/** Over the dumpster, into which it pours to the left. */
export const BUCKET_START: Spot = { x: -1.8, z: -1.5 };

/** It is turned to pour a little toward the viewer, from whom it would otherwise hide the stream. */
export const BUCKET_TURN = turnAbout('y', 0.62);

/** Where the bucket's centre can go: clear of the walls, and of the lamps on them. */
export const BUCKET_REACH: Area = {
  minX: ALLEY.minX + 6,
  maxX: ALLEY.maxX - 6,
  minZ: ALLEY.minZ + 6.5,
  maxZ: ALLEY.maxZ - 2,
};

/** The hand can also reach the dice that have rolled over the kerb. */
export const HAND_REACH: Area = {
  minX: ALLEY.minX + 1,
  maxX: ALLEY.maxX - 1,
  minZ: ALLEY.minZ + 1,
  maxZ: 40,
};

export function nearestIn({ minX, maxX, minZ, maxZ }: Area, { x, z }: Spot): Spot {
  return { x: clamp(x, minX, maxX), z: clamp(z, minZ, maxZ) };
}

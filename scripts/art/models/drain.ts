import { Color, type Vector3 } from 'three';
import { DRAIN } from '../../../src/physics/measures';
import type { Vec3 } from '../../../src/physics/types';
import { PALETTE } from '../palette';
import { floor, join, type Part, range, sheet, steps } from '../shapes';

const { minX, maxX, minZ, maxZ, depth } = DRAIN;
const FRAME_WIDTH = 0.2;
/** The frame and the grate lie just above the paving, so that they don't flicker against it. */
const FRAME_Y = 0.02;
const GRATE_Y = 0.035;
const BARS = { count: 12, width: 0.26 };

function plate(left: number, right: number, far: number, near: number, y: number, colour: string): Part {
  return floor([left, right], y, [far, near], colour);
}

/** The shaft, seen from inside. It darkens with depth, so that its bottom can't be seen. */
function shaft(): Part {
  const gloom = ({ y }: Vector3): Color =>
    new Color('#4b4560').lerp(new Color('#05030a'), Math.min(1, -y / 1.2));
  const plan = [
    [minX, maxZ],
    [minX, minZ],
    [maxX, minZ],
    [maxX, maxZ],
    [minX, maxZ],
  ];
  return join(
    sheet(
      [-depth, -1.2, 0].map((y) => plan.map(([x, z]): Vec3 => [x, y, z])),
      gloom,
    ),
    plate(minX, maxX, minZ, maxZ, -depth, '#05030a'),
  );
}

/** The drain that takes what the dumpster can't hold, without its grate. */
export function buildDrain(): Part {
  const [left, right] = [minX - FRAME_WIDTH, maxX + FRAME_WIDTH];
  return join(
    shaft(),
    plate(left, right, minZ - FRAME_WIDTH, minZ, FRAME_Y, PALETTE.steel),
    plate(left, right, maxZ, maxZ + FRAME_WIDTH, FRAME_Y, PALETTE.steel),
    plate(left, minX, minZ, maxZ, FRAME_Y, PALETTE.steel),
    plate(maxX, right, minZ, maxZ, FRAME_Y, PALETTE.steel),
  );
}

/** The grate, shut. It opens by sliding back under the dumpster. */
export function buildGrate(): Part {
  const { count, width } = BARS;
  const [xs, zs] = [steps(minX, maxX - width, count), steps(minZ, maxZ - width, 2)];
  return join(
    zs.map((z) => plate(minX, maxX, z, z + width, GRATE_Y, PALETTE.steel)),
    xs.flatMap((x) =>
      range(2).map((row) => plate(x, x + width, zs[row] + width, zs[row + 1], GRATE_Y, PALETTE.steel)),
    ),
  );
}

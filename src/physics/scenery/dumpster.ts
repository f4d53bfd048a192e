import { box, type ColliderDesc, capsule, cylinder, transformed } from '../engine/shapes';
import { DUMPSTER, HINGE } from '../measures';
import { atan2, hypot } from '../portable-math';
import { SIDE_CONTACT } from '../settings';
import { block, tube, turnAbout } from './parts';

const { minX, maxX, minZ, maxZ, floorY, topY, taper } = DUMPSTER;
const [HALF_WIDTH, HALF_DEPTH] = [(maxX - minX) / 2, (maxZ - minZ) / 2];
const BELLY_Y = 1.2;
const RIM = { width: 0.56, height: 0.62 };
const PLATE = 0.3;
/** How far the inside walls lean out for each unit of height. */
export const DUMPSTER_LEAN = taper / (topY - floorY);

/** A sheet of steel that faces +z, leaning out by `lean`. Its inside face would reach `z` at the top. */
function plate(length: number, z: number, lean: number, bottom: number): ColliderDesc {
  const top = topY - 0.15;
  const y = (bottom + top) / 2;
  const stretch = hypot(1, lean);
  return box('dumpster', [length, (top - bottom) * stretch, PLATE], {
    position: [0, y - (PLATE / 2) * (lean / stretch), z - lean * (topY - y) + PLATE / 2 / stretch],
    rotation: turnAbout('x', atan2(lean, 1)),
    material: SIDE_CONTACT,
  });
}

/** One side, facing +z: the inside wall, the outside wall and the rim. */
function side(half: number, out: number, outerLean: number): ColliderDesc[] {
  const rim = half + RIM.width - 0.1;
  return [
    plate(2 * half - 0.5, out, DUMPSTER_LEAN, floorY - 0.4),
    plate(2 * half, out, outerLean, BELLY_Y),
    block('dumpster', [-rim, topY - RIM.height, out], [rim, topY, out + RIM.width], { rounding: 0.14 }),
  ];
}

/** The dumpster without its lid, standing on its wheels in the alley. */
export function dumpsterColliders(): ColliderDesc[] {
  const front = HALF_DEPTH + PLATE;
  const sides = [0, 1, 2, 3].flatMap((quarter) =>
    transformed(
      quarter % 2 ? side(HALF_DEPTH, HALF_WIDTH, 0.6 * DUMPSTER_LEAN) : side(HALF_WIDTH, HALF_DEPTH, 0),
      [0, 0, 0],
      turnAbout('y', (quarter * Math.PI) / 2),
    ),
  );
  const wheels = [-4.35, 4.35].flatMap((x) =>
    [-5.42, 5.42].map((z) =>
      cylinder(
        'ground',
        { radius: 1.05, height: 0.76 },
        { position: [x, 1.05, z], rotation: turnAbout('x', Math.PI / 2), rounding: 0.14 },
      ),
    ),
  );
  const ribs = [-5.65, -3.05, 3.05, 5.65].map((x) =>
    block('dumpster', [x - 0.27, 1.4, front - 0.2], [x + 0.27, topY - 0.5, front + 0.24], { rounding: 0.12 }),
  );
  const handleX = -HALF_WIDTH - 1.1;
  const body = [
    block('dumpster', [0.4 - HALF_WIDTH, BELLY_Y, -front], [HALF_WIDTH - 0.4, floorY, front]),
    block('dumpster', [-6.2, 1.1, front - 0.25], [6.2, 1.8, front + 0.26], { rounding: 0.12 }),
    ...sides,
    ...wheels,
    ...ribs,
    ...tube(
      'dumpster',
      [
        [handleX + 0.8, 5.3, -2],
        [handleX, 5.3, -1.7],
        [handleX, 5.3, 1.7],
        [handleX + 0.8, 5.3, 2],
      ],
      0.18,
    ),
  ];
  const hingeY = HINGE.y - 0.1;
  const hinges = [-3.4, 0, 3.4].map((z) =>
    capsule('dumpster', [HINGE.x, hingeY, z - 0.5], [HINGE.x, hingeY, z + 0.5], 0.3),
  );
  return [...transformed(body, [minX + HALF_WIDTH, 0, minZ + HALF_DEPTH]), ...hinges];
}

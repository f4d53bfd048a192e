import { Quaternion, Vec3 as Vector } from 'cannon-es';
import { FACE_NORMALS } from './measures';
import { acos } from './portable-math';
import { axisAngle, turnBetween } from './portable-rotations';
import type { Quat } from './types';

const NORMALS = FACE_NORMALS.map(([x, y, z]) => new Vector(x, y, z));

/** How far each face's normal points up, from -1 to 1, for faces 1 to 6. */
export function faceHeights([x, y, z, w]: Quat): number[] {
  const size = x * x + y * y + z * z + w * w;
  const up = new Vector(2 * (x * y + z * w), w * w + y * y - x * x - z * z, 2 * (y * z - x * w));
  return NORMALS.map((normal) => normal.dot(up) / size);
}

/** The face whose normal is nearest to up, and the angle between the two in radians. */
export function topFace(rotation: Quat): { face: number; tilt: number } {
  const heights = faceHeights(rotation);
  const highest = Math.max(...heights);
  return { face: heights.indexOf(highest) + 1, tilt: acos(Math.min(1, highest)) };
}

/** Whether a die is tilted by more than 10°, so that it can only be read by its nearest face. */
export function isLeaning(rotation: Quat): boolean {
  return topFace(rotation).tilt > Math.PI / 18;
}

function normalOf(face: number): Vector {
  const normal = NORMALS[face - 1];
  if (!normal) throw new RangeError(`A die has faces 1 to 6, not ${face}.`);
  return normal;
}

/** An axis-aligned rotation with this face up. */
export function rotationShowing(face: number): Quat {
  return turnBetween(normalOf(face), Vector.UNIT_Y).toArray();
}

/** The nearest of the four axis-aligned rotations with this face up, signed for the shortest blend. */
export function nearestUpright(rotation: Quat, face: number): Quat {
  const showing = new Quaternion(...rotationShowing(face));
  const likeness = (other: Quat): number => other.reduce((sum, part, k) => sum + part * rotation[k], 0);
  // Eight quarter turns give both quaternions, q and -q, of each of the four rotations.
  return Array.from({ length: 8 }, (_, quarters) =>
    axisAngle(Vector.UNIT_Y, (quarters * Math.PI) / 2)
      .mult(showing)
      .toArray(),
  ).reduce((best, other) => (likeness(other) > likeness(best) ? other : best));
}

/** A rotation of the cube onto itself, in the die's frame, that puts face `wanted` where `current` is. */
export function symmetryBetween(current: number, wanted: number): Quaternion {
  return new Quaternion(...rotationShowing(current))
    .conjugate()
    .mult(new Quaternion(...rotationShowing(wanted)));
}

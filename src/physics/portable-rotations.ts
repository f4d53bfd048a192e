/** Rotations that come out the same in every browser. They are apart, as a phone must not download cannon-es. */
import { Quaternion, type Vec3 as Vector } from 'cannon-es';
import { acos, cos, sin } from './portable-math';

/** In place of cannon-es's `setFromAxisAngle`. */
export function axisAngle({ x, y, z }: Vector, angle: number): Quaternion {
  const sine = sin(angle / 2);
  return new Quaternion(x * sine, y * sine, z * sine, cos(angle / 2));
}

/** The shortest turn from one unit vector to another, in place of cannon-es's `setFromVectors`. */
export function turnBetween(from: Vector, to: Vector): Quaternion {
  if (!from.isAntiparallelTo(to)) {
    const { x, y, z } = from.cross(to);
    return new Quaternion(x, y, z, 1 + from.dot(to)).normalize();
  }
  const axis = from.clone();
  from.tangents(axis, from.clone());
  return axisAngle(axis, Math.PI);
}

/** In place of cannon-es's `slerp`. */
export function slerp(from: Quaternion, to: Quaternion, share: number, out: Quaternion): void {
  const cosine = from.x * to.x + from.y * to.y + from.z * to.z + from.w * to.w;
  const angle = acos(Math.min(1, Math.abs(cosine)));
  const weight = (part: number): number => (angle < 1e-3 ? part : sin(part * angle) / sin(angle));
  const [a, b] = [weight(1 - share), cosine < 0 ? -weight(share) : weight(share)];
  out.set(a * from.x + b * to.x, a * from.y + b * to.y, a * from.z + b * to.z, a * from.w + b * to.w);
}

import type { Body } from 'cannon-es';

/** Numbers in one pose: a position, then a quaternion. */
export const POSE_SIZE = 7;

/** Writes each body's pose into `out`, starting at `offset`. Returns the offset after the last. */
export function writePoses(bodies: readonly Body[], out: Float32Array, offset = 0): number {
  let at = offset;
  for (let index = 0; index < bodies.length; index++) {
    const { position, quaternion } = bodies[index];
    out[at++] = position.x;
    out[at++] = position.y;
    out[at++] = position.z;
    out[at++] = quaternion.x;
    out[at++] = quaternion.y;
    out[at++] = quaternion.z;
    out[at++] = quaternion.w;
  }
  return at;
}

/** Bounding boxes of what stands in the alley, so that the hand and the bucket can be carried over it. */
import type { RigidBody } from '../../../physics/engine/body';
import type { Vec3 } from '../../../physics/types';
import type { Ray } from '../protocol';

export interface Bounds {
  min: Vec3;
  max: Vec3;
}

/** Anything taller, such as a wall or the drainpipe, can't be climbed over. */
const TALLEST = 22;

/** A heap has a thousand bodies, which seldom move between one look and the next. */
const known = new WeakMap<RigidBody, { travel: number; x: number; bounds: Bounds[] }>();

/** One box for each of the body's colliders. */
export function boundsOf(body: RigidBody): Bounds[] {
  const last = known.get(body);
  const { travel, position } = body;
  if (body.dozing && last?.travel === travel && last.x === position.x) return last.bounds;
  const bounds = body.colliders
    .map((collider) => collider.boundingBox())
    .filter(({ max }) => max[1] < TALLEST);
  if (body.dozing) known.set(body, { travel, x: position.x, bounds });
  return bounds;
}

/** Where a line enters a box that is grown by `margin`, in lengths of `direction`; Infinity if it misses. */
function entry({ origin, direction }: Ray, { min, max }: Bounds, margin: Vec3): number {
  let [near, far] = [0, Infinity];
  for (let axis = 0; axis < 3; axis++) {
    const along = direction[axis] || 1e-9;
    const a = (min[axis] - margin[axis] - origin[axis]) / along;
    const b = (max[axis] + margin[axis] - origin[axis]) / along;
    near = Math.max(near, Math.min(a, b));
    far = Math.min(far, Math.max(a, b));
  }
  return near <= far ? near : Infinity;
}

/** The first point of a ray that is within `radius` beside an obstacle, or `clearance` above one or the ground. */
export function hoverPoint(ray: Ray, obstacles: readonly Bounds[], radius: number, clearance: number): Vec3 {
  const { origin, direction } = ray;
  const margin: Vec3 = [radius, clearance, radius];
  let nearest = (clearance - origin[1]) / Math.min(direction[1], -0.05);
  for (const bounds of obstacles) nearest = Math.min(nearest, entry(ray, bounds, margin));
  return origin.map((part, axis) => part + direction[axis] * nearest) as Vec3;
}

/** The top of the highest obstacle within `radius` of the path between two points, seen from above. */
export function heightAlong(from: Vec3, to: Vec3, obstacles: readonly Bounds[], radius: number): number {
  const path: Ray = { origin: [from[0], 0, from[2]], direction: [to[0] - from[0], 0, to[2] - from[2]] };
  const margin: Vec3 = [radius, 2 * TALLEST, radius];
  let height = 0;
  for (const bounds of obstacles) {
    if (bounds.max[1] > height && entry(path, bounds, margin) <= 1) height = bounds.max[1];
  }
  return height;
}

/** Whether a box is a roof over a die at this point. A box that is no wider than a tilted die is not. */
export function covers({ min, max }: Bounds, [x, y, z]: Vec3): boolean {
  const isRoof = max[0] - min[0] > 3 && max[2] - min[2] > 3 && min[1] > y;
  return isRoof && x > min[0] && x < max[0] && z > min[2] && z < max[2] + 0.8;
}

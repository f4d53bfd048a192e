import { SKIN } from '../../settings';
import type { RigidBody } from '../body';
import { doubles, reserve } from '../buffers';
import { SPHERE } from '../layout';

const { RADIUS, SPHERE_SIZE } = SPHERE;

/** An insertion sort from left to right, because the order hardly changes in a step. */
export function sortByX(bodies: RigidBody[]): void {
  for (let index = 1; index < bodies.length; index++) {
    const body = bodies[index];
    const { x } = body.position;
    let to = index;
    for (; to > 0 && bodies[to - 1].position.x > x; to--) bodies[to] = bodies[to - 1];
    if (to < index) bodies[to] = body;
  }
}

/** Bodies from left to right, each with a sphere that holds it throughout this step. */
export class SphereList {
  /** The first `count` are in use. */
  readonly bodies: RigidBody[] = [];
  count = 0;
  readonly spheres = doubles(SPHERE_SIZE);
  /** The largest radius. For `-0`, see `buffers.ts`. */
  widest = -0;

  clear(): void {
    this.count = this.widest = 0;
  }

  push(body: RigidBody): void {
    const { spheres } = this;
    const at = this.count * SPHERE_SIZE;
    if (at === spheres.length) reserve(spheres, at + SPHERE_SIZE);
    const radius = body.radius + SKIN + body.linearSweep;
    this.bodies[this.count++] = body;
    spheres[at] = body.position.x;
    spheres[at + 1] = body.position.y;
    spheres[at + 2] = body.position.z;
    spheres[at + RADIUS] = radius;
    if (radius > this.widest) this.widest = radius;
  }

  /** The index of the first sphere whose centre is to the right of `x`. */
  firstAfter(x: number): number {
    let first = 0;
    for (let last = this.count; first < last; ) {
      const middle = (first + last) >> 1;
      if (this.spheres[middle * SPHERE_SIZE] > x) last = middle;
      else first = middle + 1;
    }
    return first;
  }
}

import { Body } from 'cannon-es';
import { SKIN } from '../settings';
import type { RigidBody } from './body';
import { doubles, integers, removeFrom, reserve } from './buffers';
import type { Collider } from './collider';
import { FRAME } from './layout';
import type { PairCache } from './pairs';

const { AXES, ROUNDING } = FRAME;
/** A bounding sphere: x, y, z, the radius with this step's motion, and 1 if the body moves. */
const SPHERE_SIZE = 5;
const RADIUS = 3;
const MOVES = 4;

function filtersAllow(a: RigidBody, b: RigidBody): boolean {
  return (
    (a.collisionFilterGroup & b.collisionFilterMask) !== 0 &&
    (b.collisionFilterGroup & a.collisionFilterMask) !== 0 &&
    a.collisionResponse &&
    b.collisionResponse
  );
}

/** Sweep and prune along x. It pairs each moving body with whatever it could reach in this step. */
export class SweepAndPrune {
  /** Dynamic and frozen bodies, from left to right. */
  private readonly sorted: RigidBody[] = [];
  private readonly scenery: RigidBody[] = [];
  private readonly spheres = doubles(8 * SPHERE_SIZE);
  /** The largest radius, then the lowest and highest corner of a box around the moving spheres. */
  private readonly extent = doubles(7);

  private readonly found = integers(1);
  /** How near to a collider's centre a body must be, along each axis, to have a chance of touching it. */
  private readonly reaches = doubles(3);
  private anyStill = false;

  constructor(private readonly cache: PairCache) {}

  add(body: RigidBody): void {
    (body.type === Body.DYNAMIC ? this.sorted : this.scenery).push(body);
    reserve(this.spheres, this.sorted.length * SPHERE_SIZE);
    if (this.found.length < this.sorted.length) this.found.push(0);
  }

  remove(body: RigidBody): void {
    removeFrom(this.sorted, body);
    removeFrom(this.scenery, body);
  }

  update(): void {
    this.sort();
    this.bound();
    this.pairBodies();
    for (let index = 0; index < this.scenery.length; index++) {
      const body = this.scenery[index];
      if (!this.mayReach(body)) continue;
      const { colliders } = body;
      for (let part = 0; part < colliders.length; part++) {
        if (colliders[part].isPlane) this.pairPlane(body, colliders[part]);
        else this.pairScenery(body, colliders[part]);
      }
    }
    this.cache.prune();
  }

  /** An insertion sort, because the order hardly changes in a step. */
  private sort(): void {
    const { sorted } = this;
    for (let index = 1; index < sorted.length; index++) {
      const body = sorted[index];
      const { x } = body.position;
      let to = index;
      for (; to > 0 && sorted[to - 1].position.x > x; to--) sorted[to] = sorted[to - 1];
      if (to < index) sorted[to] = body;
    }
  }

  private bound(): void {
    const { sorted, spheres, extent } = this;
    this.anyStill = false;
    extent[0] = 0;
    extent[1] = extent[2] = extent[3] = Infinity;
    extent[4] = extent[5] = extent[6] = -Infinity;
    for (let index = 0, at = 0; index < sorted.length; index++, at += SPHERE_SIZE) {
      const body = sorted[index];
      const moves = body.slot > 0;
      const radius = body.radius + SKIN + (moves ? body.linearSweep : 0);
      spheres[at] = body.position.x;
      spheres[at + 1] = body.position.y;
      spheres[at + 2] = body.position.z;
      spheres[at + RADIUS] = radius;
      spheres[at + MOVES] = moves ? 1 : 0;
      if (radius > extent[0]) extent[0] = radius;
      this.anyStill ||= !moves;
      if (!moves) continue;
      for (let k = 0; k < 3; k++) {
        if (spheres[at + k] - radius < extent[1 + k]) extent[1 + k] = spheres[at + k] - radius;
        if (spheres[at + k] + radius > extent[4 + k]) extent[4 + k] = spheres[at + k] + radius;
      }
    }
  }

  private pairBodies(): void {
    const { sorted, spheres, found } = this;
    const end = sorted.length * SPHERE_SIZE;
    const widest = this.extent[0];
    for (let index = 0, at = 0; at < end; index++, at += SPHERE_SIZE) {
      if (spheres[at + MOVES] === 0) continue;
      const x = spheres[at];
      const y = spheres[at + 1];
      const z = spheres[at + 2];
      const radius = spheres[at + RADIUS];
      const window = radius + widest;
      let count = 0;
      for (let other = index + 1, to = at + SPHERE_SIZE; to < end; other++, to += SPHERE_SIZE) {
        const dx = spheres[to] - x;
        if (dx > window) break;
        const dy = spheres[to + 1] - y;
        const dz = spheres[to + 2] - z;
        const reach = radius + spheres[to + RADIUS];
        // Kept by counting it, and not by a branch, which would often be mispredicted.
        found[count] = other;
        count += +(dx * dx + dy * dy + dz * dz < reach * reach);
      }
      // A moving body on the left has found this one already.
      for (
        let other = index - 1, to = at - SPHERE_SIZE;
        to >= 0 && this.anyStill;
        other--, to -= SPHERE_SIZE
      ) {
        const dx = x - spheres[to];
        if (dx > window) break;
        const dy = spheres[to + 1] - y;
        const dz = spheres[to + 2] - z;
        const reach = (radius + spheres[to + RADIUS]) * (1 - spheres[to + MOVES]);
        found[count] = other;
        count += +(dx * dx + dy * dy + dz * dz < reach * reach);
      }
      for (let k = 0; k < count; k++) this.pair(sorted[index], sorted[found[k]]);
    }
  }

  private pair(moving: RigidBody, other: RigidBody): void {
    const swap = other.type === Body.DYNAMIC && other.proxy < moving.proxy;
    const a = swap ? other : moving;
    const b = swap ? moving : other;
    for (let part = 0; part < b.colliders.length; part++) this.pairCollider(a, b, b.colliders[part]);
  }

  private pairCollider(body: RigidBody, owner: RigidBody, collider: Collider): void {
    if (!filtersAllow(body, owner)) return;
    const { colliders } = body;
    for (let part = 0; part < colliders.length; part++) {
      this.cache.touch(body, colliders[part], owner, collider);
    }
  }

  /** Whether anything that moves is near this scenery. If it moves itself, sleepers count too. */
  private mayReach(body: RigidBody): boolean {
    if (body.slot > 0) return true;
    if (body.aabbNeedsUpdate) body.updateAABB();
    const { extent } = this;
    const { lowerBound: low, upperBound: high } = body.aabb;
    return (
      low.x < extent[4] &&
      high.x > extent[1] &&
      low.z < extent[6] &&
      high.z > extent[3] &&
      low.y < extent[5] &&
      high.y > extent[2]
    );
  }

  private pairPlane(owner: RigidBody, plane: Collider): void {
    const { sorted, spheres } = this;
    const { frame } = plane;
    const nx = frame[AXES + 6];
    const ny = frame[AXES + 7];
    const nz = frame[AXES + 8];
    const level = frame[0] * nx + frame[1] * ny + frame[2] * nz;
    for (let index = 0, at = 0; index < sorted.length; index++, at += SPHERE_SIZE) {
      const height = spheres[at] * nx + spheres[at + 1] * ny + spheres[at + 2] * nz - level;
      if (height < spheres[at + RADIUS] && spheres[at + MOVES] === 1) {
        this.pairCollider(sorted[index], owner, plane);
      }
    }
  }

  private pairScenery(owner: RigidBody, collider: Collider): void {
    const { sorted, spheres } = this;
    const { frame, bounds } = collider;
    const moves = owner.slot > 0;
    const padding = frame[ROUNDING] + (moves ? owner.linearSweep + owner.angularSweep : 0);
    const { reaches } = this;
    for (let k = 0; k < 3; k++) {
      reaches[k] =
        Math.abs(frame[AXES + k]) * bounds[0] +
        Math.abs(frame[AXES + 3 + k]) * bounds[1] +
        Math.abs(frame[AXES + 6 + k]) * bounds[2] +
        padding +
        this.extent[0];
    }
    const halfWidth = reaches[0];
    const halfHeight = reaches[1];
    const halfDepth = reaches[2];
    let first = 0;
    for (let last = sorted.length; first < last; ) {
      const middle = (first + last) >> 1;
      if (spheres[middle * SPHERE_SIZE] > frame[0] - halfWidth) last = middle;
      else first = middle + 1;
    }
    for (let index = first, at = first * SPHERE_SIZE; index < sorted.length; index++, at += SPHERE_SIZE) {
      const x = spheres[at] - frame[0];
      if (x > halfWidth) break;
      const y = spheres[at + 1] - frame[1];
      const z = spheres[at + 2] - frame[2];
      if (Math.abs(z) > halfDepth || Math.abs(y) > halfHeight) continue;
      if (!moves && spheres[at + MOVES] === 0) continue;
      const u = Math.abs(x * frame[AXES] + y * frame[AXES + 1] + z * frame[AXES + 2]) - bounds[0];
      const v = Math.abs(x * frame[AXES + 3] + y * frame[AXES + 4] + z * frame[AXES + 5]) - bounds[1];
      const w = Math.abs(x * frame[AXES + 6] + y * frame[AXES + 7] + z * frame[AXES + 8]) - bounds[2];
      const squared = ((u + Math.abs(u)) ** 2 + (v + Math.abs(v)) ** 2 + (w + Math.abs(w)) ** 2) / 4;
      const reach = spheres[at + RADIUS] + padding;
      if (squared < reach * reach && sorted[index].type === Body.DYNAMIC) {
        this.pairCollider(sorted[index], owner, collider);
      }
    }
  }
}

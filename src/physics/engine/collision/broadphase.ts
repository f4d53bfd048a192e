import { Body } from 'cannon-es';
import { square } from '../../portable-math';
import type { RigidBody } from '../body';
import { doubles, integers, removeFrom } from '../buffers';
import type { Collider } from '../collider';
import { FRAME, SPHERE } from '../layout';
import type { PairCache } from './pairs';
import { SphereList, sortByX } from './sphere-list';

const { AXES, ROUNDING } = FRAME;
const { RADIUS, SPHERE_SIZE } = SPHERE;

/** Sweep and prune along x. It pairs each moving body with whatever it could reach in this step. */
export class SweepAndPrune {
  private readonly dynamicBodies: RigidBody[] = [];
  private readonly frozenBodies: RigidBody[] = [];
  private readonly scenery: RigidBody[] = [];
  private readonly awake = new SphereList();
  private readonly asleep = new SphereList();
  /** Unlike the other two, this is rebuilt only after a change, so a frozen heap costs a step nothing. */
  private readonly frozen = new SphereList();
  private frozenChanged = false;
  /** The lowest and the highest corner of a box around the awake bodies. */
  private readonly extent = doubles(6);
  /** Scratch: the indices that a scan has found, and the half extents of a box around a collider. */
  private readonly found = integers(1);
  private readonly reaches = doubles(3);

  constructor(private readonly cache: PairCache) {}

  add(body: RigidBody): void {
    (body.type === Body.DYNAMIC ? this.dynamicBodies : this.scenery).push(body);
    if (this.found.length <= this.dynamicBodies.length + this.frozenBodies.length) this.found.push(0);
  }

  remove(body: RigidBody): void {
    removeFrom(this.dynamicBodies, body);
    removeFrom(this.scenery, body);
    this.frozenChanged ||= this.frozenBodies.includes(body);
    removeFrom(this.frozenBodies, body);
  }

  freeze(body: RigidBody): void {
    this.remove(body);
    this.frozenBodies.push(body);
    this.frozenChanged = true;
  }

  update(): void {
    const { awake, asleep, frozen } = this;
    if (this.frozenChanged) this.listFrozen();
    this.listDynamic();
    this.pairAwakeWith(awake);
    if (asleep.count > 0) this.pairAwakeWith(asleep);
    if (frozen.count > 0) this.pairAwakeWith(frozen);
    for (let index = 0; index < this.scenery.length; index++) {
      const body = this.scenery[index];
      if (!this.mayReach(body)) continue;
      const { colliders } = body;
      for (let part = 0; part < colliders.length; part++) {
        const collider = colliders[part];
        if (collider.isPlane) this.pairPlane(body, collider);
        else {
          this.pairScenery(awake, body, collider);
          if (body.slot > 0) this.pairScenery(asleep, body, collider);
        }
      }
    }
    this.cache.prune();
  }

  private listFrozen(): void {
    sortByX(this.frozenBodies);
    this.frozen.clear();
    for (const body of this.frozenBodies) this.frozen.push(body);
    this.frozenChanged = false;
  }

  private listDynamic(): void {
    const { dynamicBodies, awake, asleep, extent } = this;
    sortByX(dynamicBodies);
    awake.clear();
    asleep.clear();
    for (let index = 0; index < dynamicBodies.length; index++) {
      const body = dynamicBodies[index];
      (body.slot > 0 ? awake : asleep).push(body);
    }
    const { spheres, count } = awake;
    for (let k = 0; k < 3; k++) {
      let low = Infinity;
      let high = -Infinity;
      for (let at = 0; at < count * SPHERE_SIZE; at += SPHERE_SIZE) {
        if (spheres[at + k] - spheres[at + RADIUS] < low) low = spheres[at + k] - spheres[at + RADIUS];
        if (spheres[at + k] + spheres[at + RADIUS] > high) high = spheres[at + k] + spheres[at + RADIUS];
      }
      extent[k] = low;
      extent[3 + k] = high;
    }
  }

  private pairAwakeWith(others: SphereList): void {
    const { awake, found } = this;
    const { spheres, bodies, count, widest } = others;
    for (let index = 0, at = 0; index < awake.count; index++, at += SPHERE_SIZE) {
      const x = awake.spheres[at];
      const y = awake.spheres[at + 1];
      const z = awake.spheres[at + 2];
      const radius = awake.spheres[at + RADIUS];
      const window = radius + widest;
      // An awake body on the left has found this one already.
      const first = others === awake ? index + 1 : others.firstAfter(x - window);
      let hits = 0;
      for (let other = first, to = first * SPHERE_SIZE; other < count; other++, to += SPHERE_SIZE) {
        const dx = spheres[to] - x;
        if (dx > window) break;
        const dy = spheres[to + 1] - y;
        const dz = spheres[to + 2] - z;
        const reach = radius + spheres[to + RADIUS];
        // Kept by counting it, and not by a branch, which would often be mispredicted.
        found[hits] = other;
        hits += +(dx * dx + dy * dy + dz * dz < reach * reach);
      }
      for (let k = 0; k < hits; k++) this.pair(awake.bodies[index], bodies[found[k]]);
    }
  }

  private pair(moving: RigidBody, other: RigidBody): void {
    const swap = other.type === Body.DYNAMIC && other.proxy < moving.proxy;
    const a = swap ? other : moving;
    const b = swap ? moving : other;
    for (let part = 0; part < b.colliders.length; part++) this.pairCollider(a, b, b.colliders[part]);
  }

  private pairCollider(body: RigidBody, owner: RigidBody, collider: Collider): void {
    if (!(body.collisionResponse && owner.collisionResponse)) return;
    const { colliders } = body;
    for (let part = 0; part < colliders.length; part++) {
      this.cache.touch(body, colliders[part], owner, collider);
    }
  }

  /** Whether anything that moves is near this scenery. If it moves itself, sleepers count too. */
  private mayReach(body: RigidBody): boolean {
    if (body.slot > 0) return true;
    if (body.aabbNeedsUpdate) body.updateBoundingBox();
    const { extent } = this;
    const { lowerBound: low, upperBound: high } = body.aabb;
    return (
      low.x < extent[3] &&
      high.x > extent[0] &&
      low.z < extent[5] &&
      high.z > extent[2] &&
      low.y < extent[4] &&
      high.y > extent[1]
    );
  }

  private pairPlane(owner: RigidBody, plane: Collider): void {
    const { bodies, spheres, count } = this.awake;
    const { frame } = plane;
    const nx = frame[AXES + 6];
    const ny = frame[AXES + 7];
    const nz = frame[AXES + 8];
    const level = frame[0] * nx + frame[1] * ny + frame[2] * nz;
    for (let index = 0, at = 0; index < count; index++, at += SPHERE_SIZE) {
      const height = spheres[at] * nx + spheres[at + 1] * ny + spheres[at + 2] * nz - level;
      if (height < spheres[at + RADIUS]) this.pairCollider(bodies[index], owner, plane);
    }
  }

  /** Tests the spheres against a box around the collider in the world's axes, and then in its own. */
  private pairScenery(list: SphereList, owner: RigidBody, collider: Collider): void {
    const { bodies, spheres, count } = list;
    const { found, reaches, extent } = this;
    const { frame, bounds } = collider;
    const padding = frame[ROUNDING] + owner.linearSweep + owner.angularSweep;
    for (let k = 0; k < 3; k++) {
      reaches[k] =
        Math.abs(frame[AXES + k]) * bounds[0] +
        Math.abs(frame[AXES + 3 + k]) * bounds[1] +
        Math.abs(frame[AXES + 6 + k]) * bounds[2] +
        padding;
      const isClear = frame[k] + reaches[k] < extent[k] || frame[k] - reaches[k] > extent[3 + k];
      if (isClear && list === this.awake) return;
      reaches[k] += list.widest;
    }
    const right = frame[0] + reaches[0];
    const centreY = frame[1];
    const centreZ = frame[2];
    const halfHeight = reaches[1];
    const halfDepth = reaches[2];
    const first = list.firstAfter(frame[0] - reaches[0]);
    let hits = 0;
    for (let index = first, at = first * SPHERE_SIZE; index < count; index++, at += SPHERE_SIZE) {
      if (spheres[at] > right) break;
      // Kept by counting it, as above. `&` is used because `&&` would branch.
      found[hits] = index;
      hits +=
        +(Math.abs(spheres[at + 1] - centreY) < halfHeight) &
        +(Math.abs(spheres[at + 2] - centreZ) < halfDepth);
    }
    for (let k = 0; k < hits; k++) {
      const at = found[k] * SPHERE_SIZE;
      const x = spheres[at] - frame[0];
      const y = spheres[at + 1] - centreY;
      const z = spheres[at + 2] - centreZ;
      const u = Math.abs(x * frame[AXES] + y * frame[AXES + 1] + z * frame[AXES + 2]) - bounds[0];
      const v = Math.abs(x * frame[AXES + 3] + y * frame[AXES + 4] + z * frame[AXES + 5]) - bounds[1];
      const w = Math.abs(x * frame[AXES + 6] + y * frame[AXES + 7] + z * frame[AXES + 8]) - bounds[2];
      // The squared distance to the box. x + |x| is twice the larger of x and zero, without a branch.
      const squared = (square(u + Math.abs(u)) + square(v + Math.abs(v)) + square(w + Math.abs(w))) / 4;
      const reach = spheres[at + RADIUS] + padding;
      if (squared < reach * reach) this.pairCollider(bodies[found[k]], owner, collider);
    }
  }
}

import { Body, type BodyType } from 'cannon-es';
import { hypot } from '../portable-math';
import { ANGULAR_DAMPING } from '../settings';
import type { Pose } from '../types';
import { doubles } from './buffers';
import { Collider } from './collider';
import type { ColliderDesc } from './shapes';

export interface BodyOptions {
  type: BodyType;
  colliders: readonly ColliderDesc[];
  pose?: Pose;
  label?: number;
  /** A die's is 1. */
  mass?: number;
  /** The moment of inertia, which is the same about every axis through the body's origin. */
  inertia?: number;
  /** How fast a body that touches something loses its spin, in radians a second squared. */
  rollingResistance?: number;
}

/** A cannon-es body, with the state that `DiceWorld` keeps for it. Make one with `bodies.ts`. */
export class RigidBody extends Body {
  /** The caller's number for it, which its impacts carry. */
  readonly label: number;
  readonly colliders: readonly Collider[];
  readonly rollingResistance: number;
  /** From the origin to the farthest point, and to the farthest point of any core. */
  readonly radius: number;
  readonly coreRadius: number;
  /** Its last step's translation, then its rotation vector. */
  readonly displacement = doubles(6);
  /** An upper bound on how far any point of it has ever moved. For `-0`, see `buffers.ts`. */
  travel = -0;
  /** How far it would move in this step at its present velocity, and how far its spin would add. */
  linearSweep = -0;
  angularSweep = -0;
  /** Its place among the solver's moving bodies. All that don't move share place 0. */
  slot = 0;
  /** Its number in the pair cache, or -1 for scenery. */
  proxy = -1;
  stillSteps = 0;
  /** The sum of its displacements over the last `trembleSteps` steps. */
  readonly drift = doubles(6);
  trembleSteps = 0;
  /** Whether it sleeps by itself, in a heap that may still move. Until it wakes, it holds its neighbours as scenery would. */
  dozing = false;
  /** Whether it has stopped moving with something still pressed into it. */
  wedged = false;
  /** How long it has been so, since it last moved fast. */
  wedgedSteps = 0;
  /** How many colliders it has contacts with in this step, as they are counted and once they have been. */
  touches = 0;
  lastTouches = 0;
  /** Whether it had an impact in the last step in which it moved. */
  struck = false;
  /** The bodies of a sleeping island are linked in a ring. */
  nextInIsland: RigidBody | null = null;

  constructor({
    type,
    colliders,
    pose,
    label = -1,
    mass = 0,
    inertia = 0,
    rollingResistance = 0,
  }: BodyOptions) {
    super({ type, mass, angularDamping: ANGULAR_DAMPING });
    // cannon-es starts this at 0, and later stores a time in it.
    this.timeLastSleepy = -0;
    this.label = label;
    this.rollingResistance = rollingResistance;
    this.colliders = colliders.map((desc) => new Collider(desc));
    let radius = 0;
    let coreRadius = 0;
    for (const collider of this.colliders) {
      const { position, rounding } = collider.desc;
      const reach = hypot(...position) + collider.coreRadius;
      coreRadius = Math.max(coreRadius, reach);
      radius = Math.max(radius, reach + rounding);
    }
    this.radius = radius;
    this.coreRadius = coreRadius;
    this.inertia.set(inertia, inertia, inertia);
    if (inertia > 0) this.invInertia.set(1 / inertia, 1 / inertia, 1 / inertia);
    this.setPose(pose ?? this.pose);
  }

  get awake(): boolean {
    return this.type === Body.DYNAMIC && this.sleepState !== Body.SLEEPING;
  }

  get pose(): Pose {
    return { position: this.position.toArray(), rotation: this.quaternion.toArray() };
  }

  /** For a body that is in no world. `DiceWorld.teleport` also wakes what it held up. */
  setPose({ position, rotation }: Pose): void {
    this.position.set(...position);
    this.quaternion.set(...rotation).normalize();
    this.previousPosition.copy(this.position);
    this.previousQuaternion.copy(this.quaternion);
    this.displacement.fill(0);
    this.updateColliders();
  }

  updateColliders(): void {
    const { colliders, position, quaternion } = this;
    for (let index = 0; index < colliders.length; index++) colliders[index].update(position, quaternion);
    this.aabbNeedsUpdate = true;
  }

  /** Sets `aabb` from the colliders, as it has no cannon-es shapes. */
  updateBoundingBox(): void {
    const boxes = this.colliders.map((collider) => collider.boundingBox());
    for (const [k, axis] of (['x', 'y', 'z'] as const).entries()) {
      this.aabb.lowerBound[axis] = Math.min(...boxes.map(({ min }) => min[k]));
      this.aabb.upperBound[axis] = Math.max(...boxes.map(({ max }) => max[k]));
    }
    this.aabbNeedsUpdate = false;
  }

  override sleep(): void {
    super.sleep();
    this.displacement.fill(0);
    this.previousPosition.copy(this.position);
    this.previousQuaternion.copy(this.quaternion);
  }

  /** Wakes its whole island. Call this after setting a velocity. */
  override wakeUp(): void {
    for (let body: RigidBody | null = this; body; ) {
      const next: RigidBody | null = body.nextInIsland;
      body.nextInIsland = null;
      body.dozing = false;
      body.stillSteps = body.trembleSteps = 0;
      Body.prototype.wakeUp.call(body);
      body = next;
    }
  }
}

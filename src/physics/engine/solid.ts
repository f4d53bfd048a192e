import { Body, Box, Material, Plane, Quaternion, type Shape, Vec3 as Vector } from 'cannon-es';
import { DIE } from '../measures';
import { ANGULAR_DAMPING, CONTACT, REST, SIDE_CONTACT, STEP } from '../settings';
import type { Pose, Surface, Vec3 } from '../types';

const HALF = DIE.side / 2;
const CORE_REACH = (HALF - DIE.cornerRadius) * Math.sqrt(3);
/** From a die's centre to its farthest point. */
export const DIE_REACH = CORE_REACH + DIE.cornerRadius;

const DIE_SHAPE = new Box(new Vector(HALF, HALF, HALF));
const DIE_MATERIAL = new Material(CONTACT.die);

/** A body with one Box or Plane shape, which is cached in world space for the narrowphase. */
export class Solid extends Body {
  readonly surface: Surface;
  readonly isPlane: boolean;
  readonly centre = [0.5, 0.5, 0.5];
  /** The body's x, y and z axes, one after another. A plane's normal is its z axis. */
  readonly axes = [0.5, 0, 0, 0, 0.5, 0, 0, 0, 0.5];
  /** A box collides as a smaller core with `rounding` added all round. */
  readonly core = [0.5, 0.5, 0.5];
  rounding = 0;
  /** The farthest that any point of it can move in this step. */
  sweep = 0;
  stillSteps = 0;
  /** Where this body's contacts were in the contact list, and in which step. */
  firstContact = 0;
  endContact = 0;
  contactStep = -1;
  /** The caller's id for a die, or -1 for scenery. */
  label = -1;

  constructor(shape: Shape, surface: Surface, material: Material, mass: number, rounding: number) {
    super({ shape, material, mass, linearDamping: 0, angularDamping: ANGULAR_DAMPING });
    this.surface = surface;
    this.isPlane = shape instanceof Plane;
    this.rounding = rounding;
    if (shape instanceof Box) {
      const { x, y, z } = shape.halfExtents;
      this.core = [x - rounding, y - rounding, z - rounding];
    }
  }

  get awake(): boolean {
    return this.type === Body.DYNAMIC && this.sleepState !== Body.SLEEPING;
  }

  get pose(): Pose {
    return { position: this.position.toArray(), rotation: this.quaternion.toArray() };
  }

  moveTo({ position, rotation }: Pose): void {
    this.position.set(...position);
    this.quaternion.set(...rotation);
    this.previousPosition.copy(this.position);
    this.previousQuaternion.copy(this.quaternion);
    this.layOut();
  }

  layOut(): void {
    const { x, y, z, w } = this.quaternion;
    const { axes, centre, position } = this;
    axes[0] = 1 - 2 * (y * y + z * z);
    axes[1] = 2 * (x * y + z * w);
    axes[2] = 2 * (x * z - y * w);
    axes[3] = 2 * (x * y - z * w);
    axes[4] = 1 - 2 * (x * x + z * z);
    axes[5] = 2 * (y * z + x * w);
    axes[6] = 2 * (x * z + y * w);
    axes[7] = 2 * (y * z - x * w);
    axes[8] = 1 - 2 * (x * x + y * y);
    const offset = this.shapeOffsets[0];
    centre[0] = position.x + axes[0] * offset.x + axes[3] * offset.y + axes[6] * offset.z;
    centre[1] = position.y + axes[1] * offset.x + axes[4] * offset.y + axes[7] * offset.z;
    centre[2] = position.z + axes[2] * offset.x + axes[5] * offset.y + axes[8] * offset.z;
    this.sweep = (this.velocity.length() + this.angularVelocity.length() * CORE_REACH) * STEP;
  }

  /** Stricter than cannon-es's test, which would put a die to sleep as it teeters on an edge. */
  override sleepTick(): void {
    if (!this.awake) return;
    const still =
      this.velocity.lengthSquared() < REST.speed ** 2 &&
      this.angularVelocity.lengthSquared() < REST.spin ** 2;
    this.stillSteps = still ? this.stillSteps + 1 : 0;
    if (this.stillSteps >= REST.steps) this.sleep();
  }

  override sleep(): void {
    super.sleep();
    this.layOut();
  }

  override wakeUp(): void {
    super.wakeUp();
    this.stillSteps = 0;
  }
}

export function createDie(label: number, pose: Pose): Solid {
  // The pose is set last, because cannon-es computes inertia from the body's current bounding box.
  const die = new Solid(DIE_SHAPE, 'die', DIE_MATERIAL, 1, DIE.cornerRadius);
  die.label = label;
  die.moveTo(pose);
  return die;
}

function fixture(shape: Shape, surface: Surface, side: boolean, at: Vec3, turn: Quaternion): Solid {
  const material = new Material(side ? SIDE_CONTACT : CONTACT[surface]);
  const solid = new Solid(shape, surface, material, 0, 0);
  solid.moveTo({ position: at, rotation: turn.toArray() });
  solid.updateAABB();
  return solid;
}

/** Everything behind `normal` is solid, so nothing can pass through. */
export function createPlane(surface: Surface, point: Vec3, normal: Vec3): Solid {
  const unit = new Vector(...normal).unit();
  const turn = new Quaternion().setFromVectors(Vector.UNIT_Z, unit);
  return fixture(new Plane(), surface, unit.y < 0.5, point, turn);
}

export function createBlock(surface: Surface, centre: Vec3, size: Vec3, turn = new Quaternion()): Solid {
  const shape = new Box(new Vector(size[0] / 2, size[1] / 2, size[2] / 2));
  return fixture(shape, surface, false, centre, turn);
}

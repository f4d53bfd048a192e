import { Quaternion, Vec3 as Vector } from 'cannon-es';
import { atan2 } from '../portable-math';
import { DRAG } from '../settings';
import type { Pose, Quat, Vec3 } from '../types';
import type { RigidBody } from './body';

const inverse = new Quaternion();
const difference = new Quaternion();
const wanted = new Vector();

/** The rotation vector of the shortest turn between two orientations. */
function turnBetween(from: Quaternion, to: Quaternion, out: Vector): void {
  const { x, y, z, w } = to.mult(from.conjugate(inverse), difference);
  const sine = out.set(x, y, z).length();
  out.scale(sine < 1e-9 ? 0 : ((w < 0 ? -2 : 2) * atan2(sine, Math.abs(w))) / sine, out);
}

/** Steers a body toward something, before each step. */
export interface Motor {
  readonly body: RigidBody;
  /** Returns false when it has finished. */
  update(seconds: number, gravity: Vector): boolean;
}

/** Gives a kinematic body the velocity that takes it to a pose in a given time, and then stops it. */
export class KinematicMove implements Motor {
  private readonly position: Vector;
  private readonly rotation: Quaternion;

  constructor(
    readonly body: RigidBody,
    { position, rotation }: Pose,
    private secondsLeft: number,
  ) {
    this.position = new Vector(...position);
    this.rotation = new Quaternion(...rotation).normalize();
  }

  update(seconds: number): boolean {
    const { position, quaternion, velocity, angularVelocity } = this.body;
    this.position.vsub(position, velocity);
    turnBetween(quaternion, this.rotation, angularVelocity);
    // A caller may repeat one pose in every step, and what rests on the body must still fall asleep.
    if (velocity.lengthSquared() + angularVelocity.lengthSquared() < 1e-12) {
      velocity.setZero();
      angularVelocity.setZero();
      return false;
    }
    const rate = 1 / Math.max(seconds, this.secondsLeft);
    velocity.scale(rate, velocity);
    angularVelocity.scale(rate, angularVelocity);
    this.secondsLeft -= seconds;
    return true;
  }
}

/** Pulls a dynamic body toward a point with a limited force, so that whatever is in the way stops it. */
export class Drag implements Motor {
  private readonly point: Vector;
  private readonly rotation: Quaternion | undefined;

  constructor(
    readonly body: RigidBody,
    point: Vec3,
    rotation?: Quat,
  ) {
    this.point = new Vector(...point);
    this.rotation = rotation && new Quaternion(...rotation).normalize();
  }

  update(seconds: number, gravity: Vector): boolean {
    const { body, rotation } = this;
    const { force, angularVelocity } = body;
    body.wakeUp();
    this.point.vsub(body.position, wanted);
    const distance = wanted.normalize();
    // No faster than it can brake from, so that it doesn't overshoot.
    const speed = Math.min(DRAG.rate * distance, Math.sqrt(DRAG.acceleration * distance), DRAG.speed);
    wanted.scale(speed, wanted).vsub(body.velocity, wanted);
    const acceleration = Math.min(wanted.normalize() / seconds, DRAG.acceleration);
    force.addScaledVector(acceleration * body.mass, wanted, force);
    force.addScaledVector(-body.mass, gravity, force);

    if (rotation) turnBetween(body.quaternion, rotation, wanted);
    else wanted.setZero();
    wanted.scale(DRAG.turnRate, wanted);
    const share = Math.min(1, (rotation ? 4 * DRAG.turnRate : DRAG.spinDamping) * seconds);
    angularVelocity.lerp(wanted, share, angularVelocity);
    return true;
  }
}

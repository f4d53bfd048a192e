import { Body, type Vec3 as Vector } from 'cannon-es';
import { pow, square } from '../../portable-math';
import { MAX_SPEED, MAX_SPIN } from '../../settings';
import type { RigidBody } from '../body';
import { doubles, reserve } from '../buffers';
import { STATE } from '../layout';

const { SPIN, INV_MASS, INV_INERTIA, CHANGED_AT, TOLERANCE, INITIAL, DEVIATION, STATE_SIZE } = STATE;
/** The solver ignores a change in a body's speed below this, plus a share of that speed. */
const CONVERGED = 0.002;
const CONVERGED_SHARE = 0.05;
/** The rolling resistance of a body that touches three things. Without it, one can rock in a heap for long. */
const HEAP_RESISTANCE = 2;

/** The bodies that move in this step, with their velocities packed for the solver. It integrates them. */
export class MovingBodies {
  /** The body in slot n is at n - 1. Slot 0 stands for everything that doesn't move. */
  readonly list: RigidBody[] = [];
  count = 0;
  readonly state = doubles(8 * STATE_SIZE);
  /** The length of this step. This `0.5` and the next two are only placeholders: see `buffers.ts`. */
  seconds = 0.5;
  /** How many of the world's steps `seconds` covers: two in a calm crowd. */
  steps = 1;
  /** The last damping that was asked for and its factor for one step, which saves a power for each body. */
  private damping = 0.5;
  private dampingFactor = 0.5;

  begin(stepSeconds: number, steps = 1): void {
    const seconds = stepSeconds * steps;
    this.count = 0;
    this.steps = steps;
    if (seconds !== this.seconds) this.damping = Number.NaN;
    this.seconds = seconds;
  }

  add(body: RigidBody): void {
    this.list[this.count++] = body;
    body.slot = this.count;
    const at = body.slot * STATE_SIZE;
    if (at === this.state.length) reserve(this.state, at + STATE_SIZE);
    const { state, seconds } = this;
    const { velocity, angularVelocity, force } = body;
    const dynamic = body.type === Body.DYNAMIC;
    let speed = velocity.length();
    let spin = angularVelocity.length();
    if (dynamic && speed > MAX_SPEED) {
      velocity.scale(MAX_SPEED / speed, velocity);
      speed = MAX_SPEED;
    }
    if (dynamic && spin > MAX_SPIN) {
      angularVelocity.scale(MAX_SPIN / spin, angularVelocity);
      spin = MAX_SPIN;
    }
    state[at] = state[at + INITIAL] = velocity.x;
    state[at + 1] = state[at + INITIAL + 1] = velocity.y;
    state[at + 2] = state[at + INITIAL + 2] = velocity.z;
    state[at + SPIN] = state[at + INITIAL + SPIN] = angularVelocity.x;
    state[at + SPIN + 1] = state[at + INITIAL + SPIN + 1] = angularVelocity.y;
    state[at + SPIN + 2] = state[at + INITIAL + SPIN + 2] = angularVelocity.z;
    state[at + INV_MASS] = dynamic ? body.invMass : 0;
    state[at + INV_INERTIA] = dynamic ? body.invInertia.x : 0;
    state[at + CHANGED_AT] = 0;
    state[at + TOLERANCE] = square((CONVERGED + CONVERGED_SHARE * speed) * body.mass);
    if (!force.isZero()) speed += force.length() * body.invMass * seconds;
    body.linearSweep = speed * seconds;
    body.angularSweep = spin * seconds * body.coreRadius;
  }

  applyForces(gravity: Vector): void {
    const { list, state, seconds } = this;
    for (let index = 0, at = STATE_SIZE; index < this.count; index++, at += STATE_SIZE) {
      const body = list[index];
      if (body.type !== Body.DYNAMIC) continue;
      const { force, invMass } = body;
      if (body.angularDamping !== this.damping) {
        this.damping = body.angularDamping;
        this.dampingFactor = pow(1 - this.damping, seconds);
      }
      let keptSpin = this.dampingFactor;
      const resistance =
        (body.touches > 0 ? body.rollingResistance : 0) + (body.touches > 2 ? HEAP_RESISTANCE : 0);
      if (resistance > 0) keptSpin *= Math.max(0, 1 - (resistance * seconds) / body.angularVelocity.length());
      state[at] += (gravity.x + force.x * invMass) * seconds;
      state[at + 1] += (gravity.y + force.y * invMass) * seconds;
      state[at + 2] += (gravity.z + force.z * invMass) * seconds;
      state[at + SPIN] *= keptSpin;
      state[at + SPIN + 1] *= keptSpin;
      state[at + SPIN + 2] *= keptSpin;
      force.setZero();
      body.lastTouches = body.touches;
      body.touches = 0;
      body.struck = false;
    }
  }

  measureDeviations(): void {
    const { list, state, seconds } = this;
    for (let index = 0, at = STATE_SIZE; index < this.count; index++, at += STATE_SIZE) {
      let speed = 0;
      let spin = 0;
      for (let k = at; k < at + 3; k++) {
        speed += square(state[k] - state[k + INITIAL]);
        spin += square(state[k + SPIN] - state[k + INITIAL + SPIN]);
      }
      state[at + DEVIATION] = (Math.sqrt(speed) + Math.sqrt(spin) * list[index].coreRadius) * seconds;
    }
  }

  /** Sets each body's displacement from its solved velocity. */
  plan(): void {
    const { list, state, seconds } = this;
    for (let index = 0, at = STATE_SIZE; index < this.count; index++, at += STATE_SIZE) {
      const { displacement } = list[index];
      for (let k = 0; k < 6; k++) displacement[k] = state[at + k] * seconds;
    }
  }

  /** Moves each body by one step's share of its displacement. */
  integrate(): void {
    const { list } = this;
    const share = 1 / this.steps;
    for (let index = 0; index < this.count; index++) {
      const body = list[index];
      const { position, quaternion, displacement } = body;
      body.previousPosition.copy(position);
      body.previousQuaternion.copy(quaternion);
      const dx = displacement[0] * share;
      const dy = displacement[1] * share;
      const dz = displacement[2] * share;
      position.x += dx;
      position.y += dy;
      position.z += dz;
      const squared =
        (square(displacement[3]) + square(displacement[4]) + square(displacement[5])) * share * share;
      body.travel += Math.sqrt(dx * dx + dy * dy + dz * dz) + Math.sqrt(squared) * body.coreRadius;
      // The series for the tangent of half the angle, over the angle.
      const half = (0.5 + squared / 24 + (squared * squared) / 240) * share;
      const rx = displacement[3] * half;
      const ry = displacement[4] * half;
      const rz = displacement[5] * half;
      const { x, y, z, w } = quaternion;
      const qx = x + rx * w + ry * z - rz * y;
      const qy = y + ry * w + rz * x - rx * z;
      const qz = z + rz * w + rx * y - ry * x;
      const qw = w - rx * x - ry * y - rz * z;
      const scale = 1 / Math.sqrt(qx * qx + qy * qy + qz * qz + qw * qw);
      quaternion.x = qx * scale;
      quaternion.y = qy * scale;
      quaternion.z = qz * scale;
      quaternion.w = qw * scale;
      body.updateColliders();
    }
  }

  /** Hands the solved velocities back to the bodies. */
  storeVelocities(): void {
    const { list, state } = this;
    for (let index = 0, at = STATE_SIZE; index < this.count; index++, at += STATE_SIZE) {
      const { velocity, angularVelocity } = list[index];
      velocity.x = state[at];
      velocity.y = state[at + 1];
      velocity.z = state[at + 2];
      angularVelocity.x = state[at + SPIN];
      angularVelocity.y = state[at + SPIN + 1];
      angularVelocity.z = state[at + SPIN + 2];
    }
  }

  end(): void {
    for (let index = 0; index < this.count; index++) {
      const body = this.list[index];
      body.slot = 0;
      body.linearSweep = body.angularSweep = 0;
    }
  }
}

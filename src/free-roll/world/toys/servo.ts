import { clamp } from '../../../physics/maths';
import { STEP } from '../../../physics/settings';

export interface ServoLimits {
  speed: number;
  acceleration: number;
}

const CLOSING_RATE = 14;
const ARRIVED = 0.002;

/** One coordinate of a toy. It moves as a hand would move it: with limited speed, and no sudden start. */
export class Servo {
  velocity = 0;

  constructor(public value = 0) {}

  /** The fastest approach to `target` from which it can still stop there. */
  approachSpeed(target: number, { speed, acceleration }: ServoLimits): number {
    const gap = Math.abs(target - this.value);
    return (
      Math.sign(target - this.value) *
      Math.min(speed, Math.sqrt(1.6 * acceleration * gap), CLOSING_RATE * gap)
    );
  }

  /** Takes one step toward `target`. */
  seek(target: number, limits: ServoLimits): void {
    const most = limits.acceleration * STEP;
    if (Math.abs(target - this.value) < ARRIVED && Math.abs(this.velocity) < most) this.stopAt(target);
    else this.accelerate(clamp(this.approachSpeed(target, limits) - this.velocity, -most, most) / STEP);
  }

  /** Takes one step under an acceleration. */
  accelerate(by: number): void {
    this.velocity += by * STEP;
    this.value += this.velocity * STEP;
  }

  stopAt(value: number): void {
    this.value = value;
    this.velocity = 0;
  }
}

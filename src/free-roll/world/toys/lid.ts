import { clamp } from '../../../physics/maths';
import { Servo } from './servo';

const SHUT = Math.PI;
/** Gravity's angular acceleration when the lid is level. */
const WEIGHT = 10;
const HAND = { speed: 6.5, acceleration: 18 };
/** Let go faster than this, toward the bin, it slams. */
const SHOVE = 2;
/** A slam speeds up all the way, so the dice stay pressed to the lid until it stops. */
const SLAM = { speed: 6.5, acceleration: 9 };
const OPENING = { speed: 3.6, acceleration: 14 };
const REBOUND = 0.16;
/** At the first overlap something is caught under the lid, and stops it. It then eases off, to the second. */
const CAUGHT = 0.1;
const RESTING = 0.02;
/** The angle by which it gives way in a step, for each unit of overlap. */
const GIVE = 0.04;
/** It can catch something only this near to either end of its swing. */
const NEAR_END = 1;

/** The lid's swing about its hinge: 0 is open, and π is shut. Left alone, it falls to the nearer end. */
export class Lid {
  private readonly servo = new Servo();
  private heldAt: number | null = null;
  private swingTo: number | null = null;
  /** The way that it was turning when something stopped it, for as long as it lies on that thing. */
  private propped: 1 | -1 | null = null;

  constructor(private readonly bang: (force: number) => void) {}

  get angle(): number {
    return this.servo.value;
  }

  get isShut(): boolean {
    return (this.swingTo ?? this.angle) > SHUT / 2;
  }

  /** Whether it is as far open as it will go. A die that is caught under it props it up. */
  get isDown(): boolean {
    const hasStopped = this.servo.velocity === 0 && !this.isSwinging;
    return !this.isShut && (this.angle < 0.05 || (this.angle < NEAR_END && hasStopped));
  }

  get isSwinging(): boolean {
    return this.swingTo !== null;
  }

  hold(angle: number | null): void {
    this.propped = null;
    this.heldAt = angle === null ? null : clamp(angle, 0, SHUT);
    this.swingTo = angle === null && this.servo.velocity > SHOVE ? SHUT : null;
  }

  swing(shut: boolean): void {
    this.heldAt = this.propped = null;
    this.swingTo = shut ? SHUT : 0;
  }

  restore(angle: number): void {
    this.hold(null);
    this.servo.stopAt(clamp(angle, 0, SHUT));
  }

  /** `overlap` measures how hard anything that touches the lid is being crushed, from either side.
   * While `mustWait`, it opens no farther than where it would begin to catch things. */
  step(overlap: () => number, mustWait: boolean): void {
    const { servo, heldAt, swingTo } = this;
    const from = servo.value;
    if (this.propped !== null) {
      const depth = overlap();
      if (depth > RESTING) servo.stopAt(from - this.propped * GIVE * Math.min(depth, 0.5));
      if (depth > 0) return;
      this.propped = null;
    }
    if (heldAt !== null) servo.seek(heldAt, HAND);
    else if (swingTo === SHUT) servo.accelerate(servo.velocity < SLAM.speed ? SLAM.acceleration : 0);
    else if (swingTo === 0) servo.seek(mustWait ? Math.min(from, NEAR_END / 2) : 0, OPENING);
    else if ((from > 0 && from < SHUT) || servo.velocity !== 0) servo.accelerate(-WEIGHT * Math.cos(from));
    if (swingTo === 0 && servo.value < 0.12) this.swingTo = null;

    const { value, velocity } = servo;
    const isLanding = velocity > 0 ? value > SHUT - NEAR_END : velocity < 0 && value < NEAR_END;
    if (value < 0 || value > SHUT) this.strike(clamp(value, 0, SHUT), REBOUND);
    else if (isLanding && overlap() > CAUGHT) {
      this.propped = velocity > 0 ? 1 : -1;
      this.strike(from, 0);
    }
  }

  private strike(angle: number, rebound: number): void {
    const { velocity } = this.servo;
    this.servo.stopAt(angle);
    this.swingTo = null;
    if (Math.abs(velocity) < 0.8) return;
    this.bang(Math.min(1, Math.abs(velocity) / SLAM.speed));
    this.servo.velocity = -velocity * rebound;
  }
}

import { clamp } from '../../../physics/maths';
import { GRAVITY, STEP } from '../../../physics/settings';

/** Overlaps with a die under the dumpster: at which it stays on the die, stops on it, and must give way. */
const TOUCHING = 0.002;
const RESTING = 0.015;
export const CRUSHING = 0.07;
const HIGHEST = 4;
const SPEED = { climbing: 10, falling: 6, easing: 0.6, sinking: 3 };
/** How far it eases back off a die that it has landed on, which would otherwise creep out for many seconds. */
const MOST_EASING = 0.2;

/** How high the dumpster rides on what it has fallen on. Nothing can stop a kinematic body, so it stops itself. */
export class Lift {
  value = 0;
  private fallSpeed = 0;
  private easingLeft = 0;

  restore(height: number): void {
    this.value = clamp(height, 0, HIGHEST);
    this.fallSpeed = this.easingLeft = 0;
  }

  /** Presses down on dice that are being squeezed out, as far as it can without crushing them. */
  sink(overlap: number): void {
    this.easingLeft = MOST_EASING;
    if (overlap < CRUSHING) this.value = Math.max(0, this.value - SPEED.sinking * STEP);
  }

  /** `overlap` is that of whatever is under it, and `height` is where its own rim may already hold it. */
  step(overlap: number, isTurning: boolean, height: number): void {
    if (isTurning || this.fallSpeed > 0) this.easingLeft = MOST_EASING;
    if (overlap <= (this.fallSpeed === 0 ? TOUCHING : RESTING)) {
      this.fallSpeed = this.value > 0 ? Math.min(SPEED.falling, this.fallSpeed + GRAVITY * STEP) : 0;
      this.value = Math.max(0, this.value - this.fallSpeed * STEP);
      return;
    }
    this.fallSpeed = 0;
    if (isTurning && overlap > CRUSHING) this.value = Math.min(HIGHEST, height + SPEED.climbing * STEP);
    else if (!isTurning && overlap > RESTING && this.easingLeft > 0) {
      this.value += SPEED.easing * STEP;
      this.easingLeft -= SPEED.easing * STEP;
    }
  }
}

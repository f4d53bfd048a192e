/** How high the hand throws. A pointer or a key gives only a direction and a strength, or a target. */
import { GRAVITY } from '../../../physics/settings';
import type { Vec3 } from '../../../physics/types';
import type { Spot } from '../measures';
import { type Bounds, heightAlong } from './obstacles';

/** A lob peaks this far above the rim that it has to clear. */
const OVER_RIM = 2.8;
const LOOK_AHEAD_SECONDS = 0.65;
const FLAT_RISE = 0.16;
const FASTEST_AIMED = 48;
const SAMPLES = 24;

/** The velocity of a flick: nearly flat, or a lob if it is heading for one of the `bins`. */
export function flickVelocity(from: Vec3, { x, z }: Spot, bins: readonly Bounds[]): Vec3 {
  const ahead: Vec3 = [from[0] + x * LOOK_AHEAD_SECONDS, 0, from[2] + z * LOOK_AHEAD_SECONDS];
  const rim = heightAlong(from, ahead, bins, 0.3);
  const rise = rim > from[1] ? Math.sqrt(2 * GRAVITY * (rim + OVER_RIM - from[1])) : 0;
  return [x, Math.max(rise, FLAT_RISE * Math.hypot(x, z)), z];
}

/** The velocity of the flattest throw that reaches `to` over the obstacles. */
export function aimedVelocity(from: Vec3, to: Vec3, obstacles: readonly Bounds[]): Vec3 {
  const [x, y, z] = to.map((part, axis) => part - from[axis]);
  const taking = (seconds: number): Vec3 => [x / seconds, y / seconds + (GRAVITY * seconds) / 2, z / seconds];
  const clears = (seconds: number): boolean =>
    Array.from({ length: SAMPLES }, (_, sample) => (sample / SAMPLES) * seconds).every((time) => {
      const [across, up, along] = taking(seconds);
      const at: Vec3 = [from[0] + across * time, 0, from[2] + along * time];
      const top = heightAlong(at, at, obstacles, 0.9);
      return top < to[1] || from[1] + up * time - (GRAVITY * time * time) / 2 > top + 0.9;
    });
  let seconds = Math.max(0.25, Math.hypot(x, z) / FASTEST_AIMED);
  while (seconds < 1.3 && !clears(seconds)) seconds += 0.04;
  return taking(seconds);
}

/** What the videos of Free Roll and of the matches have in common. */
import { clamp, mix, smoothstep } from '../physics/maths';
import type { TurnedShot } from '../stage/camera/turned-shot';

/** One unbroken shot. The camera cuts when `name` changes, and glides when only the rest does. */
export interface Take extends TurnedShot {
  name: string;
}

const SLOW_MOTION = { speed: 0.25, before: 0.08, after: 0.22, ramp: 0.12 };

/** The speed of the clock, this many seconds after the biggest impact. Negative seconds are before it. */
export function speedAround(seconds: number): number {
  const { speed, before, after, ramp } = SLOW_MOTION;
  const outside = Math.max(-before - seconds, seconds - after);
  return mix(speed, 1, smoothstep(clamp(outside / ramp, 0, 1)));
}

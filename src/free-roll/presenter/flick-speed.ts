import type { Spot } from '../world/measures';

const FLICK_MS = 80;
/** In die sides a second. A pointer that is slower than this when it lets go sets things down. */
const SLOWEST_FLICK = 9;
/** A pointer easily moves much faster than a die should fly, so its speed is scaled, and levels off. */
const GAIN = 0.7;
const FASTEST_FLING = 62;

export interface TrailPoint extends Spot {
  /** The pointer event's time. */
  at: number;
}

/** The velocity with which a pointer that came along `trail` flings what it holds, or null if it had stopped. */
export function flingVelocity(trail: readonly TrailPoint[], releasedAt: number): Spot | null {
  const since = releasedAt - FLICK_MS;
  const next = trail.findIndex(({ at }) => at > since);
  if (next < 0) return null;
  // Where it was at `since`, so that the reading is the same however often the pointer reported.
  const [before, after, last] = [trail[Math.max(0, next - 1)], trail[next], trail[trail.length - 1]];
  const share = next === 0 ? 0 : (since - before.at) / (after.at - before.at);
  const seconds = Math.max(0.02, (releasedAt - Math.max(since, before.at)) / 1000);
  const x = (last.x - before.x - (after.x - before.x) * share) / seconds;
  const z = (last.z - before.z - (after.z - before.z) * share) / seconds;
  const speed = Math.hypot(x, z);
  if (speed < SLOWEST_FLICK) return null;
  const scale = (FASTEST_FLING * Math.tanh((GAIN * speed) / FASTEST_FLING)) / speed;
  return { x: x * scale, z: z * scale };
}

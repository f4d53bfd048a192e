/** How a drawn die moves. Each motion starts from where the die is, so nothing ever snaps. */
import { Quaternion, Vector3 } from 'three';
import { poseAt } from '../../physics/clip';
import type { Clip, Pose, Vec3 } from '../../physics/types';
import { easeOut, shareOf, smooth } from '../../presentation/tween';

export interface Placement extends Pose {
  scale: number;
}

export interface Motion {
  endsAt: number;
  at(time: number, out: Placement): void;
}

const turn = new Quaternion();
const goal = new Quaternion();
const axis = new Vector3();

export function copyOf({ position, rotation, scale }: Placement): Placement {
  return { position: [...position], rotation: [...rotation], scale };
}

export function still(placement: Placement): Motion {
  return hop(placement, placement, { start: -1, seconds: 0, height: 0 });
}

export interface Arc {
  start: number;
  seconds: number;
  height: number;
  /** Whole somersaults on the way. */
  flips?: number;
  /** Bends the path toward this point of the ground. */
  via?: { x: number; z: number };
}

export function hop(from: Placement, to: Placement, { start, seconds, height, flips = 0, via }: Arc): Motion {
  return {
    endsAt: start + seconds,
    at(time, out) {
      const share = shareOf(time, start, seconds);
      // Horizontal motion is eased and vertical is not, so that the die clears a rim before crossing it.
      const across = smooth(share);
      for (let i = 0; i < 3; i++) {
        out.position[i] = from.position[i] + (to.position[i] - from.position[i]) * (i === 1 ? share : across);
      }
      out.position[1] += 4 * height * share * (1 - share);
      if (via) {
        // A quadratic Bezier curve is the straight line plus this bulge.
        const bulge = across * (1 - across);
        out.position[0] += bulge * (2 * via.x - from.position[0] - to.position[0]);
        out.position[2] += bulge * (2 * via.z - from.position[2] - to.position[2]);
      }
      turn.fromArray(from.rotation).slerp(goal.fromArray(to.rotation), across);
      turn.premultiply(goal.setFromAxisAngle(axis.set(1, 0, 0), 2 * Math.PI * flips * across));
      turn.toArray(out.rotation);
      out.scale = from.scale + (to.scale - from.scale) * across;
    },
  };
}

const SNAP_SECONDS = 0.2;

/** After `motion`, the die is pressed down and springs back, as a slot's clips take it. */
export function snappedIn(motion: Motion): Motion {
  return {
    endsAt: motion.endsAt + SNAP_SECONDS,
    at(time, out) {
      motion.at(time, out);
      const age = shareOf(time, motion.endsAt, SNAP_SECONDS);
      const spring = Math.sin(2 * Math.PI * age) * (1 - age);
      out.position[1] -= 0.16 * spring;
      out.scale *= 1 - 0.12 * spring;
    },
  };
}

const BLEND_SECONDS = 0.18;

/** Plays a clip. The clip starts in a random orientation, so the die spins into that as it is released. */
export function thrown(from: Placement, clip: Clip, die: number, start: number): Motion {
  const first = poseAt(clip, die, 0);
  const shift = from.position.map((value, i) => value - first.position[i]);
  const twist = new Quaternion().fromArray(first.rotation).invert().multiply(goal.fromArray(from.rotation));
  return {
    endsAt: start + clip.seconds,
    at(time, out) {
      poseAt(clip, die, Math.min(time - start, clip.seconds), out);
      const left = 1 - easeOut(shareOf(time, start, BLEND_SECONDS));
      out.scale = 1 + (from.scale - 1) * left;
      if (left === 0) return;
      for (let i = 0; i < 3; i++) out.position[i] += shift[i] * left;
      turn.fromArray(out.rotation).multiply(goal.identity().slerp(twist, left)).toArray(out.rotation);
    },
  };
}

const FOLLOW_RATE = 28;
const ROLL_PER_UNIT = 1.4;

/** Follows a target that the pointer moves, rolling as it goes, so that shaking tumbles the die. */
export function carried(from: Placement, target: Vec3, start: number, rolls = true): Motion {
  const now = copyOf(from);
  let last = start;
  return {
    endsAt: Infinity,
    at(time, out) {
      const pull = 1 - Math.exp(-FOLLOW_RATE * (time - last));
      const [dx, dy, dz] = target.map((value, i) => (value - now.position[i]) * pull);
      const distance = Math.hypot(dx, dz);
      last = time;
      now.position = [now.position[0] + dx, now.position[1] + dy, now.position[2] + dz];
      now.scale += (1 - now.scale) * pull;
      if (rolls && distance > 0) {
        goal.setFromAxisAngle(axis.set(dz, 0.4 * dx, -dx).normalize(), distance * ROLL_PER_UNIT);
        turn.fromArray(now.rotation).premultiply(goal).normalize().toArray(now.rotation);
      }
      Object.assign(out, copyOf(now));
    },
  };
}

/** Turns a placement about a line along z. */
export function swing(out: Placement, pivot: { x: number; y: number }, angle: number): void {
  const [x, y] = [out.position[0] - pivot.x, out.position[1] - pivot.y];
  out.position[0] = pivot.x + x * Math.cos(angle) - y * Math.sin(angle);
  out.position[1] = pivot.y + x * Math.sin(angle) + y * Math.cos(angle);
  turn
    .fromArray(out.rotation)
    .premultiply(goal.setFromAxisAngle(axis.set(0, 0, 1), angle))
    .toArray(out.rotation);
}

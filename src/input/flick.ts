/** Reads a drag across the table as a shake or a flick. */
import type { Flick } from '../physics/types';

/** A point on the table, in die sides, and the pointer event's time. */
export interface DragPoint {
  x: number;
  z: number;
  at: number;
}

export interface Drag {
  /** False for as long as it could still be a click. */
  readonly moved: boolean;
  /** Returns whether the pointer has just reversed direction, as in a shake. */
  move(point: DragPoint): boolean;
  /** Undefined for a click, which never moved. */
  release(at: number): Flick | undefined;
}

const CLICK_DISTANCE = 0.6;
const FLICK_MS = 90;
const CURVE_MS = 200;
/** Die sides a second. */
const HARDEST_FLICK = 70;
const SHAKE_SPEED = 12;
const FULL_CURVE = Math.PI / 3;

function headingOf(from: DragPoint, to: DragPoint): number {
  return Math.atan2(to.x - from.x, from.z - to.z);
}

function distance(from: DragPoint, to: DragPoint): number {
  return Math.hypot(to.x - from.x, to.z - from.z);
}

function turnBetween(from: number, to: number): number {
  return Math.atan2(Math.sin(to - from), Math.cos(to - from));
}

export function startDrag(start: DragPoint): Drag {
  let trail = [start];
  let moved = false;
  let shakeHeading: number | undefined;

  /** Where the hand was at a moment, so that the reading is the same however often it was sampled. */
  function pointAt(at: number): DragPoint {
    const next = trail.findIndex((point) => point.at >= at);
    if (next <= 0) return next === 0 ? trail[0] : { ...trail[trail.length - 1], at };
    const [a, b] = [trail[next - 1], trail[next]];
    const share = (at - a.at) / (b.at - a.at);
    return { x: a.x + (b.x - a.x) * share, z: a.z + (b.z - a.z) * share, at };
  }

  return {
    get moved() {
      return moved;
    },
    move(point) {
      const last = trail[trail.length - 1];
      trail = [...trail.filter((_, index) => (trail[index + 1] ?? point).at > point.at - CURVE_MS), point];
      moved ||= distance(start, point) > CLICK_DISTANCE;
      if (distance(last, point) * 1000 <= SHAKE_SPEED * (point.at - last.at)) return false;
      const heading = headingOf(last, point);
      const turned = shakeHeading !== undefined && Math.abs(turnBetween(shakeHeading, heading)) > Math.PI / 2;
      if (turned || shakeHeading === undefined) shakeHeading = heading;
      return turned;
    },
    release(at) {
      if (!moved) return undefined;
      const [early, late, end] = [pointAt(at - CURVE_MS), pointAt(at - FLICK_MS), pointAt(at)];
      const speed = (distance(late, end) * 1000) / Math.max(1, end.at - late.at);
      if (speed === 0) return { heading: 0, strength: 0, curve: 0 };
      const heading = headingOf(late, end);
      const bend = distance(early, late) > 0.2 ? turnBetween(headingOf(early, late), heading) : 0;
      // Turning right round is the end of a shake or a wind-up, not a curve.
      const curve = Math.abs(bend) > 2 ? 0 : Math.max(-1, Math.min(1, bend / FULL_CURVE));
      return { heading, strength: Math.min(1, speed / HARDEST_FLICK), curve };
    },
  };
}

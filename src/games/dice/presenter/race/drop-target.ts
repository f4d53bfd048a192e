/** What a click, or letting go of a carried die, means. Points are at the height of the slots. */
import { HINGE, slotCentre, TRAY } from '../../../../physics/measures';
import type { Flick } from '../../../../physics/types';
import type { Action } from '../../protocol';
import { FACES } from '../../rules/position';

export interface Point {
  x: number;
  z: number;
}

export interface Target {
  action: Action;
  slot?: number;
}

export const TARGET_HEIGHT = HINGE.y;
/** Slots are 1.95 apart, so a die's own slot takes a drop that is well over toward a neighbour. */
const OWN_SLOT_REACH = 1.4;
/** How far into the tray each target reaches. A click needs less, as it may be meant for a die that lies there. */
const MARGIN = { drop: 1.3, click: 0.5 };
/** As `Flick.strength`. Slower than this, a release is a drop. */
export const FLICK_STRENGTH = 0.2;
const FLICK_TOLERANCE = (38 * Math.PI) / 180;
const LEFT = -Math.PI / 2;

const slotX = (face: number): number => slotCentre(0, face - 1)[0];

function targetAt({ x, z }: Point, face: number, margin: number): Target | null {
  const onShelf = z < TRAY.minZ + margin && x < TRAY.maxX + 2;
  if (onShelf && Math.abs(x - slotX(face)) < OWN_SLOT_REACH) return { action: 'dash', slot: face };
  if (x < TRAY.minX + (onShelf ? 0 : margin - MARGIN.click)) return { action: 'dump' };
  if (!onShelf) return null;
  const slot = FACES.reduce((best, other) =>
    Math.abs(slotX(other) - x) < Math.abs(slotX(best) - x) ? other : best,
  );
  return { action: 'dash', slot };
}

function flickTarget({ x, z }: Point, face: number, { heading, strength }: Flick): Target | null {
  const [toX, , toZ] = slotCentre(0, face - 1);
  const offBy = (wanted: number): number =>
    Math.abs(Math.atan2(Math.sin(heading - wanted), Math.cos(heading - wanted)));
  const [offSlot, offDumpster] = [offBy(Math.atan2(toX - x, z - toZ)), offBy(LEFT)];
  if (strength < FLICK_STRENGTH || Math.min(offSlot, offDumpster) > FLICK_TOLERANCE) return null;
  return offSlot <= offDumpster ? { action: 'dash', slot: face } : { action: 'dump' };
}

export function clickTarget(point: Point, face: number): Target | null {
  return targetAt(point, face, MARGIN.click);
}

/** Null if the die was only put down. A flick that is passing over another slot counts for where it is heading. */
export function dropTarget(point: Point, face: number, flick?: Flick): Target | null {
  const under = targetAt(point, face, MARGIN.drop);
  if (under && (under.slot ?? face) === face) return under;
  return (flick && flickTarget(point, face, flick)) ?? under;
}

/**
 * Points the camera in a game of turns. A throw's clip is known at release, so the camera can be where the
 * die will rest. Nothing here looks at a face, so a hit and a miss are filmed alike.
 */
import type { Seat } from '../../../match/rules';
import { onlookers } from '../../../match/session';
import { poseAt } from '../../../physics/clip';
import { landingTimes } from '../../../physics/landing';
import { TRAY } from '../../../physics/measures';
import { LIFT_SECONDS } from '../../../physics/rethrow';
import type { Clip } from '../../../physics/types';
import type { Tween } from '../../../presentation/tween';
import type { RuleQueries } from '../model/dice-model';
import type { Stakes } from '../model/hud-state';
import { supplyOf } from '../rules/position';
import type { DiceState, ThrownDie } from '../rules/types';
import type { PresenterContext } from './context';

const MOVE_SECONDS = 0.6;
const PULL_BACK_SECONDS = 0.4;
/** The slowed stretch of a big throw, in the clip's seconds before and after the die lands. */
const SLOWED = { before: 0.27, after: 0.06, speed: 0.36 };
const MIDDLE = { x: (TRAY.minX + TRAY.maxX) / 2, z: TRAY.minZ + 1 };

/** With reduced motion the camera cuts, where it would otherwise move. */
function move(
  { timeline, preferences }: PresenterContext,
  tween: Tween,
  goal: number,
  seconds = MOVE_SECONDS,
): void {
  tween.to(goal, timeline.time, preferences().reducedMotion ? 0 : seconds);
}

/** Closes in for a throw by someone at this screen. For any other, the dumpster stays in view. */
export function showLid(context: PresenterContext, dice: readonly ThrownDie[]): void {
  // The drain is seen only from further back.
  if (context.isDraining()) return;
  const here = onlookers(context.session);
  const closesIn = dice.some(({ seat }) => here.includes(seat)) && !context.preferences().reducedMotion;
  move(context, context.scenery.lidShot, 1);
  move(context, context.scenery.binShot, closesIn ? 0 : 1);
  move(context, context.scenery.canShot, 0);
}

/** Draws back a little, to see a dumped die go. */
export function showDumpster(context: PresenterContext): void {
  if (!context.isDraining()) move(context, context.scenery.binShot, 1, 0.5);
}

export function showFinale(context: PresenterContext): void {
  move(context, context.scenery.finale, 1, 1);
}

export function showBothLids(context: PresenterContext): void {
  if (!context.preferences().reducedMotion) move(context, context.scenery.canShot, 1, 0.4);
}

export function showTable(context: PresenterContext): void {
  const { lidShot, binShot, canShot, closeUp } = context.scenery;
  for (const tween of [lidShot, binShot, canShot, closeUp]) move(context, tween, 0);
}

export function endCloseUp(context: PresenterContext): void {
  move(context, context.scenery.closeUp, 0, PULL_BACK_SECONDS);
}

/** What hangs on this seat's throw, or null if it is an ordinary one. */
export function stakesOf(rules: RuleQueries, view: DiceState, seat: Seat): Stakes | null {
  const oneSlotLeft = view.lids.flat().filter((die) => die === null).length === 1;
  const lastDie = supplyOf(view, seat) === 1;
  if (view.rollOff || !(oneSlotLeft || lastDie)) return null;
  return { setFace: oneSlotLeft ? rules.needed(view)[0] : undefined, lastDie };
}

/**
 * Closes in on where the die will rest, and slows its last tumble. Call it at release.
 * Returns the seconds to wait afterwards, with which a page that has reduced motion keeps step with other pages.
 */
export function filmBigThrow(context: PresenterContext, clip: Clip): number {
  const { scenery, timeline, session } = context;
  const slowedSeconds = SLOWED.before + SLOWED.after;
  if (context.preferences().reducedMotion) return session.shared ? slowedSeconds * (1 / SLOWED.speed - 1) : 0;
  const [landsAt] = landingTimes(clip);
  const [x, , z] = poseAt(clip, 0, clip.seconds).position;
  const rethrow = clip.rethrows.at(-1);
  const releasedAt = rethrow ? rethrow.time + LIFT_SECONDS : 0;
  timeline.later(releasedAt, () => {
    const seconds = Math.max(0.45, landsAt - releasedAt - 0.05);
    // The close-up starts out aimed at the middle, so that the die stays in view on its way.
    move(context, scenery.focusX, MIDDLE.x, 0);
    move(context, scenery.focusZ, MIDDLE.z, 0);
    move(context, scenery.focusX, x, seconds);
    move(context, scenery.focusZ, z, seconds);
    move(context, scenery.closeUp, 1, seconds);
  });
  const { speed } = timeline;
  const slowsAt = Math.max(0, Math.min(landsAt + SLOWED.after, clip.seconds) - slowedSeconds);
  timeline.later(slowsAt, () => timeline.setSpeed(speed * SLOWED.speed));
  timeline.later(slowsAt + slowedSeconds, () => timeline.setSpeed(speed));
  return 0;
}

/** A throw, from the hand to rest. Nothing here shows a face before its die has stopped. */

import type { Seat } from '../../../match/rules';
import { poseAt } from '../../../physics/clip';
import { LIFT_SECONDS } from '../../../physics/rethrow';
import { impactsAndSlides } from '../../../physics/sliding';
import type { Clip, Rethrow, Vec3 } from '../../../physics/types';
import type { Script } from '../../../presentation/timeline';
import { rethrown } from '../model/captions';
import { say, tellFaces, tellRolling } from '../model/dice-model';
import { colourToThrow } from '../rules/position';
import type { DiceState, ThrownDie } from '../rules/types';
import type { PresenterContext } from './context';
import { FETCH_SECONDS } from './pieces/paws';

/** Lifts a die for each thrower, and offers one to the first of them who plays at this page. */
export function liftDice(context: PresenterContext, view: DiceState, throwers: Seat[]): void {
  const { sprites, session, chosenColours } = context;
  const colourOf = (seat: Seat): number =>
    colourToThrow(view, seat, view.rollOff ? seat : chosenColours[seat]);
  if (throwers.some((seat) => sprites.inPlay[seat]?.origin !== colourOf(seat))) context.playCue('lift');
  for (const [lane, seat] of throwers.entries()) sprites.pickUp(seat, colourOf(seat), lane, throwers.length);
  const seat = throwers.find((thrower) => session.seats.includes(thrower));
  context.hud.setState({ throwers, hand: seat === undefined ? null : { seat, colour: colourOf(seat) } });
}

/** Tells the players why a seat's die is being thrown again. */
type ExplainRethrow = (seat: Seat, reason: Rethrow['reason']) => void;

/** Each die that is thrown again is picked up by its owner's paw. */
function showRethrows(
  { timeline, paws }: PresenterContext,
  dice: ThrownDie[],
  clip: Clip,
  explain: ExplainRethrow,
): void {
  const start = timeline.time;
  for (const { time, die, reason } of clip.rethrows) {
    const { seat } = dice[die];
    timeline.later(Math.max(0, time - FETCH_SECONDS), () => {
      const dieAt = (now: number): Vec3 => poseAt(clip, die, now - start).position;
      paws.carry(seat, { dieAt, from: start + time, until: start + time + LIFT_SECONDS });
      explain(seat, reason);
    });
  }
}

/** Starts the dice on their clip, with its sounds. It doesn't wait for them. */
export function startTumble(
  context: PresenterContext,
  dice: ThrownDie[],
  clip: Clip,
  explain: ExplainRethrow,
): void {
  const { sprites, timeline } = context;
  const thrown = dice.map(({ seat, colour }, lane) => {
    sprites.pickUp(seat, colour, lane, dice.length);
    return sprites.throw(seat, clip, lane).motion;
  });
  const thrownSprites = dice.map(({ seat }) => sprites.inPlay[seat]);
  context.playCue('throw');
  for (const impact of impactsAndSlides(clip)) {
    // In a scramble a die may be snatched up before its clip ends.
    const isRolling = (): boolean => thrownSprites[impact.die]?.motion === thrown[impact.die];
    timeline.later(impact.time, () => isRolling() && context.playImpact(impact));
  }
  showRethrows(context, dice, clip, explain);
}

/** Plays a throw to its end, and then shows its faces. */
export function* tumble(context: PresenterContext, dice: ThrownDie[], clip: Clip): Script {
  tellRolling(context, dice);
  startTumble(context, dice, clip, (seat, reason) => say(context, rethrown(reason, context.names[seat])));
  yield clip.seconds;
  tellFaces(context, dice);
}

/** A throw, from the hand to rest. Nothing here shows a face before its die has stopped. */
import type { Seat } from '../../../match/rules';
import type { Clip } from '../../../physics/types';
import type { Script } from '../../../presentation/timeline';
import { colourToThrow } from '../rules/position';
import type { DiceState, ThrownDie } from '../rules/types';
import { RETHROWN } from './captions';
import { type PresenterContext, say, updateSeat } from './context';

/** Lifts a die for each thrower, and offers one to the first of them who plays at this page. */
export function liftDice(context: PresenterContext, view: DiceState, throwers: Seat[]): void {
  const { sprites, session, chosenColours } = context;
  const colourOf = (seat: Seat): number =>
    colourToThrow(view, seat, view.rollOff ? seat : chosenColours[seat]);
  for (const [lane, seat] of throwers.entries()) sprites.pickUp(seat, colourOf(seat), lane, throwers.length);
  const seat = throwers.find((thrower) => session.seats.includes(thrower));
  context.hud.setState({ throwers, hand: seat === undefined ? null : { seat, colour: colourOf(seat) } });
}

/** Starts the dice on their clip, with its sounds. It doesn't wait for them. */
export function startTumble(context: PresenterContext, dice: ThrownDie[], clip: Clip): void {
  const { sprites, hud, timeline } = context;
  const thrown = dice.map(({ seat, colour }, lane) => {
    sprites.pickUp(seat, colour, lane, dice.length);
    updateSeat(context, seat, { face: null });
    return sprites.throw(seat, clip, lane).motion;
  });
  const thrownSprites = dice.map(({ seat }) => sprites.inPlay[seat]);
  hud.setState({ phase: 'tumble', throwers: dice.map((die) => die.seat), hand: null });
  context.playCue('throw');
  for (const impact of clip.impacts) {
    // In a scramble a die may be snatched up before its clip ends.
    const isRolling = (): boolean => thrownSprites[impact.die]?.motion === thrown[impact.die];
    timeline.later(impact.time, () => isRolling() && context.playImpact(impact));
  }
  for (const { time, reason } of clip.rethrows) timeline.later(time, () => say(context, RETHROWN[reason]));
}

/** Plays a throw to its end, and then shows its faces. */
export function* tumble(context: PresenterContext, dice: ThrownDie[], clip: Clip): Script {
  startTumble(context, dice, clip);
  yield clip.seconds;
  for (const { seat, face } of dice) updateSeat(context, seat, { face });
}

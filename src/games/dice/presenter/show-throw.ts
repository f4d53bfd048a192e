/** A throw, from the hand to rest. Nothing here shows a face before its die has stopped. */
import type { Seat } from '../../../match/rules';
import type { Clip } from '../../../physics/types';
import type { Script } from '../../../presentation/timeline';
import { colourToThrow, freeFaces } from '../rules/position';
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

/** Moves the camera `closeness` (0 to 1) of the way in, if this throw could win a set. */
export function leanInForSet(context: PresenterContext, dice: ThrownDie[], closeness: number): void {
  const { rules, session, scenery, timeline } = context;
  const { view } = context.hud.getState();
  const emptySlots = view.lids.flat().filter((die) => die === null).length;
  const couldWinSet = emptySlots === 1 && rules.needed(view).length === freeFaces(view).length;
  // Not for rivals' throws too, or the camera would move in and out for much of the game.
  const ours = session.seats.length === 0 || dice.some(({ seat }) => session.seats.includes(seat));
  if (ours && couldWinSet && !context.preferences().reducedMotion)
    scenery.lean.to(closeness, timeline.time, 0.7);
}

export function* tumble(context: PresenterContext, dice: ThrownDie[], clip: Clip): Script {
  const { sprites, hud } = context;
  for (const [lane, { seat, colour }] of dice.entries()) {
    sprites.pickUp(seat, colour, lane, dice.length);
    sprites.throw(seat, clip, lane);
    updateSeat(context, seat, { face: null, note: null });
  }
  hud.setState({ phase: 'tumble', throwers: dice.map((die) => die.seat), hand: null });
  context.playCue('throw');

  const moments = [
    ...clip.impacts.map((impact) => ({ time: impact.time, run: () => context.playImpact(impact) })),
    ...clip.rethrows.map(({ time, reason }) => ({ time, run: () => say(context, RETHROWN[reason]) })),
  ].sort((a, b) => a.time - b.time);
  let played = 0;
  for (const { time, run } of moments) {
    yield time - played;
    played = time;
    run();
  }
  yield Math.max(0, clip.seconds - played);
  for (const { seat, face } of dice) updateSeat(context, seat, { face });
}

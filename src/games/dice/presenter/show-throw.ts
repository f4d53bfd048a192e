/** From the hand to rest. Nothing here shows a face before its die has stopped. */

import type { Seat } from '../../../match/rules';
import type { Clip } from '../../../physics/types';
import type { Script } from '../../../presentation/timeline';
import { colourToThrow, freeFaces } from '../rules/position';
import type { DiceState, ThrownDie } from '../rules/types';
import { RETHROWN } from './captions';
import { type Show, say, showSeat } from './context';

/** Lifts a die for each thrower, and offers this page's to the person. */
export function liftDice(show: Show, view: DiceState, throwers: Seat[]): void {
  const { cast, session, wishes } = show;
  const colourOf = (seat: Seat): number => colourToThrow(view, seat, view.rollOff ? seat : wishes[seat]);
  for (const [lane, seat] of throwers.entries()) cast.pickUp(seat, colourOf(seat), lane, throwers.length);
  const seat = throwers.find((thrower) => session.seats.includes(thrower));
  show.shown.setState({ throwers, hand: seat === undefined ? null : { seat, colour: colourOf(seat) } });
}

function couldWinSet({ rules }: Show, view: DiceState): boolean {
  const empty = view.lids.flat().filter((die) => die === null).length;
  return empty === 1 && rules.needed(view).length === freeFaces(view).length;
}

export function* tumble(show: Show, dice: ThrownDie[], clip: Clip): Script {
  const { cast, scenery, shown, timeline } = show;
  const throwers = dice.map((die) => die.seat);
  for (const [lane, { seat, colour }] of dice.entries()) {
    cast.pickUp(seat, colour, lane, dice.length);
    cast.throw(seat, clip, lane);
  }
  shown.setState(({ seats }) => ({
    phase: 'tumble',
    throwers,
    hand: null,
    timer: null,
    count: null,
    seats: seats.map((seat, index) =>
      throwers.includes(index) || show.realTime ? { face: null, note: null, locked: false } : seat,
    ),
  }));
  const { view } = shown.getState();
  // Not on every rival's throw too, or the camera would pump in and out for much of the game.
  const ours = show.session.seats.length === 0 || throwers.some((seat) => show.session.seats.includes(seat));
  if (ours && couldWinSet(show, view) && !show.preferences().reducedMotion) {
    // In a race the dumpster must stay where a pointer expects it.
    scenery.lean.to(show.realTime ? 0.4 : 1, timeline.time, 0.7);
  }
  show.play('throw');

  const moments = [
    ...clip.impacts.map((impact) => ({ time: impact.time, run: () => show.hear(impact) })),
    ...clip.rethrows.map(({ time, reason }) => ({ time, run: () => say(show, RETHROWN[reason]) })),
  ].sort((a, b) => a.time - b.time);
  let played = 0;
  for (const { time, run } of moments) {
    yield time - played;
    played = time;
    run();
  }
  yield Math.max(0, clip.seconds - played);

  for (const { seat, face } of dice) showSeat(show, seat, { face });
}

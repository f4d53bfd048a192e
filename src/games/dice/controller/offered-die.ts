/** The die that a flick on a controller would throw. */
import type { Seat } from '../../../match/rules';
import { randomGesture } from '../../../physics/gesture';
import type { Random } from '../../../physics/random';
import type { Flick } from '../../../physics/types';
import type { DiceModel } from '../model/dice-model';
import type { ThrowInput } from '../protocol';
import { colourToThrow } from '../rules/position';
import type { DieColour } from '../rules/types';

/** Returns whether this page's seat is one of the throwers. */
export function offerDie({ hud, session }: DiceModel, throwers: Seat[], colour?: DieColour): boolean {
  const seat = throwers.find((each) => session.seats.includes(each));
  const hand = seat === undefined ? null : { seat, colour: colourToThrow(hud.getState().view, seat, colour) };
  hud.setState({ throwers, hand });
  return hand !== null;
}

/** Returns whether there was a die to throw. With no flick, it gets a random throw. */
export function throwOffered(
  { hud }: DiceModel,
  match: { send(input: ThrowInput): void },
  random: Random,
  flick?: Flick,
): boolean {
  const { hand, throwers } = hud.getState();
  if (!hand) return false;
  hud.setState({ hand: null });
  const gesture = { ...randomGesture(random, throwers.indexOf(hand.seat), throwers.length), ...flick };
  match.send({ type: 'throw', ...hand, gesture });
  return true;
}

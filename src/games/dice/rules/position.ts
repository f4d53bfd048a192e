/** Questions about a position. Nothing here changes one. */
import { allSeats, type Seat } from '../../../match/rules';
import type { DiceState, DieColour } from './types';

export const FACES = [1, 2, 3, 4, 5, 6];

export function supplyOf(state: DiceState, seat: Seat): number {
  return state.supplies[seat].reduce((sum, count) => sum + count, 0);
}

/** The dice that a penalty may take. In a round, a seat keeps one for each volley that is still to come. */
export function spareDiceOf(state: DiceState, seat: Seat): number {
  return supplyOf(state, seat) - (state.round ? state.round.volleys - state.volleys : 0);
}

export function seatsOf(state: DiceState): Seat[] {
  return allSeats(state.supplies.length);
}

export function seatsWithDice(state: DiceState): Seat[] {
  return seatsOf(state).filter((seat) => supplyOf(state, seat) > 0);
}

/** Who throws next, in a game by turns. */
export function nextThrowers({ rollOff, turn }: DiceState): Seat[] {
  return rollOff ?? (turn === null ? [] : [turn]);
}

export function holders(state: DiceState): Seat[] {
  return seatsOf(state).filter((seat) => state.held[seat] !== null);
}

/** A seat whose last die is still in play is not out yet. */
export function isOut(state: DiceState, seat: Seat): boolean {
  return (
    !state.round && supplyOf(state, seat) === 0 && !state.held[seat] && !state.volley?.seats.includes(seat)
  );
}

/** The first lid on which the face's slot is free, or -1. */
export function lidFor(state: DiceState, face: number): number {
  return state.lids.findIndex((lid) => lid[face - 1] === null);
}

export function freeFaces(state: DiceState): number[] {
  return FACES.filter((face) => lidFor(state, face) >= 0);
}

export function holdsFittingDie(state: DiceState, seat: Seat): boolean {
  const die = state.held[seat];
  return die !== null && lidFor(state, die.face) >= 0;
}

export function placedBy(state: DiceState, seat: Seat): number {
  return state.lids.flat().filter((die) => die?.seat === seat).length;
}

export function mostOnLids(state: DiceState, seats: Seat[]): Seat[] {
  const most = Math.max(...seats.map((seat) => placedBy(state, seat)));
  return seats.filter((seat) => placedBy(state, seat) === most);
}

/** The preferred colour if the seat has such a die, or else its own colour, or else any that it has. */
export function colourToThrow(state: DiceState, seat: Seat, preferred?: DieColour): DieColour {
  const supply = state.supplies[seat];
  if (preferred !== undefined && supply[preferred] > 0) return preferred;
  return supply[seat] > 0 ? seat : supply.findIndex((count) => count > 0);
}

import type { Conditions } from '../../../match/game';
import type { Seat } from '../../../match/rules';
import type { Gesture } from '../../../physics/types';
import { seatsOf } from '../rules/position';
import type { DiceState } from '../rules/types';
import type { Thrown } from './thrower';

/** Throws a die for each of `seats` in one world. `bySeat` has null for every other seat. */
export function throwTogether(
  { thrower, random, state }: Conditions & { state: DiceState },
  seats: Seat[],
  gestureOf: (seat: Seat) => Gesture | undefined,
): Thrown & { bySeat: (number | null)[] } {
  const thrown = thrower(seats.map(gestureOf), random);
  return { ...thrown, bySeat: seatsOf(state).map((seat) => thrown.faces[seats.indexOf(seat)] ?? null) };
}

import { seatsOf } from '../../games/dice/position';
import type { DiceState } from '../../games/dice/types';
import type { Seat } from '../../games/rules';
import type { Gesture } from '../../physics/types';
import type { Conditions } from '../kit';
import type { Thrown } from '../thrower';

/** Throws a die for each of `seats` in one world. `bySeat` has null for every other seat. */
export function throwTogether(
  { thrower, random, state }: Conditions & { state: DiceState },
  seats: Seat[],
  gestureOf: (seat: Seat) => Gesture | undefined,
): Thrown & { bySeat: (number | null)[] } {
  const thrown = thrower(seats.map(gestureOf), random);
  return { ...thrown, bySeat: seatsOf(state).map((seat) => thrown.faces[seats.indexOf(seat)] ?? null) };
}

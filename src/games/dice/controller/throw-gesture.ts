import type { Seat } from '../../../match/rules';
import { randomGesture } from '../../../physics/gesture';
import type { Random } from '../../../physics/random';
import type { Flick, Gesture } from '../../../physics/types';

/** The die starts from the seat's own lane, as on the 3D table. With no flick, the throw is a random one. */
export function gestureFor(random: Random, seat: Seat, throwers: Seat[], flick?: Flick): Gesture {
  return { ...randomGesture(random, throwers.indexOf(seat), throwers.length), ...flick };
}

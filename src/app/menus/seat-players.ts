/** Seats players from their profiles. Each function is pure, and is given the profiles under their distinct names. */

import { COLOURS } from '../../match/colours';
import { freeColour, hasDefaultName, type SeatSetup } from '../../match/seat';
import { isVisibleName } from '../../match/visible-name';
import type { SeatWithKeys } from '../../storage/controls';
import { identifySeats, type Player, sameName } from '../../storage/players';

export function seatOf({ id, name, colour, finish, headStartMs, oneKey }: Player): SeatSetup {
  return { name, colour, finish, player: id, headStartMs, oneKey };
}

/** The player brings their colour. A bot that had it takes another, but a person keeps it. */
export function withPlayer(seats: readonly SeatSetup[], index: number, player: Player): SeatSetup[] {
  const wearer = seats.findIndex((seat, each) => each !== index && seat.colour === player.colour);
  const vacated = seats[index].colour;
  if (wearer >= 0 && !seats[wearer].bot) return seats.with(index, { ...seatOf(player), colour: vacated });
  return seats
    .with(index, seatOf(player))
    .map((seat, each) => (each === wearer ? { ...seat, colour: vacated } : seat));
}

/** Someone new gets neither the aids nor the finish of the player who had the seat. */
function newcomerIn({ name, colour }: SeatSetup): SeatSetup {
  return { name, colour };
}

/** Stored seats as their players are now. A player whose profile is gone is seated as a new one. */
export function refreshSeats(stored: readonly SeatSetup[], profiles: readonly Player[]): SeatSetup[] {
  return identifySeats(stored, profiles).reduce<SeatSetup[]>(
    (seats, { player, bot }, index) => {
      const profile = bot ? undefined : profiles.find(({ id }) => id === player);
      if (profile) return withPlayer(seats, index, profile);
      return !bot && stored[index].player
        ? seats.with(index, newcomerIn(seats[index]))
        : seats.with(index, { ...seats[index], player: undefined });
    },
    [...stored],
  );
}

/**
 * A name that is typed over a seat says who sits there: the player of that name, or else a new one. It renames
 * only a main player who has not had a name of their own, so nobody's wins pass to the next person in their seat.
 */
export function withTypedName(
  seats: readonly SeatWithKeys[],
  index: number,
  profiles: readonly Player[],
  mainId: string | undefined,
): SeatWithKeys[] {
  const { name: typed, colour } = seats[index];
  const seat = { ...seats[index], name: isVisibleName(typed) ? typed.trim() : COLOURS[colour].name };
  const current = profiles.find(({ id }) => id === seat.player);
  if (seat.bot || (current && sameName(current.name, seat.name))) return seats.with(index, seat);
  const named = profiles.find(
    ({ id, name }) => sameName(name, seat.name) && seats.every(({ player }) => player !== id),
  );
  // A new seat that still has its colour's name keeps the finish and the aids that were chosen for it.
  if (named && !current && hasDefaultName(seat)) return seats.with(index, { ...seat, player: named.id });
  if (named)
    return withPlayer(seats, index, named).map((each, at) =>
      at === index ? { ...each, keys: seat.keys } : each,
    );
  const renames = current !== undefined && current.id === mainId && hasDefaultName(current);
  return seats.with(index, renames || !seat.player ? seat : newcomerIn(seat));
}

export function withNewPlayer(seats: readonly SeatSetup[], index: number): SeatSetup[] {
  const others = seats.toSpliced(index, 1).map(({ colour }) => colour);
  const colour = others.includes(seats[index].colour) ? freeColour(others) : seats[index].colour;
  return seats.with(index, { name: COLOURS[colour].name, colour });
}

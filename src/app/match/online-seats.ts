import type { Seat } from '../../match/rules';
import { hasDefaultName, type SeatSetup } from '../../match/seat';
import { mainPlayer, players } from '../../storage/browser';
import { guestId } from '../../storage/players';
import { namedPlayers } from '../../ui/use-players';

/** The profile of someone who sits in a room under this name. */
function profileFor(seat: SeatSetup): string {
  const main = mainPlayer();
  if (main.name === seat.name) return main.id;
  const known = namedPlayers().find(({ name }) => name === seat.name);
  if (known) return known.id;
  if (!hasDefaultName(main)) return players.add(seat).id;
  // A newcomer has given their name for the first time.
  players.update(main.id, { name: seat.name });
  return main.id;
}

/** Ties the seats that were played from this page to its profiles, and keeps everyone else apart from them. */
export function playedOnline(seats: readonly SeatSetup[], ownSeats: readonly Seat[]): SeatSetup[] {
  return seats.map((seat, index) => {
    if (seat.bot) return seat;
    return { ...seat, player: ownSeats.includes(index) ? profileFor(seat) : guestId(seat.name) };
  });
}

/** Ties the seats of an online match to this browser's players. */
import type { Seat } from '../../../match/rules';
import { hasDefaultName, type SeatSetup } from '../../../match/seat';
import type { PersonView } from '../../../net/server-messages';
import { mainPlayer, players } from '../../../storage/browser';
import { guestId, type Player, sameName } from '../../../storage/players';
import { namedPlayers } from '../../../ui/use-players';

/** The profile of whoever joins a room under this name. A newcomer who has not named theirs yet has the main one. */
export function profileOf(name: string): Player | undefined {
  const main = mainPlayer();
  const named = [main, ...namedPlayers()].find((player) => sameName(player.name, name));
  return named ?? (hasDefaultName(main) ? main : undefined);
}

function claimProfile(seat: SeatSetup): string {
  const profile = profileOf(seat.name);
  if (!profile) return players.add(seat).id;
  // A newcomer has given their name for the first time.
  if (!sameName(profile.name, seat.name)) players.update(profile.id, { name: seat.name });
  return profile.id;
}

/** A room calls a second Ben "Ben 2", but in his own browser he is still Ben. */
export function askedNameOf({ name, askedName = name }: Pick<PersonView, 'name' | 'askedName'>): string {
  return askedName;
}

/** Gives each seat that was played from this page one of its profiles, and keeps everyone else apart from them. */
export function playedOnline(
  seats: readonly SeatSetup[],
  ownSeats: readonly Seat[],
  people: readonly PersonView[],
): SeatSetup[] {
  return seats.map((seat, index) => {
    if (seat.bot) return seat;
    if (!ownSeats.includes(index)) return { ...seat, player: guestId(seat.name) };
    const name = askedNameOf(people.find((person) => person.name === seat.name) ?? seat);
    // Two Bens at one keyboard are two players.
    const isShared = ownSeats.some((own) => own !== index && sameName(seats[own].name, name));
    return { ...seat, player: claimProfile(isShared ? seat : { ...seat, name }) };
  });
}

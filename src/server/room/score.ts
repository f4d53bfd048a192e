/** The evening's score in a room: each person's wins and each bot's, through every change of game and seat. */
import type { Outcome, Seat } from '../../match/rules';
import type { SavedMatch } from '../match/online-match';
import { findPerson, type Lobby, type Person } from './lobby';

/** The seat's person, unless a bot has had the seat from the start or has been given it for good. */
export function personIn(lobby: Lobby, { players, record }: SavedMatch, seat: Seat): Person | undefined {
  return record.seats[seat].bot ? undefined : findPerson(lobby, players[seat]);
}

/** The wins of each seat of a match. */
export function scoreOf(lobby: Lobby, match: SavedMatch): number[] {
  return match.record.seats.map(
    ({ name, bot }, seat) => (bot ? lobby.botWins?.[name] : personIn(lobby, match, seat)?.wins) ?? 0,
  );
}

export function addWins(lobby: Lobby, match: SavedMatch, { winners }: Outcome): void {
  const score = scoreOf(lobby, match);
  for (const seat of winners) {
    const person = personIn(lobby, match, seat);
    if (person) person.wins = score[seat] + 1;
    else lobby.botWins = { ...lobby.botWins, [match.record.seats[seat].name]: score[seat] + 1 };
  }
}

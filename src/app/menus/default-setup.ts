import { GAMES, isGameId } from '../../games/definitions';
import { defaultOptions } from '../../match/options';
import type { MatchSetup } from '../../match/record';
import { newBot, newPerson, type SeatSetup } from '../../match/seat';
import { settings } from '../../storage/browser';

/** Keeps the people in `from`, and adds or drops bots until the game has its default number of seats. */
export function defaultSetup(game: string, from: readonly SeatSetup[] = [newPerson([])]): MatchSetup {
  const size = GAMES[game].seats.default;
  const seats = [...from];
  while (seats.length > size && seats.some((seat) => seat.bot)) {
    seats.splice(
      seats.findLastIndex((seat) => seat.bot),
      1,
    );
  }
  while (seats.length < size) seats.push(newBot(seats));
  return { game, seats, options: defaultOptions(GAMES[game].options) };
}

/** If the player has changed the number of seats, it is kept where the new game allows. */
export function switchGame({ game: from, seats }: MatchSetup, game: string): MatchSetup {
  const keeps = seats.length !== GAMES[from].seats.default && seats.length >= GAMES[game].seats.min;
  return keeps ? { game, seats, options: defaultOptions(GAMES[game].options) } : defaultSetup(game, seats);
}

/** The set-up that was last started, unless it is of a game that only a newer version has. */
export function lastSetup(): MatchSetup | null {
  const last = settings.store.getState().lastSetup;
  return last && isGameId(last.game) ? last : null;
}

/** One person against bots. They keep the name and colour of the first person in the last set-up. */
export function soloSetup(game: string): MatchSetup {
  const person = lastSetup()?.seats.find((seat) => !seat.bot);
  return defaultSetup(game, person && [person]);
}

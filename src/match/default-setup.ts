/** Who sits at a table, before anyone has said otherwise. */

import { GAMES, type GameId, usualOptions } from '../games/definitions';
import { COLOUR_IDS, COLOURS } from './colours';
import type { MatchSetup, SeatSetup } from './record';

const BOT_NAMES = ['Rusty', 'Scraps', 'Bolts', 'Sprocket', 'Gasket', 'Tinny'];

export function newPerson(others: readonly SeatSetup[]): SeatSetup {
  const colour = COLOUR_IDS.find((id) => others.every((seat) => seat.colour !== id)) ?? COLOUR_IDS[0];
  return { name: COLOURS[colour].name, colour };
}

export function newBot(others: readonly SeatSetup[]): SeatSetup {
  const name = BOT_NAMES.find((candidate) => others.every((seat) => seat.name !== candidate)) ?? BOT_NAMES[0];
  return { ...newPerson(others), name, bot: 'normal' };
}

/** Whether the name was made up here, so that it may change along with its seat. */
export function hasStockName({ name }: SeatSetup): boolean {
  return BOT_NAMES.includes(name) || COLOUR_IDS.some((id) => COLOURS[id].name === name);
}

/** Keeps the people, and adds or drops bots until the game has its usual number of seats. */
export function usualSetup(game: GameId, from: readonly SeatSetup[] = [newPerson([])]): MatchSetup {
  const { usual } = GAMES[game].seats;
  const seats = [...from];
  while (seats.length > usual && seats.some((seat) => seat.bot)) {
    seats.splice(
      seats.findLastIndex((seat) => seat.bot),
      1,
    );
  }
  while (seats.length < usual) seats.push(newBot(seats));
  return { game, seats, options: usualOptions(game) };
}

export function quickOptions({ game, options }: MatchSetup): MatchSetup['options'] {
  const quick = GAMES[game].options.flatMap((option) =>
    option.kind === 'number' ? [[option.key, option.quick]] : [],
  );
  return { ...options, ...Object.fromEntries(quick) };
}

/** A table that was left as it came gets the new game's usual size. One that was arranged stays, if it can. */
export function switchGame({ game: from, seats }: MatchSetup, game: GameId): MatchSetup {
  const keeps = seats.length !== GAMES[from].seats.usual && seats.length >= GAMES[game].seats.min;
  return keeps ? { game, seats, options: usualOptions(game) } : usualSetup(game, seats);
}

import { GAMES, isGameId } from '../../games/definitions';
import { BOT_LEVELS } from '../../match/game';
import { defaultOptions, type OptionValues } from '../../match/options';
import type { MatchSetup } from '../../match/record';
import { newBot, newPerson, type SeatSetup } from '../../match/seat';
import { mainPlayer, players, settings } from '../../storage/browser';
import { mainOf } from '../../storage/players';
import { namedPlayers } from '../../ui/use-players';
import { refreshSeats, seatOf, withPlayer } from './seat-players';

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

/** Whether the seats are one person and the bots that the game seats by itself. */
function hasDefaultBots({ game, seats }: MatchSetup): boolean {
  const usual = defaultSetup(game, seats.slice(0, 1)).seats;
  const same = (seat: SeatSetup, index: number): boolean =>
    (['name', 'colour', 'finish', 'bot'] as const).every((key) => seat[key] === usual[index][key]);
  return seats.length === usual.length && seats.every(same);
}

/** The game's options, with the values in `chosen` for those that it has. */
export function optionsFor(game: string, chosen: OptionValues): OptionValues {
  return Object.fromEntries(GAMES[game].options.map((spec) => [spec.key, chosen[spec.key] ?? spec.default]));
}

/**
 * What the player's choices come to in `game`. `chosen` has the seats as they were last edited, the game in which
 * that was, and every option that was set in any game. Seats that were edited get only the bots that `game` needs.
 */
export function switchGame(chosen: MatchSetup, game: string): MatchSetup {
  const seats = hasDefaultBots(chosen) ? defaultSetup(game, chosen.seats).seats : [...chosen.seats];
  while (seats.length < GAMES[game].seats.min) seats.push(newBot(seats));
  return { game, seats, options: optionsFor(game, chosen.options) };
}

/** A stored set-up, with its players as they are now. An option that is newer than the set-up gets its default. */
export function refreshSetup({ game, seats, options }: MatchSetup): MatchSetup {
  const withDefaults = { ...defaultOptions(GAMES[game].options), ...options };
  // The set-up offers only the levels, so a rival or a ghost gives way to one.
  const isOffered = ({ bot }: SeatSetup): boolean => !bot || BOT_LEVELS.some((level) => level === bot);
  const offered = seats.map((seat, index) =>
    isOffered(seat) ? seat : { ...newBot(seats.toSpliced(index, 1)), colour: seat.colour },
  );
  return { game, seats: refreshSeats(offered, namedPlayers()), options: withDefaults };
}

/**
 * The set-up that was last started. If the main player was not in it, they take the first person's seat.
 * Without one, or if only a newer version has its game, it is a default one.
 */
export function lastSetup(): MatchSetup {
  const last = settings.store.getState().lastSetup;
  const main = mainOf(namedPlayers(), players.store.getState().main);
  if (!last || !isGameId(last.game)) return defaultSetup('classic', main && [seatOf(main)]);
  const setup = refreshSetup(last);
  const first = setup.seats.findIndex((seat) => !seat.bot);
  if (!main || first < 0 || setup.seats.some(({ player }) => player === main.id)) return setup;
  return { ...setup, seats: withPlayer(setup.seats, first, main) };
}

/** The main player's seat. A newcomer gets a profile by this. */
export function mainSeat(): SeatSetup {
  const main = mainPlayer();
  return seatOf(namedPlayers().find(({ id }) => id === main.id) ?? main);
}

/** The people of the last set-up, or else the main player alone. */
export function lastPeople(): SeatSetup[] {
  const main = mainSeat();
  const people = lastSetup().seats.filter((seat) => !seat.bot);
  return people.length > 0 ? people : [main];
}

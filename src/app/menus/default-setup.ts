import { GAMES, isGameId } from '../../games/definitions';
import { defaultOptions, type OptionValues } from '../../match/options';
import type { MatchSetup } from '../../match/record';
import { newBot, newPerson, type SeatSetup } from '../../match/seat';
import { settings } from '../../storage/browser';

const SPEED_ROUND_DICE = 13;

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

/** Whether the table is one person and the bots that the game seats by itself. */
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

/** The set-up that was last started, unless it is of a game that only a newer version has. */
export function lastSetup(): MatchSetup | null {
  const last = settings.store.getState().lastSetup;
  if (!last || !isGameId(last.game)) return null;
  // An option that is newer than the stored set-up gets its default.
  return { ...last, options: { ...defaultOptions(GAMES[last.game].options), ...last.options } };
}

/** One person against bots. They keep the name, colour and finish of the first person in the last set-up, but no aids. */
export function soloSetup(game: string): MatchSetup {
  const person = lastSetup()?.seats.find((seat) => !seat.bot);
  return defaultSetup(game, person && [{ name: person.name, colour: person.colour, finish: person.finish }]);
}

/** About a minute of Dump & Dash, at a pace that rises. `style` is `scramble` or `signal`. */
export function speedRound(style: string): MatchSetup {
  const { game, seats, options } = soloSetup('dump-and-dash');
  // Only the last bot is as quick as a practised player, so that a newcomer is in the race.
  const mixed = seats.map((seat, index) =>
    seat.bot && index < seats.length - 1 ? { ...seat, bot: 'easy' } : seat,
  );
  return {
    game,
    seats: mixed,
    options: { ...options, startingDice: SPEED_ROUND_DICE, pace: 'rising', style },
  };
}

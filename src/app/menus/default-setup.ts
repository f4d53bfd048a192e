import { GAMES, isGameId } from '../../games/definitions';
import { defaultOptions } from '../../match/options';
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

/** If the player has changed the number of seats, it is kept where the new game allows. */
export function switchGame({ game: from, seats }: MatchSetup, game: string): MatchSetup {
  const keeps = seats.length !== GAMES[from].seats.default && seats.length >= GAMES[game].seats.min;
  return keeps ? { game, seats, options: defaultOptions(GAMES[game].options) } : defaultSetup(game, seats);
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

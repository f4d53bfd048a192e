/** The steps of a cup. Each is pure, and returns the cup as it is afterwards. */
import type { GameCatalogue, GameLogic } from '../match/game';
import type { MatchRecord, MatchSetup } from '../match/record';
import type { Random } from '../physics/random';
import { earlierTimes } from './head-starts';
import { dealGames, gamesFor, optionsIn } from './programme';
import type { Cup, CupChoice, Entrant } from './schema';

export function newCup(
  games: GameCatalogue,
  { minutes, headStarts }: CupChoice,
  table: Entrant[],
  random: Random,
): Cup {
  const id = Math.floor(random() * 2 ** 48).toString(36);
  const upcoming = dealGames(games, table.length, minutes, random);
  return { id, minutes, headStarts, table, played: [], upcoming, tieThrows: [] };
}

export function isFinalNext({ upcoming }: Cup): boolean {
  return upcoming.length === 1;
}

/** Seats the next game. A game that doesn't suit the new table gives way to one of its kind. */
export function withTable(cup: Cup, games: GameCatalogue, table: Entrant[]): Cup {
  if (cup.upcoming.length === 0) return cup;
  const suited = gamesFor(games, table.length);
  const upcoming = cup.upcoming.map((game) =>
    suited.includes(game)
      ? game
      : (suited.find((id) => games[id].cup?.kind === games[game]?.cup?.kind) ?? suited[0]),
  );
  return { ...cup, table, upcoming };
}

/** Plays another game in place of the next. Swapping again and again goes through them all. The final stays. */
export function swapGame(cup: Cup, games: GameCatalogue): Cup {
  if (cup.upcoming.length < 2) return cup;
  const suited = gamesFor(games, cup.table.length);
  const game = suited[(suited.indexOf(cup.upcoming[0]) + 1) % suited.length];
  return { ...cup, upcoming: cup.upcoming.with(0, game) };
}

export function skipGame(cup: Cup): Cup {
  return cup.upcoming.length < 2 ? cup : { ...cup, upcoming: cup.upcoming.slice(1) };
}

export function nextSetup(cup: Cup, games: GameCatalogue): MatchSetup {
  const [game] = cup.upcoming;
  const { usesActionKeys, cup: terms } = games[game];
  const seats = cup.table.map(({ id: _, headStartMs, oneKey, ...seat }) => ({
    ...seat,
    ...(usesActionKeys && { ...(headStartMs && { headStartMs }), ...(oneKey && { oneKey }) }),
  }));
  const headStarts = cup.headStarts ? terms?.headStartOptions?.(earlierTimes(cup, games)) : undefined;
  return { game, seats, options: { ...optionsIn(games, game, seats.length, cup.minutes), ...headStarts } };
}

/** Adds the finished match that `nextSetup` began. A person's seat that its record gives to a bot has no result. */
export function withResult(cup: Cup, logic: GameLogic, record: MatchRecord): Cup {
  const { rules } = logic;
  const seats = record.seats.length;
  let state = rules.start(seats, logic.optionsSchema(seats).parse(record.options));
  const events = record.moves.flatMap((move) => {
    const applied = rules.apply(state, move);
    if (!applied.ok) throw new Error(`A cup's match has an illegal move: ${applied.code}.`);
    state = applied.state;
    return applied.events;
  });
  const { winners = [], places } = rules.outcome(state) ?? {};
  const feats = logic.feats?.(events, seats);
  const results = cup.table.flatMap(({ id, bot }, seat) => {
    const place = places?.[seat] ?? (winners.includes(seat) ? 1 : winners.length + 1);
    return record.seats[seat].bot && !bot ? [] : [{ id, place, figures: {}, timesMs: [], ...feats?.[seat] }];
  });
  return {
    ...cup,
    played: [...cup.played, { game: record.game, seats, results }],
    upcoming: cup.upcoming.slice(1),
  };
}

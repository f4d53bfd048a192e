/** Which games a cup deals, and how long each is. */
import type { CupTerms } from '../match/cup-terms';
import type { GameCatalogue } from '../match/game';
import { defaultOptions, type OptionValues } from '../match/options';
import type { Random } from '../physics/random';
import type { Cup } from './schema';

type Minutes = Cup['minutes'];

/** A longer cup has longer games, as well as more of them. */
const GAME_SECONDS: Record<Minutes, number> = { 10: 50, 20: 90, 30: 120 };
/** For the result, the standings and the next game's picture. */
const BETWEEN_SECONDS = 25;
/** Luck comes first, as it needs no teaching. */
const KINDS: CupTerms['kind'][] = ['luck', 'speed', 'cards', 'speed', 'luck', 'speed', 'luck'];

export function optionsIn(games: GameCatalogue, game: string, seats: number, minutes: Minutes): OptionValues {
  const { options, cup } = games[game];
  return { ...defaultOptions(options), ...cup?.shortOptions(seats, GAME_SECONDS[minutes]) };
}

/** A game's share of the cup's time. */
export function secondsOf(games: GameCatalogue, game: string, seats: number, minutes: Minutes): number {
  return games[game].estimateSeconds(seats, optionsIn(games, game, seats, minutes)) + BETWEEN_SECONDS;
}

export function gamesFor(games: GameCatalogue, count: number): string[] {
  return Object.keys(games).filter((id) => {
    const { cup, seats } = games[id];
    return cup && seats.min <= count && count <= seats.max;
  });
}

/**
 * The kinds take turns, and within a kind the game that has been dealt least goes next. The final's game is the
 * first of its kind, so that everyone has tried it, and their hands have been timed.
 */
export function dealGames(games: GameCatalogue, seats: number, minutes: Minutes, random: Random): string[] {
  const lots = new Map(gamesFor(games, seats).map((id) => [id, games[id].cup?.isFinal ? -1 : random()]));
  const pool = [...lots.keys()].sort((a, b) => Number(lots.get(a)) - Number(lots.get(b)));
  const [final] = pool;
  const dealt: string[] = [];
  const timesDealt = (id: string): number => dealt.filter((each) => each === id).length;
  const cost = (id: string): number => secondsOf(games, id, seats, minutes);
  let secondsLeft = 60 * minutes - cost(final);
  for (let turn = 0, passes = 0; passes < KINDS.length; turn++) {
    const [game] = pool
      .filter((id) => games[id].cup?.kind === KINDS[turn % KINDS.length] && id !== dealt.at(-1))
      .sort((a, b) => timesDealt(a) - timesDealt(b));
    // A game that would run over by less than half its length brings the cup nearer to its time.
    const fits = game !== undefined && cost(game) / 2 <= secondsLeft;
    passes = fits ? 0 : passes + 1;
    if (fits) secondsLeft -= cost(game);
    if (fits) dealt.push(game);
  }
  if (dealt.at(-1) === final) dealt.splice(-2, 2, final, dealt[dealt.length - 2]);
  return [...dealt, final];
}

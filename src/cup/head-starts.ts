/** What a cup knows of its players' hands. A race works its head starts out from that. */
import type { GameCatalogue } from '../match/game';
import { RECENT_TIMES } from '../match/head-starts';
import type { Cup } from './schema';

/**
 * Each seat's latest times, or null for a bot, which gets no head start. Times from different games can't be
 * compared, so only the final's game counts.
 */
export function earlierTimes({ table, played }: Cup, games: GameCatalogue): (number[] | null)[] {
  const results = played.flatMap(({ game, results }) => (games[game]?.cup?.isFinal ? results : []));
  const timesOf = (id: string): number[] =>
    results.flatMap((result) => (result.id === id ? result.timesMs : []));
  return table.map(({ id, bot }) => (bot ? null : timesOf(id).slice(-RECENT_TIMES)));
}

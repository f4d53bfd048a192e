/** Statistics are worked out from the summaries of the saved matches. */
import type { Samples } from '../match/game';
import type { MatchSummary } from './match-summary';
import { identifySeats, type Player } from './players';

export interface PlayerStatistics {
  player: string;
  /** As it was in the player's latest match. */
  name: string;
  bot: boolean;
  /** Finished matches, by game. */
  games: Record<string, { played: number; won: number }>;
  streak: number;
  longestStreak: number;
  /** What each of the player's matches measured, finished or not. */
  samples: { game: string; samples: Samples }[];
}

function blankStatistics(player: string, name: string, bot: boolean): PlayerStatistics {
  return { player, name, bot, games: {}, streak: 0, longestStreak: 0, samples: [] };
}

/** People come before bots, and a shared win counts as a win. */
export function statisticsOf(
  matches: readonly MatchSummary[],
  profiles: readonly Player[],
): PlayerStatistics[] {
  const players = new Map<string, PlayerStatistics>();
  // A cup stays won when its matches are deleted.
  for (const { id, name, cupsWon } of profiles)
    if (cupsWon?.length) players.set(id, blankStatistics(id, name, false));
  // The first release could store an online match more than once.
  const counted = new Set<string>();
  for (const match of matches.toSorted((a, b) => a.savedAt - b.savedAt)) {
    if (match.imported || counted.has(match.fingerprint)) continue;
    counted.add(match.fingerprint);
    const { game, seats, outcome } = match;
    const samples: Samples[] = JSON.parse(match.samplesJson);
    for (const [seat, { player: id, name, bot }] of identifySeats(seats, profiles).entries()) {
      const player = players.get(id) ?? blankStatistics(id, name, bot !== undefined);
      players.set(id, player);
      player.name = name;
      if (samples[seat]) player.samples.push({ game, samples: samples[seat] });
      if (!outcome) continue;
      const wins = outcome.winners.includes(seat);
      const { played = 0, won = 0 } = player.games[game] ?? {};
      player.games[game] = { played: played + 1, won: won + (wins ? 1 : 0) };
      player.streak = wins ? player.streak + 1 : 0;
      player.longestStreak = Math.max(player.longestStreak, player.streak);
    }
  }
  return [...players.values()].sort((a, b) => Number(a.bot) - Number(b.bot));
}

/** Joins the lists that have the same name. */
export function joinSamples(all: readonly Samples[]): Samples {
  const names = new Set(all.flatMap(Object.keys));
  return Object.fromEntries([...names].map((name) => [name, all.flatMap((samples) => samples[name] ?? [])]));
}

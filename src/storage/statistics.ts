/** Statistics are worked out from the saved matches, so there is no second copy to go wrong. */
import type { GameId } from '../games/definitions';
import { type SeatTally, tallySeats } from '../games/dice/statistics';
import type { SavedMatch } from './matches';

export interface PlayerStatistics extends SeatTally {
  name: string;
  bot: boolean;
  games: Partial<Record<GameId, { played: number; won: number }>>;
  streak: number;
  longestStreak: number;
}

function newPlayer(name: string, bot: boolean): PlayerStatistics {
  return {
    name,
    bot,
    games: {},
    streak: 0,
    longestStreak: 0,
    faces: [0, 0, 0, 0, 0, 0],
    reactionsMs: [],
    penalties: 0,
  };
}

/** A player is a name. People come first, and a shared win counts as a win. */
export function statisticsOf(matches: readonly SavedMatch[]): PlayerStatistics[] {
  const players = new Map<string, PlayerStatistics>();
  for (const { replayed, outcome, imported } of matches.toSorted((a, b) => a.savedAt - b.savedAt)) {
    if (imported) continue;
    const { record } = replayed;
    for (const [seat, tally] of tallySeats(record).entries()) {
      const { name, bot } = record.seats[seat];
      const id = `${bot ? 'bot' : 'person'}:${name}`;
      const player = players.get(id) ?? newPlayer(name, bot !== undefined);
      players.set(id, player);
      player.faces = player.faces.map((count, face) => count + tally.faces[face]);
      for (const ms of tally.reactionsMs) player.reactionsMs.push(ms);
      player.penalties += tally.penalties;
      if (!outcome) continue;

      const wins = outcome.winners.includes(seat);
      const { played = 0, won = 0 } = player.games[record.game] ?? {};
      player.games[record.game] = { played: played + 1, won: won + (wins ? 1 : 0) };
      player.streak = wins ? player.streak + 1 : 0;
      player.longestStreak = Math.max(player.longestStreak, player.streak);
    }
  }
  return [...players.values()].sort((a, b) => Number(a.bot) - Number(b.bot));
}

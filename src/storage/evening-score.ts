/** The evening's score: each player's wins, through rematches, changes of game and reloads. */
import * as z from 'zod/mini';
import { type StoredFormat, storedFormat } from './stored-value';

/** An evening is over once no match has ended for this long. */
const EVENING_GAP_MS = 6 * 3_600_000;

const schema = z.object({ wins: z.record(z.string(), z.int()), lastResultAt: z.number() });

export type EveningScore = z.infer<typeof schema>;

export const EVENING_SCORE: StoredFormat<EveningScore> = storedFormat<EveningScore>('score', schema, {
  wins: {},
  lastResultAt: 0,
});

export function winsOf({ wins, lastResultAt }: EveningScore, player: string, now: number): number {
  return now - lastResultAt < EVENING_GAP_MS && Object.hasOwn(wins, player) ? wins[player] : 0;
}

export function withWins(score: EveningScore, winners: readonly string[], now: number): EveningScore {
  const counted = [...Object.keys(score.wins), ...winners].map((player) => [
    player,
    winsOf(score, player, now) + Number(winners.includes(player)),
  ]);
  return { wins: Object.fromEntries(counted.filter(([, wins]) => wins)), lastResultAt: now };
}

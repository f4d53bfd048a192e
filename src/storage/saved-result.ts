/** A match of which only the result is kept, as its record holds secrets that this browser was never sent. */
import * as z from 'zod/mini';
import type { GameCatalogue } from '../match/game';
import type { MatchSetup } from '../match/record';
import type { Outcome } from '../match/rules';
import { seatNumber } from '../match/schema';
import { seatSchema } from '../match/seat';
import type { MatchSummary } from './match-summary';

const RESULT_FORMAT = 'dumpster-dice/result';

export interface MatchResult extends MatchSetup {
  /** The same for every copy of one match, and for no other match. */
  id: string;
  outcome: Outcome;
}

const schema = z.object({
  format: z.literal(RESULT_FORMAT),
  version: z.literal(1),
  id: z.string(),
  game: z.string(),
  seats: z.array(seatSchema),
  outcome: z.object({ winners: z.array(seatNumber).check(z.minLength(1)), loser: z.optional(seatNumber) }),
  savedAt: z.number().check(z.gte(0), z.lte(8e15)),
});

export function resultText({ id, game, seats, options, outcome }: MatchResult, savedAt: number): string {
  return JSON.stringify({ format: RESULT_FORMAT, version: 1, id, game, seats, options, outcome, savedAt });
}

/** Null if the text is not a result, or one that this version can show. */
export function summariseResult(games: GameCatalogue, key: string, text: string): MatchSummary | null {
  if (!text.startsWith(`{"format":"${RESULT_FORMAT}"`)) return null;
  try {
    const { id, game, seats, outcome, savedAt } = schema.parse(JSON.parse(text));
    if (!Object.hasOwn(games, game) || outcome.winners.some((seat) => !seats[seat])) return null;
    const flags = { imported: false, open: false, hasSecrets: true, atMoveLimit: false, resultOnly: true };
    return { key, savedAt, game, seats, outcome, ...flags, fingerprint: `result-${id}`, samplesJson: '[]' };
  } catch {
    return null;
  }
}

/** What the list of matches and the statistics need of a match, so that neither has to replay it. */
import { MAX_MOVES, type MatchRecord } from '../match/record';
import type { SeatSetup } from '../match/seat';
import type { SavedMatch } from './saved-match';

/** Raise this when a summary, or a game's samples, would come out differently. Each is then made again. */
export const SUMMARY_VERSION = 1;

export interface MatchSummary extends Omit<SavedMatch, 'checked'> {
  game: string;
  seats: SeatSetup[];
  /** Equal for two copies of one match. */
  fingerprint: string;
  hasSecrets: boolean;
  /** It has no result, and may have no more moves. */
  atMoveLimit: boolean;
  /** There is no record to replay or export. */
  resultOnly?: boolean;
  /** Each seat's `Samples`, if the game has any. It is JSON, which costs the list of matches almost nothing to read past. */
  samplesJson: string;
}

/** Two 32-bit multiplicative hashes. `crypto.subtle` is missing on plain http. */
function fingerprintOf({ game, seats, options, moves }: MatchRecord): string {
  // Each browser has its own ids for the people in an online match.
  const text = JSON.stringify([game, seats.map((seat) => ({ ...seat, player: undefined })), options, moves]);
  let [low, high] = [0x811c9dc5, 0x41c6ce57];
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x01000193);
    high = Math.imul(high ^ (high >>> 15) ^ text.charCodeAt(index), 0x5bd1e995);
  }
  return [low >>> 0, high >>> 0, text.length].map((part) => part.toString(36)).join('-');
}

export function summarise({ checked: { record, logic }, ...saved }: SavedMatch): MatchSummary {
  const { game, seats, moves } = record;
  return {
    ...saved,
    game,
    seats,
    fingerprint: fingerprintOf(record),
    hasSecrets: logic.hasSecrets,
    atMoveLimit: !saved.outcome && moves.length >= MAX_MOVES,
    samplesJson: JSON.stringify(logic.samples?.(moves, seats.length) ?? []),
  };
}

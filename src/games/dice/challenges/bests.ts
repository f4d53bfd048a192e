/** What a speed round measures, and a player's bests. */
import type { Seat } from '../../../match/rules';
import type { Score } from '../rules/types';
import type { RecordedDiceMove } from '../schemas';
import { median } from '../statistics';
import type { Round } from './progress';

/** With fewer, one lucky press could set a best time. */
const MIN_TIMED_PLAYS = 5;

export interface Plays {
  /** The time of each DASH or DUMP that had no fumble before it. */
  cleanMs: number[];
  /** How many of the seat's dice it fumbled, once or more. */
  fumbled: number;
}

export function playsOf(moves: readonly RecordedDiceMove[], seat: Seat): Plays {
  const plays: Plays = { cleanMs: [], fumbled: 0 };
  let counted = false;
  for (const move of moves) {
    if (move.type === 'volley') counted = false;
    if (counted || move.type === 'volley' || move.type === 'roll' || move.type === 'roll-off') continue;
    const own = move.seat === seat;
    // A rival's DASH lists the fumblers too, as it may end the volley for them.
    if (move.fumbled?.includes(seat) || (own && (move.type === 'spill' || move.type === 'wrong-dump'))) {
      plays.fumbled++;
      counted = true;
    } else if (own && (move.type === 'dash' || move.type === 'dump') && move.ms !== undefined)
      plays.cleanMs.push(Math.round(move.ms));
  }
  return plays;
}

export function roundOf(
  { cleanMs, fumbled }: Plays,
  { points, bestStreak }: Score,
  style: string,
  at: number,
): Round {
  const medianMs = cleanMs.length < MIN_TIMED_PLAYS ? null : median(cleanMs);
  return { at, style, points, bestStreak, medianMs, clean: cleanMs.length, fumbled };
}

/** The share of dice that were played with no fumble, or null if none was played. */
export function accuracyOf(rounds: readonly Round[]): number | null {
  const clean = rounds.reduce((sum, round) => sum + round.clean, 0);
  const played = rounds.reduce((sum, round) => sum + round.fumbled, clean);
  return played === 0 ? null : clean / played;
}

export type BestKind = 'points' | 'medianMs' | 'bestStreak';
export const BEST_KINDS: readonly BestKind[] = ['points', 'medianMs', 'bestStreak'];

function beats(kind: BestKind, value: number | null, best: number | null): value is number {
  if (!value) return false;
  return best === null || (kind === 'medianMs' ? value < best : value > best);
}

/** Null if no round has a figure of this kind. */
export function bestOf(rounds: readonly Round[], kind: BestKind): number | null {
  return rounds.reduce<number | null>(
    (best, round) => (beats(kind, round[kind], best) ? round[kind] : best),
    null,
  );
}

/** The kinds in which a round beats all the earlier ones of its style. */
export function newBests(earlier: readonly Round[], round: Round): BestKind[] {
  const comparable = earlier.filter(({ style }) => style === round.style);
  return BEST_KINDS.filter((kind) => beats(kind, round[kind], bestOf(comparable, kind)));
}

export function medianMsOf(rounds: readonly Round[]): number | null {
  return median(rounds.flatMap(({ medianMs }) => medianMs ?? []));
}

/** The rounds of each day on which there were any, oldest first. `dayOf` names the day of a time. */
export function byDay(rounds: readonly Round[], dayOf: (at: number) => string): Round[][] {
  const days = new Map<string, Round[]>();
  for (const round of rounds.toSorted((a, b) => a.at - b.at))
    days.set(dayOf(round.at), [...(days.get(dayOf(round.at)) ?? []), round]);
  return [...days.values()];
}

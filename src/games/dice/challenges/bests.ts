/** What a speed round measures, and a player's bests. */
import type { Seat } from '../../../match/rules';
import { scoreOf } from '../rules/score';
import type { RecordedDiceMove } from '../schemas';
import { median } from '../statistics';
import type { Round } from './progress';
import type { VolleyReport } from './round-report';

/** With fewer, one lucky press could set a best time. */
const MIN_TIMED_PLAYS = 5;

/** The time of each of a seat's DASHes and DUMPs that had no fumble before it. */
export function cleanTimesOf(moves: readonly RecordedDiceMove[], seat: Seat): number[] {
  return moves.flatMap((move) =>
    (move.type === 'dash' || move.type === 'dump') &&
    move.seat === seat &&
    move.ms !== undefined &&
    !move.fumbled?.includes(seat)
      ? [Math.round(move.ms)]
      : [],
  );
}

/** A right press within this time gets the better mark. */
const QUICK_MS = { scramble: 800, signal: 500 };

/** Each volley counts once toward accuracy, by its first press. */
export function roundOf(
  volleys: readonly VolleyReport[],
  style: keyof typeof QUICK_MS,
  at: number,
  daily?: string,
): Round {
  const { points, bestStreak, mistakes } = scoreOf(volleys, style === 'scramble');
  const timesMs = volleys.flatMap(({ result, ms }) => (result === 'right' && ms !== undefined ? [ms] : []));
  const markOf = ({ result, ms = 0 }: VolleyReport): string =>
    ({ right: ms <= QUICK_MS[style] ? 'q' : 'r', wrong: 'w', early: 'w', none: 'n' })[result];
  return {
    at,
    style,
    points,
    bestStreak,
    medianMs: timesMs.length < MIN_TIMED_PLAYS ? null : median(timesMs),
    clean: timesMs.length,
    fumbled: mistakes,
    volleyPoints: volleys.map((volley) => volley.points),
    marks: volleys.map(markOf).join(''),
    daily,
  };
}

/** Rounds are compared only with those of the same group: a style, or the old scoring of a style. */
export function groupOf({ style, volleyPoints }: Round): string {
  return volleyPoints ? style : `${style}, old scoring`;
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

/** The kinds in which a round beats all the earlier ones of its group. */
export function newBests(earlier: readonly Round[], round: Round): BestKind[] {
  const comparable = earlier.filter((other) => groupOf(other) === groupOf(round));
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

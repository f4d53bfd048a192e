/** What a finished round tells its player: each volley, a medal, and what cost the most points. */
import { ROUND_PLAYER } from '../rules/by-volleys';
import { dumpAndDashRules } from '../rules/dump-and-dash';
import { FACES, holdsFittingDie } from '../rules/position';
import { scoreOf } from '../rules/score';
import type { DiceMove, DiceOptions, FirstPress } from '../rules/types';
import { median } from '../statistics';

/** One volley, as the round's player met it. */
export interface VolleyReport extends FirstPress {
  /** Every seat's, the player's first. */
  faces: number[];
  /** Whether the player's slot was free at the throw. */
  fitted: boolean;
  /** By how much the score changed. */
  points: number;
}

/** Volleys that were taken back are left out. */
export function volleysOf(moves: readonly DiceMove[], seats: number, options: DiceOptions): VolleyReport[] {
  const reports: VolleyReport[] = [];
  let state = dumpAndDashRules.start(seats, options);
  let thrown = state;
  for (const move of moves) {
    const applied = dumpAndDashRules.apply(state, move);
    if (!applied.ok) break;
    state = applied.state;
    if (move.type === 'volley') thrown = state;
    const [event] = applied.events;
    if (event.type !== 'scored' || event.seat !== ROUND_PLAYER) continue;
    const { result, ms, points } = event;
    const faces = thrown.held.map((die) => die?.face ?? 1);
    reports.push({ result, ms, points, faces, fitted: holdsFittingDie(thrown, ROUND_PLAYER) });
  }
  return reports;
}

/** With no slip, these take about 1,900, 1,150, 750 and 540 ms a die in a scramble. */
const MEDAL_POINTS = { bronze: 3000, silver: 5000, gold: 7500, diamond: 10_500 };
/** A signal is answered more quickly than a die is read. */
const SIGNAL_FACTOR = 1.5;

export type Medal = keyof typeof MEDAL_POINTS;

/** The medal that these points win, if any, and the next one with the points that it takes. */
export function medalsFor(points: number, style: string): { won?: Medal; next?: [Medal, number] } {
  const factor = style === 'signal' ? SIGNAL_FACTOR : 1;
  const steps = Object.entries(MEDAL_POINTS).map(
    ([medal, least]) => [medal, least * factor] as [Medal, number],
  );
  return {
    won: steps.findLast(([, least]) => points >= least)?.[0],
    next: steps.find(([, least]) => points < least),
  };
}

type Cause =
  | { kind: 'wrong' | 'early' | 'none'; count: number }
  | { kind: 'face'; face: number; slowerMs: number }
  | { kind: 'dump' | 'dash'; slowerMs: number };

export type Cost = Cause & { points: number };

/** With fewer, one slow press would be taken for a habit. */
const HABIT_PRESSES = 2;
const NOTICEABLE_POINTS = 100;

/**
 * What cost the most, or null if nothing cost much. Each cause is priced by scoring the round again, with its
 * presses made right and as quick as the player's others.
 */
export function biggestCost(volleys: readonly VolleyReport[], scramble: boolean): Cost | null {
  const timeOf = (list: readonly VolleyReport[]): number | null =>
    median(list.flatMap(({ result, ms }) => (result === 'right' && ms !== undefined ? [ms] : [])));
  const actual = scoreOf(volleys, scramble).points;

  function price(isCause: (volley: VolleyReport) => boolean): {
    points: number;
    count: number;
    slowerMs: number;
  } {
    const causes = volleys.filter(isCause);
    const ms = timeOf(volleys.filter((volley) => !isCause(volley))) ?? 1000;
    const mended = volleys.map((volley): FirstPress => (isCause(volley) ? { result: 'right', ms } : volley));
    const slowerMs = Math.round((timeOf(causes) ?? ms) - ms);
    return { points: scoreOf(mended, scramble).points - actual, count: causes.length, slowerMs };
  }

  const slips = (['wrong', 'early', 'none'] as const).map((kind) => ({
    kind,
    ...price(({ result }) => result === kind),
  }));
  const habits = [
    ...FACES.map((face) => ({
      kind: 'face' as const,
      face,
      ...price(({ result, faces }) => result === 'right' && faces[0] === face),
    })),
    ...(['dump', 'dash'] as const).map((kind) => ({
      kind,
      ...price(({ result, fitted }) => result === 'right' && fitted === (kind === 'dash')),
    })),
  ].filter(({ count, slowerMs }) => count >= HABIT_PRESSES && count < volleys.length && slowerMs > 0);
  const [worst] = [...slips, ...habits].sort((a, b) => b.points - a.points);
  return worst.points >= NOTICEABLE_POINTS ? worst : null;
}

/** A score for how well a seat plays, whatever it throws. It never affects who wins the match. */
import type { Seat } from '../../../match/rules';
import type { DiceEvent, Score } from './types';

const POINTS = { play: 100, quickest: 100, shutOut: 300 } as const;
/** The bonus for speed falls evenly from `POINTS.quickest` to nothing over this time. */
const SPEED_BONUS_MS = 1500;
const PLAYS_PER_LEVEL = 4;
const MAX_MULTIPLIER = 4;

export const NO_SCORE: Score = { points: 0, streak: 0, bestStreak: 0, cleanPlays: 0, shutOuts: 0 };

/** What the next clean play's points are multiplied by. */
export function multiplierOf({ streak }: Score): number {
  return Math.min(MAX_MULTIPLIER, 1 + Math.floor(streak / PLAYS_PER_LEVEL));
}

function afterCleanPlay(score: Score, ms: number): Score {
  const bonus = Math.round(POINTS.quickest * Math.max(0, 1 - ms / SPEED_BONUS_MS));
  return {
    ...score,
    points: score.points + (POINTS.play + bonus) * multiplierOf(score),
    streak: score.streak + 1,
    bestStreak: Math.max(score.bestStreak, score.streak + 1),
    cleanPlays: score.cleanPlays + 1,
  };
}

/** A DUMP scores as a DASH does, and a streak survives a volley that a rival cut short. */
export function scoreEvent(scores: Score[], event: DiceEvent): Score[] {
  if (event.type !== 'placed' && event.type !== 'dumped') return scores;
  const { seat, ms, fumbled } = event;
  const cause = event.type === 'dumped' ? event.cause : undefined;
  const change = (list: Score[], who: Seat, next: (score: Score) => Score): Score[] =>
    list.with(who, next(list[who]));

  const credited =
    cause?.kind === 'lid' && cause.fitted
      ? change(scores, cause.by, (score) => ({
          ...score,
          points: score.points + POINTS.shutOut,
          shutOuts: score.shutOuts + 1,
        }))
      : scores;
  if (fumbled || cause?.kind === 'time' || (event.type === 'dumped' && event.reason === 'caught')) {
    return change(credited, seat, (score) => ({ ...score, streak: 0 }));
  }
  return ms === undefined ? credited : change(credited, seat, (score) => afterCleanPlay(score, ms));
}

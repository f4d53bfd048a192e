/** A score for how well a seat plays, whatever it throws. It never affects who wins the match. */
import type { FirstPress, Score } from './types';

/** A right press earns this, divided by its time in ms. */
const POINT_MILLISECONDS = 200_000;
/** A quicker press than this earns no more, or guessing would pay. */
const QUICKEST_MS = { scramble: 500, signal: 200 };
/** The first mistake costs this, the second twice this, and so on. */
const MISTAKE_POINTS = 400;
/** Each right press in a row adds a tenth, up to this many. */
export const FULL_STREAK = 5;

export const NO_SCORE: Score = { points: 0, streak: 0, bestStreak: 0, mistakes: 0, cleanPlays: 0 };

/** What the next right press's points are multiplied by. */
export function multiplierOf({ streak }: Pick<Score, 'streak'>): number {
  return 1 + Math.min(FULL_STREAK, streak) / 10;
}

export function afterPress(score: Score, { result, ms = Infinity }: FirstPress, scramble: boolean): Score {
  if (result === 'none') return { ...score, streak: 0 };
  if (result !== 'right') {
    const mistakes = score.mistakes + 1;
    return { ...score, mistakes, streak: 0, points: Math.max(0, score.points - MISTAKE_POINTS * mistakes) };
  }
  const earned = POINT_MILLISECONDS / Math.max(ms, QUICKEST_MS[scramble ? 'scramble' : 'signal']);
  const streak = score.streak + 1;
  const points = score.points + Math.round(earned * multiplierOf(score));
  return { ...score, points, streak, bestStreak: Math.max(score.bestStreak, streak) };
}

export function scoreOf(presses: readonly FirstPress[], scramble: boolean): Score {
  return presses.reduce((score, press) => afterPress(score, press, scramble), NO_SCORE);
}

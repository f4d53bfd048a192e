import type { BestKind } from '../../challenges/bests';
import { milliseconds } from '../player-statistics';

export const BEST_LABELS: Record<BestKind, string> = {
  points: 'Most points',
  medianMs: 'Best time per die',
  bestStreak: 'Longest streak',
};

export function describeBest(kind: BestKind, value: number | null): string {
  if (kind === 'medianMs' || value === null) return milliseconds(value);
  return formatPoints(value);
}

export function formatPoints(points: number): string {
  return Math.round(points).toLocaleString('en-GB');
}

export function percent(share: number | null): string {
  return share === null ? '–' : `${Math.round(100 * share)}%`;
}

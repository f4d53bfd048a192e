import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { formatNumber, formatPercent } from '../../../../i18n/format';
import type { BestKind } from '../../challenges/bests';
import { milliseconds } from '../../model/words';

export const BEST_LABELS: Record<BestKind, MessageDescriptor> = {
  points: msg`Most points`,
  medianMs: msg`Best time per die`,
  bestStreak: msg({ context: 'right presses in a row', message: `Longest streak` }),
};

export function describeBest(kind: BestKind, value: number | null): string {
  if (kind === 'medianMs' || value === null) return milliseconds(value);
  return formatPoints(value);
}

export function formatPoints(points: number): string {
  return formatNumber(Math.round(points));
}

export function percent(share: number | null): string {
  return share === null ? '–' : formatPercent(share);
}

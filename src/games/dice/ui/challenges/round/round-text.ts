/** The words of a round's result. */
import { countOf } from '../../../../../presentation/names';
import type { Round } from '../../../challenges/progress';
import type { Cost } from '../../../challenges/round-report';
import { formatPoints } from '../best-text';

const SQUARES: Record<string, string> = { q: '🟩', r: '🟨', w: '🟥', n: '⬛' };

export function formatDate(
  date: string,
  options: Intl.DateTimeFormatOptions = { dateStyle: 'medium' },
): string {
  return new Date(date).toLocaleDateString('en-GB', { ...options, timeZone: 'UTC' });
}

/** For a chat. It gives no face away. */
export function dailyText({ daily = '', style, points, marks = '' }: Round): string {
  return [
    `Dumpster Dice Daily, ${formatDate(daily)}${style === 'signal' ? ' (on a signal)' : ''}`,
    `${formatPoints(points)} points`,
    [...marks].map((mark) => SQUARES[mark]).join(''),
  ].join('\n');
}

export function describeCost(cost: Cost | null): string {
  if (!cost) return 'Nothing cost you much. From here, only speed adds points.';
  const points = `${formatPoints(Math.round(cost.points / 10) * 10)} points`;
  switch (cost.kind) {
    case 'wrong':
      return `${countOf(cost.count, 'wrong press', 'wrong presses')} cost you about ${points}.`;
    case 'early':
      return `${countOf(cost.count, 'early press', 'early presses')} cost you about ${points}.`;
    case 'none':
      return `${countOf(cost.count, 'volley')} with no press cost you about ${points}.`;
    case 'face':
      return `Your ${cost.face}s took ${cost.slowerMs} ms longer than the rest: about ${points}.`;
    case 'dump':
      return `Your DUMPs took ${cost.slowerMs} ms longer than your DASHes: about ${points}.`;
    case 'dash':
      return `Your DASHes took ${cost.slowerMs} ms longer than your DUMPs: about ${points}.`;
  }
}

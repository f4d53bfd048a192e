/** The words of a round's result. */
import { plural, t } from '@lingui/core/macro';
import { formatDate, formatNumber } from '../../../../../i18n/format';
import type { Round } from '../../../challenges/progress';
import type { Cost } from '../../../challenges/round-report';
import { pointsText } from '../../../model/words';

const SQUARES: Record<string, string> = { q: '🟩', r: '🟨', w: '🟥', n: '⬛' };

/** `date` is written as 2027-01-31. */
export function formatDay(
  date: string,
  options: Intl.DateTimeFormatOptions = { dateStyle: 'medium' },
): string {
  return formatDate(new Date(date), { ...options, timeZone: 'UTC' });
}

/** For a chat. It gives no face away. */
export function dailyText({ daily = '', style, points, marks = '' }: Round): string {
  const date = formatDay(daily);
  return [
    style === 'signal'
      ? t({
          comment: 'First line of a result for a chat, played in the style Signal',
          message: `Dumpster Dice Daily, ${date} (on a signal)`,
        })
      : t({ comment: 'First line of a result for a chat', message: `Dumpster Dice Daily, ${date}` }),
    pointsText(points),
    [...marks].map((mark) => SQUARES[mark]).join(''),
  ].join('\n');
}

export function describeCost(cost: Cost | null): string {
  if (!cost) return t`Nothing cost you much. From here, only speed adds points.`;
  const points = formatNumber(Math.round(cost.points / 10) * 10);
  switch (cost.kind) {
    case 'wrong':
      return plural(
        { count: cost.count },
        {
          one: `# wrong press cost you about ${points} points.`,
          other: `# wrong presses cost you about ${points} points.`,
        },
      );
    case 'early':
      return plural(
        { count: cost.count },
        {
          one: `# early press cost you about ${points} points.`,
          other: `# early presses cost you about ${points} points.`,
        },
      );
    case 'none':
      return plural(
        { count: cost.count },
        {
          one: `# volley with no press cost you about ${points} points.`,
          other: `# volleys with no press cost you about ${points} points.`,
        },
      );
    case 'face':
      return t({
        comment: 'As in: Your 6s. points, a multiple of ten, is what that cost.',
        message: `Your ${{ face: cost.face }}s took ${{ ms: cost.slowerMs }} ms longer than the rest: about ${points} points.`,
      });
    case 'dump':
      return t`Your DUMPs took ${{ ms: cost.slowerMs }} ms longer than your DASHes: about ${points} points.`;
    case 'dash':
      return t`Your DASHes took ${{ ms: cost.slowerMs }} ms longer than your DUMPs: about ${points} points.`;
  }
}

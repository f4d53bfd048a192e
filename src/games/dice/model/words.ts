/** Words and amounts that many parts of the dice games show. */
import { plural, t } from '@lingui/core/macro';
import type { Action } from '../protocol';

export function actionName(action: Action): string {
  return action === 'dump'
    ? t({
        comment:
          'On a button: throw your die into the dumpster. One short word in capitals, unlike the one for DASH.',
        message: `DUMP`,
      })
    : t({
        comment:
          'On a button: rush your die onto the lid. One short word in capitals, unlike the one for DUMP.',
        message: `DASH`,
      });
}

export function diceCount(count: number): string {
  return plural(count, { one: '# die', other: '# dice' });
}

export function pointsText(points: number): string {
  return plural({ points: Math.round(points) }, { one: '# point', other: '# points' });
}

export function milliseconds(ms: number | null): string {
  return ms === null ? '–' : t({ comment: 'Milliseconds', message: `${{ ms: Math.round(ms) }} ms` });
}

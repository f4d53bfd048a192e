import { plural, t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { useLanguage } from '../../../../../i18n/use-language';
import { Dialog } from '../../../../../ui/Dialog';
import type { GameDialogProps } from '../../../../../ui/game-screen';
import { Icon } from '../../../../../ui/Icon';
import { dailyOn, dailySeed, dailyStreak, dateOf, daysAfter } from '../../../challenges/daily';
import type { Round } from '../../../challenges/progress';
import { medalsFor } from '../../../challenges/round-report';
import { speedRound } from '../../../challenges/speed-round';
import { pointsText } from '../../../model/words';
import { useProgress } from '../use-progress';
import { copyDaily } from './copy-daily';
import { MedalPicture } from './RoundParts';
import { formatDay } from './round-text';

/** `first` is the first day of the month. Weeks start on Monday. */
function Month({ first, today, rounds }: { first: string; today: string; rounds: Round[] }): ReactNode {
  const dates = Array.from({ length: 31 }, (_, day) => daysAfter(first, day)).filter(
    (date) => date.slice(0, 7) === first.slice(0, 7),
  );
  return (
    <ol className="calendar" aria-label={t`Calendar`}>
      {dates.map((date) => {
        const round = dailyOn(rounds, date);
        const medal = round && medalsFor(round.points, round.style).won;
        const column =
          date === first ? { gridColumn: ((new Date(first).getUTCDay() + 6) % 7) + 1 } : undefined;
        return (
          <li
            key={date}
            className={round && 'played'}
            style={column}
            aria-current={date === today && 'date'}
            title={round && pointsText(round.points)}
          >
            {Number(date.slice(8))}
            {medal ? <MedalPicture medal={medal} /> : round && '✓'}
            {round && <span className="unseen">, {pointsText(round.points)}</span>}
          </li>
        );
      })}
    </ol>
  );
}

function todaysScore({ points, style }: Round): string {
  return style === 'signal'
    ? plural(points, { one: '# point today, on a signal', other: '# points today, on a signal' })
    : plural(points, { one: '# point today', other: '# points today' });
}

export function DailyDialog({ player, seat, links, onClose }: GameDialogProps): ReactNode {
  useLanguage();
  const { rounds, seen = [] } = useProgress(player).own;
  const today = dateOf(new Date());
  const [first, setFirst] = useState(`${today.slice(0, 7)}-01`);
  const showMonthOf = (date: string): void => setFirst(`${date.slice(0, 7)}-01`);
  const done = dailyOn(rounds, today);
  const streak = dailyStreak(rounds, today);
  const play = (style: string): void => links.start(speedRound(seat(), style, { seed: dailySeed(today) }));
  const isStarted = seen.includes(dailySeed(today));
  const footer = done ? (
    <>
      <button type="button" onClick={() => play(done.style)}>
        {t({ comment: 'Button: play the Daily again, without it counting', message: `Practise it` })}
      </button>
      <button type="button" className="primary" data-autofocus onClick={() => copyDaily(done)}>
        {t`Copy result`}
      </button>
    </>
  ) : (
    <>
      {!isStarted && (
        <button type="button" onClick={() => play('signal')}>
          <span>
            {t({ comment: 'Button: a sound says when to press', message: `Play to a tone` })}{' '}
            <small>{t`For screen readers`}</small>
          </span>
        </button>
      )}
      <button type="button" className="primary" data-autofocus onClick={() => play('scramble')}>
        {isStarted ? t`Continue` : t`Play`}
      </button>
    </>
  );
  return (
    <Dialog title={t`Daily, ${{ date: formatDay(today) }}`} onClose={onClose} footer={footer}>
      <p className="daily-state">
        {done ? <b>{todaysScore(done)}</b> : t`The same 20 throws for everyone today. Your first try counts.`}
        {streak > 0 && (
          <strong>{plural({ days: streak }, { one: '# day in a row', other: '# days in a row' })}</strong>
        )}
      </p>
      <div className="month" data-repeatable>
        <button
          type="button"
          className="round"
          aria-label={t`Earlier month`}
          onClick={() => showMonthOf(daysAfter(first, -1))}
        >
          <Icon name="back" />
        </button>
        <h3>{formatDay(first, { month: 'long', year: 'numeric' })}</h3>
        <button
          type="button"
          className="round"
          aria-label={t`Later month`}
          disabled={first.slice(0, 7) >= today.slice(0, 7)}
          onClick={() => showMonthOf(daysAfter(first, 31))}
        >
          <Icon name="forward" />
        </button>
      </div>
      <Month first={first} today={today} rounds={rounds} />
    </Dialog>
  );
}

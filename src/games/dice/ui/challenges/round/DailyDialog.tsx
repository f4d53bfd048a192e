import { type ReactNode, useState } from 'react';
import { countOf } from '../../../../../presentation/names';
import { Dialog } from '../../../../../ui/Dialog';
import type { GameDialogProps } from '../../../../../ui/game-screen';
import { Icon } from '../../../../../ui/Icon';
import { dailyOn, dailySeed, dailyStreak, dateOf, daysAfter } from '../../../challenges/daily';
import type { Round } from '../../../challenges/progress';
import { medalsFor } from '../../../challenges/round-report';
import { speedRound } from '../../../challenges/speed-round';
import { formatPoints } from '../best-text';
import { useProgress } from '../use-progress';
import { copyDaily } from './copy-daily';
import { MedalPicture } from './RoundParts';
import { formatDate } from './round-text';

/** `first` is the first day of the month. Weeks start on Monday. */
function Month({ first, today, rounds }: { first: string; today: string; rounds: Round[] }): ReactNode {
  const dates = Array.from({ length: 31 }, (_, day) => daysAfter(first, day)).filter(
    (date) => date.slice(0, 7) === first.slice(0, 7),
  );
  return (
    <ol className="calendar" aria-label="Calendar">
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
            title={round && `${formatPoints(round.points)} points`}
          >
            {Number(date.slice(8))}
            {medal ? <MedalPicture medal={medal} /> : round && '✓'}
            {round && <span className="unseen">, {formatPoints(round.points)} points</span>}
          </li>
        );
      })}
    </ol>
  );
}

export function DailyDialog({ player, seat, links, onClose }: GameDialogProps): ReactNode {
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
        Practise it
      </button>
      <button type="button" className="primary" data-autofocus onClick={() => copyDaily(done)}>
        Copy result
      </button>
    </>
  ) : (
    <>
      {!isStarted && (
        <button type="button" onClick={() => play('signal')}>
          <span>
            Play to a tone <small>For screen readers</small>
          </span>
        </button>
      )}
      <button type="button" className="primary" data-autofocus onClick={() => play('scramble')}>
        {isStarted ? 'Continue' : 'Play'}
      </button>
    </>
  );
  return (
    <Dialog title={`Daily, ${formatDate(today)}`} onClose={onClose} footer={footer}>
      <p className="daily-state">
        {done ? (
          <b>
            {formatPoints(done.points)} points today{done.style === 'signal' && ', on a signal'}
          </b>
        ) : (
          'The same 20 throws for everyone today. Your first try counts.'
        )}
        {streak > 0 && <strong>{countOf(streak, 'day')} in a row</strong>}
      </p>
      <div className="month" data-repeatable>
        <button
          type="button"
          className="round"
          aria-label="Earlier month"
          onClick={() => showMonthOf(daysAfter(first, -1))}
        >
          <Icon name="back" />
        </button>
        <h3>{formatDate(first, { month: 'long', year: 'numeric' })}</h3>
        <button
          type="button"
          className="round"
          aria-label="Later month"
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

import type { ReactNode } from 'react';
import { inSentence } from '../../../presentation/names';
import { DieFace } from '../../../ui/DieFace';
import { Icon } from '../../../ui/Icon';
import type { Shown } from '../presenter/context';
import type { DicePresenter } from '../presenter/presenter';
import { FACES } from '../rules/position';

interface StatusProps {
  presenter: DicePresenter;
  shown: Shown;
}

function raceHeadline({ phase, count, timer }: Shown): string {
  if (phase === 'countdown') return count === null ? 'Get ready' : `Throwing in ${count}`;
  if (phase === 'hold') return 'Wait for it…';
  if (phase === 'race') return timer?.slam ? 'The lid is falling!' : 'GO!';
  return phase === 'paused' ? 'Paused' : phase === 'tumble' ? 'Watch your die' : 'Next volley';
}

function headline({ session, realTime }: DicePresenter, shown: Shown): string {
  const { view, throwers } = shown;
  if (view.winners) return 'Game over';
  if (realTime) return session.kind === 'replay' ? 'Replay' : raceHeadline(shown);
  if (view.rollOff) return 'Roll-off: the highest starts';
  const seat = throwers.length === 1 ? throwers[0] : (view.turn ?? 0);
  const yours = session.seats.length === 1 && session.seats[0] === seat;
  return yours ? 'Your throw' : `${inSentence(session.setup.seats[seat].name)}'s throw`;
}

function advice({ realTime, rules, session }: DicePresenter, { view, hand }: Shown): string {
  if (view.winners) return 'The dumpster is shut for the night.';
  if (session.seats.length === 0) return '';
  if (!realTime) return hand ? 'Drag the die and fling it, or click, or press Space.' : '';
  return rules.canDump
    ? 'On GO: DASH if your number is free, DUMP if it is taken.'
    : 'The highest free number wins its slot. On a tie, DASH on GO.';
}

function Needed({ presenter, shown }: StatusProps): ReactNode {
  const needed = presenter.rules.needed(shown.view);
  return (
    <div className="needed" role="img" aria-label={`The lid needs ${needed.join(', ')}`}>
      <span>Needed</span>
      {FACES.map((face) => (
        <DieFace key={face} face={face} className={needed.includes(face) ? '' : 'taken'} />
      ))}
    </div>
  );
}

export function StatusBar({ presenter, shown }: StatusProps): ReactNode {
  const { caption, timer, phase, watched, view } = shown;
  return (
    <div className="status-bar">
      <div className={`status ${presenter.realTime ? phase : ''}`}>
        <p className="headline">{headline(presenter, shown)}</p>
        {watched && !view.winners ? (
          <p className="caption watched">
            <Icon name="eye" /> The raccoon is watching: holding back costs five dice.
          </p>
        ) : (
          <p className={`caption ${caption?.tone ?? ''}`}>{caption?.text ?? advice(presenter, shown)}</p>
        )}
        {timer && (
          <i key={`${phase}${timer.slam}`} className="timer" style={{ animationDuration: `${timer.ms}ms` }} />
        )}
      </div>
      {!view.winners && <Needed presenter={presenter} shown={shown} />}
    </div>
  );
}

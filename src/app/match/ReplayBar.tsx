import { t } from '@lingui/core/macro';
import { type ReactNode, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { useLanguage } from '../../i18n/use-language';
import type { ReplaySession } from '../../match/replay-session';
import type { Presenter } from '../../presentation/presenter';
import { Icon } from '../../ui/Icon';
import { useKeys } from '../../ui/use-keys';

interface ReplayBarProps {
  session: ReplaySession;
  presenter: Presenter;
  onClose(): void;
}

export function ReplayBar({ session, presenter, onClose }: ReplayBarProps): ReactNode {
  useLanguage();
  const [position, setPosition] = useState(session.position);
  const [playing, setPlaying] = useState(true);
  const busy = useStore(presenter.progress, (progress) => progress.busy);
  const ended = position >= session.length;

  useEffect(() => {
    // `busy` is read from the store again, as another effect of this render may have started a move.
    if (!playing || busy || position >= session.length || presenter.progress.getState().busy) return;
    session.step();
    setPosition(session.position);
  }, [playing, busy, position, session, presenter]);

  function seek(to: number): void {
    setPlaying(false);
    presenter.setPaused(false);
    session.seek(to);
    setPosition(session.position);
  }

  function step(): void {
    if (busy) seek(position);
    setPlaying(false);
    presenter.setPaused(false);
    session.step();
    setPosition(session.position);
  }

  const running = playing && (busy || !ended);
  function toggle(): void {
    if (ended && !busy) seek(0);
    presenter.setPaused(running);
    setPlaying(!running);
  }

  useKeys({ Space: toggle });
  useKeys({ ArrowLeft: () => seek(position - 1), ArrowRight: step }, 'each');
  return (
    <section className="bar replay-bar" aria-label={t`Replay`} data-repeatable>
      <button
        type="button"
        className="round"
        aria-label={t`Back one move`}
        onClick={() => seek(position - 1)}
      >
        <Icon name="back" />
      </button>
      <button
        type="button"
        className="round primary"
        aria-label={running ? t`Pause` : t({ context: 'a replay', message: 'Play' })}
        onClick={toggle}
      >
        <Icon name={running ? 'pause' : 'play'} />
      </button>
      <button type="button" className="round" aria-label={t`Forward one move`} onClick={step}>
        <Icon name="forward" />
      </button>
      <input
        type="range"
        aria-label={t({ context: 'a step of a match', message: 'Move' })}
        min={0}
        max={session.length}
        value={position}
        onChange={(event) => seek(Number(event.target.value))}
      />
      <span className="figures">{t`Move ${position} of ${{ total: session.length }}`}</span>
      <button type="button" onClick={onClose}>
        {t`Close the replay`}
      </button>
    </section>
  );
}

import { type ReactNode, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { GAMES } from '../../games/definitions';
import type { Session } from '../../match/session';
import { Confetti } from '../../ui/Confetti';
import { Dialog } from '../../ui/Dialog';
import { exportRecord } from '../../ui/download';
import type { OpenTable } from '../../ui/game-screen';
import { Icon } from '../../ui/Icon';
import { MuteButton } from '../../ui/MuteButton';
import { useKeys } from '../../ui/use-keys';
import { SettingsDialog } from '../menus/SettingsDialog';
import type { MenuItem } from '../menus/Title';
import { ResultPanel } from './ResultPanel';

export interface MatchScreenProps {
  session: Session;
  table: OpenTable;
  /** What the result panel offers. With none, as in a replay, there is no panel. */
  afterwards?: MenuItem[];
  leave: MenuItem;
  /** A strip under the table, such as a replay's controls. */
  bar?: ReactNode;
}

type Open = 'menu' | 'help' | 'settings' | null;

/** What surrounds any game: its menu, its help and its result. */
export function MatchScreen({ session, table, afterwards, leave, bar }: MatchScreenProps): ReactNode {
  const { presenter } = table;
  const { game, seats } = session.setup;
  const outcome = useStore(presenter.progress, (progress) => progress.outcome);
  const [open, setOpen] = useState<Open>(null);
  const record = session.record();
  const close = (): void => setOpen(null);
  // A replay has its own pause button, and an online match waits for nobody.
  const pauses = open !== null && session.kind === 'local';

  useKeys({ Escape: () => setOpen('menu') });
  useEffect(() => {
    if (!pauses) return undefined;
    presenter.setPaused(true);
    return () => presenter.setPaused(false);
  }, [pauses, presenter]);
  useEffect(() => {
    const onHide = (): void => {
      if (!document.hidden || session.kind !== 'local' || presenter.progress.getState().outcome) return;
      // At once, as a hidden page may not render again for some time.
      presenter.setPaused(true);
      setOpen((already) => already ?? 'menu');
    };
    document.addEventListener('visibilitychange', onHide);
    return () => document.removeEventListener('visibilitychange', onHide);
  }, [session, presenter]);

  const encore =
    presenter.encore && record ? [{ label: 'See the last throw again', run: presenter.encore }] : [];
  return (
    <div className="match">
      <h1 className="unseen">{GAMES[game].title}</h1>
      <div className="corner">
        <button type="button" className="round" aria-label="Menu" onClick={() => setOpen('menu')}>
          <Icon name="menu" />
        </button>
        <button type="button" className="round" aria-label="How to play" onClick={() => setOpen('help')}>
          <Icon name="help" />
        </button>
        <MuteButton />
      </div>
      <div className="match-table">
        {table.hud}
        {bar}
      </div>
      {outcome && afterwards && (
        <>
          <Confetti colours={outcome.winners.map((seat) => seats[seat].colour)} />
          <ResultPanel seats={seats} outcome={outcome} actions={[...afterwards, leave, ...encore]}>
            {table.details}
          </ResultPanel>
        </>
      )}
      {open === 'menu' && (
        <Dialog title={pauses ? 'Paused' : 'Menu'} onClose={close}>
          <div className="stack">
            <button type="button" className="primary" onClick={close}>
              Back to the game
            </button>
            <button type="button" onClick={() => setOpen('help')}>
              How to play
            </button>
            <button type="button" onClick={() => setOpen('settings')}>
              Settings
            </button>
            {record && (
              <button type="button" onClick={() => exportRecord(record)}>
                Export the record
              </button>
            )}
            <button type="button" onClick={leave.run}>
              {leave.label}
            </button>
          </div>
        </Dialog>
      )}
      {open === 'help' && (
        <Dialog title={`How to play ${GAMES[game].title}`} wide onClose={close}>
          {table.howToPlay}
        </Dialog>
      )}
      {open === 'settings' && <SettingsDialog onClose={close} />}
    </div>
  );
}

import { type ReactNode, useEffect, useState } from 'react';
import { GAMES } from '../games/definitions';
import { classicKit } from '../games/dice/logic';
import { openTable } from '../games/dice/screen';
import { quickOptions, usualSetup } from '../match/default-setup';
import { type MatchSetup, newRecord } from '../match/record';
import { createReplaySession } from '../match/replay-session';
import { matches, settings } from '../storage/browser';
import type { SavedMatch } from '../storage/matches';
import { notify } from '../ui/Notices';
import { showScreen } from './current-screen';
import { MatchesDialog } from './library/MatchesDialog';
import { StatisticsDialog } from './library/StatisticsDialog';
import {
  continueMatch,
  importRecord,
  matchToContinue,
  startMatch,
  startPractice,
  startReplay,
} from './local-play';
import { SettingsDialog } from './menus/SettingsDialog';
import { SetupDialog } from './menus/SetupDialog';
import { Title } from './menus/Title';
import { random, services } from './services';

type DialogName = 'setup' | 'matches' | 'statistics' | 'settings';

interface TitleOptions {
  dialog?: DialogName;
  /** Opens the set-up with this. */
  setup?: MatchSetup;
}

/** The first person of the last set-up, so that one press of Play keeps their name and colour. */
function soloSetup(game: MatchSetup['game']): MatchSetup {
  const person = settings.store.getState().lastSetup?.seats.find((seat) => !seat.bot);
  return usualSetup(game, person && [person]);
}

function speedRound(): MatchSetup {
  const setup = soloSetup('dump-and-dash');
  return { ...setup, options: quickOptions(setup) };
}

export async function openFreeRoll(link?: string): Promise<void> {
  await (await import('./free-roll')).showFreeRoll(link);
}

function TitleMenu({ dialog, setup }: TitleOptions): ReactNode {
  const [open, setOpen] = useState(setup ? 'setup' : dialog);
  const [saved, setSaved] = useState<SavedMatch>();
  const close = (): void => setOpen(undefined);

  useEffect(() => {
    if (open) return;
    void matches.recent().then(({ matches: recent, unreadable }) => {
      setSaved(matchToContinue(recent));
      const text =
        'Some saved data is damaged, or from a newer version. It is kept, and can be downloaded under Matches.';
      notify('unreadable', unreadable.length > 0 ? { text } : null);
    });
    return () => notify('unreadable', null);
  }, [open]);

  const remembering = (start: (chosen: MatchSetup) => void) => (chosen: MatchSetup) => {
    settings.change({ lastSetup: chosen });
    start(chosen);
  };
  return (
    <>
      <Title
        play={{ label: 'Play', hint: 'Classic, against a bot', run: () => startMatch(soloSetup('classic')) }}
        resume={
          saved && {
            label: 'Continue',
            hint: GAMES[saved.replayed.record.game].title,
            run: () => continueMatch(saved),
          }
        }
        ways={[
          { label: 'Choose a game', hint: 'Two to six seats', run: () => setOpen('setup') },
          {
            label: 'Invite',
            hint: 'Friends, by a link',
            run: async () => (await import('./online/join')).invite(),
          },
          { label: 'Speed round', hint: 'A short Dump & Dash', run: () => startMatch(speedRound()) },
          { label: 'Free Roll', hint: 'Up to 120 dice', run: () => openFreeRoll() },
        ]}
        more={[
          { label: 'Practice', run: () => startPractice(speedRound()) },
          { label: 'Matches', run: () => setOpen('matches') },
          { label: 'Statistics', run: () => setOpen('statistics') },
          { label: 'Settings', run: () => setOpen('settings') },
        ]}
      />
      {open === 'setup' && (
        <SetupDialog
          initial={setup ?? settings.store.getState().lastSetup ?? usualSetup('classic')}
          onStart={remembering(startMatch)}
          onPractise={remembering(startPractice)}
          onClose={close}
        />
      )}
      {open === 'matches' && (
        <MatchesDialog
          onContinue={continueMatch}
          onReplay={startReplay}
          onImport={importRecord}
          onClose={close}
        />
      )}
      {open === 'statistics' && <StatisticsDialog onClose={close} />}
      {open === 'settings' && <SettingsDialog onClose={close} />}
    </>
  );
}

/** The table behind the menu: a game of Classic, some way in. */
export function stillLife(): ReturnType<typeof openTable> {
  const faces = [3, 3, 6, 3, 1, 6, 1, 1, 4, 6, 3, 4, 4, 1, 6, 3, 3, 1, 4, 6, 6, 1, 3, 4];
  const { seats } = usualSetup('dump-and-dash');
  const options = { startingDice: 16, firstSeat: 0 };
  const moves = faces.map((face, turn) => ({ type: 'roll', seat: turn % seats.length, face }));
  const record = { ...newRecord({ game: 'classic', seats, options }), moves };
  const session = createReplaySession({ kit: classicKit, record, options }, random);
  session.seek(moves.length);
  return openTable(session, classicKit, services);
}

export function showTitle(options: TitleOptions = {}): void {
  const { scene, presenter } = stillLife();
  showScreen({ scene, overlay: <TitleMenu {...options} />, idle: true, dispose: presenter.dispose });
}

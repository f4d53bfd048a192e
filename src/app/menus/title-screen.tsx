import { lazy, type ReactNode, Suspense, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { GAMES, speedRound } from '../../games/definitions';
import { loadChallengeDialogs, openBackdrop } from '../../games/screens';
import type { MatchSetup } from '../../match/record';
import { inSentence } from '../../presentation/names';
import { settings } from '../../storage/browser';
import type { SavedMatch } from '../../storage/saved-match';
import { notify } from '../../ui/Notices';
import { useMainPlayer } from '../../ui/use-players';
import { CHALLENGE_LINKS } from '../challenge-links';
import { screens, showScreen } from '../current-screen';
import { MatchesDialog } from '../library/MatchesDialog';
import { StatisticsDialog } from '../library/StatisticsDialog';
import { matchToContinue } from '../match/local-match';
import { currentRoute, navigate } from '../navigation';
import { type Route, TITLE, type TitleDialog } from '../routes';
import { matches, services } from '../services';
import { defaultSetup, lastSetup, mainSeat, refreshSetup } from './default-setup';
import { SettingsDialog } from './SettingsDialog';
import { SetupDialog } from './SetupDialog';
import { Title } from './Title';

const PlayersDialog = lazy(async () => ({
  default: (await import('../players/PlayersDialog')).PlayersDialog,
}));
const LadderDialog = lazy(async () => ({ default: (await loadChallengeDialogs()).LadderDialog }));
const BestsDialog = lazy(async () => ({ default: (await loadChallengeDialogs()).BestsDialog }));

const UNREADABLE =
  'Some saved data is damaged, or from a newer version. It is kept, and can be downloaded under Matches.';

/** The match that Continue offers. It is looked up again whenever a dialog closes. */
function useMatchToContinue(dialog: TitleDialog | undefined): SavedMatch | undefined {
  const [saved, setSaved] = useState<SavedMatch>();
  useEffect(() => {
    if (dialog) return;
    void matches.recent().then((recent) => {
      setSaved(matchToContinue(recent.matches));
      notify('unreadable', recent.unreadable.length > 0 ? { text: UNREADABLE } : null);
    });
    return () => notify('unreadable', null);
  }, [dialog]);
  return saved;
}

function TitleMenu(): ReactNode {
  const route = useStore(currentRoute);
  const { dialog, setup } = route.screen === 'title' ? route : {};
  const saved = useMatchToContinue(dialog);
  const main = useMainPlayer();
  const goTo = (to: Route) => () => navigate(to);
  const open = (name: TitleDialog): (() => void) => goTo({ screen: 'title', dialog: name });
  const close = goTo(TITLE);
  const start = (makeSetup: () => MatchSetup) => () => navigate({ screen: 'new-match', setup: makeSetup() });
  const startFromSetup = (screen: 'new-match' | 'practice') => (chosen: MatchSetup) => {
    settings.change({ lastSetup: chosen });
    navigate({ screen, setup: chosen });
  };

  return (
    <>
      <Title
        play={[
          {
            label: 'Play',
            hint: 'Classic, against a bot',
            run: start(() => defaultSetup('classic', [mainSeat()])),
          },
          {
            label: 'Speed round',
            hint: 'A minute of Dump & Dash',
            run: start(() => speedRound(mainSeat(), 'scramble')),
          },
        ]}
        forScreenReaders={{
          label: 'For screen readers: a speed round played to a tone',
          run: start(() => speedRound(mainSeat(), 'signal')),
        }}
        resume={
          saved && {
            label: 'Continue',
            hint: GAMES[saved.checked.record.game].title,
            run: goTo({ screen: 'match', key: saved.key }),
          }
        }
        ways={[
          { label: 'Choose a game', hint: 'Two to six seats', run: open('setup') },
          { label: 'Invite', hint: 'Friends, by a link', run: goTo({ screen: 'online' }) },
          {
            label: 'Practice',
            hint: 'Learn Dump & Dash',
            run: () => navigate({ screen: 'practice', setup: speedRound(mainSeat(), 'scramble') }),
          },
          { label: 'Free Roll', hint: 'Pour, slam and tip', run: goTo({ screen: 'free-roll' }) },
          { label: 'Alley Ladder', hint: 'Eight rivals to beat', run: open('ladder') },
          { label: 'Your bests', hint: 'Race your own ghost', run: open('bests') },
        ]}
        player={{
          label: main ? `Who's playing: ${inSentence(main.name)}` : "Who's playing?",
          run: open('players'),
        }}
        more={[
          { label: 'Matches', run: open('matches') },
          { label: 'Statistics', run: open('statistics') },
          { label: 'Settings', run: open('settings') },
        ]}
      />
      {dialog === 'setup' && (
        <SetupDialog
          initial={setup ? refreshSetup(setup) : lastSetup()}
          onStart={startFromSetup('new-match')}
          onPractise={startFromSetup('practice')}
          onClose={close}
        />
      )}
      {dialog === 'matches' && <MatchesDialog onClose={close} />}
      {dialog === 'statistics' && <StatisticsDialog onClose={close} />}
      {dialog === 'settings' && <SettingsDialog onClose={close} />}
      <Suspense>
        {dialog === 'players' && <PlayersDialog onClose={close} />}
        {dialog === 'ladder' && <LadderDialog seat={mainSeat} links={CHALLENGE_LINKS} onClose={close} />}
        {dialog === 'bests' && <BestsDialog seat={mainSeat} links={CHALLENGE_LINKS} onClose={close} />}
      </Suspense>
    </>
  );
}

/** The menu follows the route by itself, so a title that is already showing is left as it is. */
export function openTitle(): void {
  if (screens.getState().current?.overlay === TITLE_MENU) return;
  const { scene, presenter } = openBackdrop(services);
  showScreen({ scene, overlay: TITLE_MENU, idle: true, dispose: presenter.dispose });
}

const TITLE_MENU = <TitleMenu />;

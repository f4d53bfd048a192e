import { plural, t } from '@lingui/core/macro';
import { lazy, type ReactNode, Suspense, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { GAMES } from '../../games/definitions';
import { openBackdrop, titleEntries } from '../../games/screens';
import { formatList } from '../../i18n/format';
import { translate } from '../../i18n/translate';
import { useLanguage } from '../../i18n/use-language';
import type { MatchSetup } from '../../match/record';
import { inSentence } from '../../presentation/names';
import { sessionStore, settings } from '../../storage/browser';
import { identifySeats } from '../../storage/players';
import type { SavedMatch } from '../../storage/saved-match';
import type { TitleStart } from '../../ui/game-screen';
import { notify } from '../../ui/Notices';
import { namedPlayers, useMainPlayer, usePlayers } from '../../ui/use-players';
import { APP_LINKS } from '../app-links';
import { savedCup } from '../cup/saved-cup';
import { screens, showScreen } from '../current-screen';
import { MatchesDialog } from '../library/MatchesDialog';
import { StatisticsDialog } from '../library/StatisticsDialog';
import { matchToContinue, THIS_TABS_MATCH } from '../match/local-match';
import { matches } from '../match-store';
import { currentRoute, navigate } from '../navigation';
import { type Route, TITLE } from '../routes';
import { services } from '../services';
import { lastSetup, mainSeat, refreshSetup } from './default-setup';
import { MoreDialog } from './MoreDialog';
import { SettingsDialog } from './SettingsDialog';
import { seatOf } from './seat-players';
import { GamesDialog } from './setup/GamesDialog';
import { type MenuItem, Title } from './Title';

const PlayersDialog = lazy(async () => ({
  default: (await import('../players/PlayersDialog')).PlayersDialog,
}));

const CupDialog = lazy(async () => ({ default: (await import('../cup/LocalCupDialog')).LocalCupDialog }));

function startItem({ label, hint, setupFor }: TitleStart, screen: 'new-match' | 'practice'): MenuItem {
  return { label, hint, run: () => navigate({ screen, setup: setupFor(mainSeat()) }) };
}

/** As in "Ann and Ben: Classic". */
function whoseMatch(setup: MatchSetup): string {
  const { game, seats } = setup;
  const names = identifySeats(seats, namedPlayers()).flatMap(({ name, bot, player }) =>
    bot ? [] : [inSentence(namedPlayers().find(({ id }) => id === player)?.name ?? name)],
  );
  const [name, others] = [names[0], names.length - 1];
  const whose =
    others > 1 ? t`${name} and ${plural(others, { one: '# other', other: '# others' })}` : formatList(names);
  const [players, title] = [whose || t`Bots`, titleEntries.titleOf(setup) ?? translate(GAMES[game].title)];
  return t({
    comment: 'Says which match Continue opens, as in "Ann and Ben: Classic".',
    message: `${players}: ${{ game: title }}`,
  });
}

/** The match that Continue offers. It is looked up again whenever a dialog closes. */
function useMatchToContinue(dialog: string | undefined): SavedMatch | undefined {
  const [saved, setSaved] = useState<SavedMatch>();
  useEffect(() => {
    if (dialog) return;
    let isCurrent = true;
    void matches.recent().then((recent) => {
      if (!isCurrent) return;
      setSaved(matchToContinue(recent.matches));
      notify(
        'unreadable',
        recent.unreadable.length > 0
          ? {
              text: t`Some saved data is damaged, or from a newer version. It is kept, and can be downloaded under Matches.`,
            }
          : null,
      );
    });
    return () => {
      isCurrent = false;
      notify('unreadable', null);
    };
  }, [dialog]);
  return saved;
}

function TitleMenu(): ReactNode {
  useLanguage();
  const route = useStore(currentRoute);
  const { dialog, setup, player, link } = route.screen === 'title' ? route : {};
  const saved = useMatchToContinue(dialog);
  const { cup, match: cupMatch } = useStore(savedCup.store);
  const resumesCup =
    cup && (!saved || saved.key === cupMatch || sessionStore.read(THIS_TABS_MATCH) === 'cup');
  const main = useMainPlayer();
  const chosen = usePlayers().find(({ id }) => id === player);
  const GameDialog = titleEntries.dialogs.find(({ id }) => id === dialog)?.Dialog;
  const goTo = (to: Route) => () => navigate(to);
  const open = (name: string): (() => void) => goTo({ screen: 'title', dialog: name });
  const dialogsAt = (wanted: string): MenuItem[] =>
    titleEntries.dialogs.flatMap(({ id, label, place }) =>
      place === wanted ? [{ label, run: open(id) }] : [],
    );
  const close = goTo(TITLE);
  const startFromSetup = (screen: 'new-match' | 'practice') => (started: MatchSetup) => {
    settings.change({ lastSetup: started });
    navigate({ screen, setup: started });
  };

  return (
    <>
      <Title
        quickStart={{ ...startItem(titleEntries.quickStart, 'new-match'), icon: 'bolt' }}
        beside={dialogsAt('title').map((item) => ({ ...item, icon: 'calendar' }))}
        resume={
          resumesCup
            ? { label: t`Continue`, hint: t`Dumpster Cup`, icon: 'cup', run: goTo({ screen: 'cup' }) }
            : saved && {
                label: t`Continue`,
                hint: whoseMatch(saved.checked.record),
                icon: 'play',
                run: goTo({ screen: 'match', key: saved.key }),
              }
        }
        ways={[
          { label: t`Games`, icon: 'tiles', run: open('setup') },
          { label: t`Play together`, icon: 'people', run: goTo({ screen: 'online' }) },
          { label: t`Free Roll`, icon: 'die', run: goTo({ screen: 'free-roll' }) },
          { label: t`More`, icon: 'more', run: open('more') },
        ]}
        player={{
          label: main ? t`Who's playing: ${{ name: inSentence(main.name) }}` : t`Who's playing?`,
          run: open('players'),
        }}
      />
      {dialog === 'more' && (
        <MoreDialog
          items={[
            ...dialogsAt('more'),
            startItem(titleEntries.practice, 'practice'),
            { label: t`Matches`, run: open('matches') },
            { label: t`Statistics`, run: open('statistics') },
            { label: t`Settings`, run: open('settings') },
            startItem(titleEntries.forScreenReaders, 'new-match'),
          ]}
          onClose={close}
        />
      )}
      {dialog === 'setup' && (
        <GamesDialog
          extraTiles={titleEntries.dialogs.flatMap(({ id, label, tile }) =>
            tile ? [{ ...tile, title: label, run: open(id) }] : [],
          )}
          onCup={open('cup')}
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
        {dialog === 'cup' && <CupDialog onClose={close} />}
        {GameDialog && (
          <GameDialog
            player={chosen ?? main}
            seat={chosen ? () => seatOf(chosen) : mainSeat}
            links={APP_LINKS}
            link={link}
            onClose={close}
          />
        )}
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

/** A cup at one screen. */
import { t } from '@lingui/core/macro';
import { nextSetup } from '../../cup/cup';
import type { Cup } from '../../cup/schema';
import { withTieThrow } from '../../cup/tie-throw';
import { GAMES, isGameId } from '../../games/definitions';
import { sessionStore } from '../../storage/browser';
import { notify } from '../../ui/Notices';
import { openNewMatch, THIS_TABS_MATCH } from '../match/local-match';
import { matches } from '../match-store';
import { navigate, watchForNavigation } from '../navigation';
import { TITLE } from '../routes';
import { clock, random } from '../services';
import { showOverAlley } from '../show-over-alley';
import { inCup, saveCup } from './cup-match';
import { CupEnding } from './ending/CupEnding';
import { showEndingIn3d } from './ending/show-ending-in-3d';
import { createShownEnding } from './ending/shown-ending';
import { LocalBetweenGames } from './LocalBetweenGames';
import { savedCup } from './saved-cup';

function showEnding(first: Cup): void {
  const ending = createShownEnding(first, clock);
  let cup = first;
  function throwForTie(): void {
    cup = withTieThrow(cup, random);
    saveCup(cup);
    ending.update(cup);
  }
  function finish(dialog?: string): void {
    savedCup.change((now) => (now.cup?.id === cup.id ? { cup: null } : {}));
    navigate({ screen: 'title', dialog });
  }
  const actions = [
    {
      get label() {
        return t`Another cup`;
      },
      run: () => finish('cup'),
    },
    {
      get label() {
        return t`Main menu`;
      },
      run: () => finish(),
    },
  ];
  showEndingIn3d(
    ending,
    <CupEnding ending={ending} hasScene here={[]} onThrow={throwForTie} actions={actions} />,
  );
}

export async function openCup(): Promise<void> {
  const navigated = watchForNavigation();
  const { cup, match } = savedCup.store.getState();
  // If its match has been deleted, that game is played afresh.
  const inPlay = match !== null && (await matches.find(match))?.open;
  if (navigated()) return;
  if (!cup?.upcoming.every(isGameId)) {
    if (cup)
      notify('continue', {
        text: t`That cup has a game from a newer version. Update the game to go on with it.`,
      });
    return navigate(TITLE);
  }
  if (inPlay) return navigate({ screen: 'match', key: match });
  sessionStore.write(THIS_TABS_MATCH, 'cup');
  if (cup.upcoming.length === 0) return showEnding(cup);
  const play = (now: Cup): void => void openNewMatch(nextSetup(now, GAMES), inCup());
  showOverAlley(<LocalBetweenGames onChange={saveCup} onReady={play} />);
}

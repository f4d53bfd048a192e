/** Starts, continues and replays matches in this page. */

import { t } from '@lingui/core/macro';
import { ART } from '../../games/art';
import { GAMES } from '../../games/definitions';
import { loadScreen } from '../../games/screens';
import type { GameLogic } from '../../match/game';
import { createHost } from '../../match/host';
import { createLocalSession } from '../../match/local-session';
import { type MatchRecord, type MatchSetup, newRecord } from '../../match/record';
import { createReplaySession } from '../../match/replay-session';
import { sessionStore } from '../../storage/browser';
import type { SavedMatch } from '../../storage/saved-match';
import { GoalPicture } from '../../ui/GamePicture';
import type { Challenges, GameScreen } from '../../ui/game-screen';
import { notify } from '../../ui/Notices';
import { APP_LINKS } from '../app-links';
import type { InCup } from '../cup/cup-match';
import { savedCup } from '../cup/saved-cup';
import { matches } from '../match-store';
import { optionsFor } from '../menus/default-setup';
import { navigate, relabelRoute, watchForNavigation } from '../navigation';
import { TITLE } from '../routes';
import { clock, random, services } from '../services';
import { showMatch } from './show-match';
import { markWarmedUp, needsWarmUp } from './warm-ups';
import { reportMatchGone, watchSavedMatch } from './watch-saved-match';

/** Holds the key of the match that this tab played last, or `cup` between a cup's games. */
export const THIS_TABS_MATCH = 'playing';
const LEAVE = {
  get label() {
    return t`Main menu`;
  },
  run: () => navigate(TITLE),
};

interface LoadedGame {
  screen: GameScreen;
  challenges?: Challenges;
}

async function loadGame(game: string): Promise<LoadedGame> {
  const screen = await loadScreen(game);
  return { screen, challenges: await screen.loadChallenges?.() };
}

function play(
  logic: GameLogic,
  { screen, challenges }: LoadedGame,
  from: MatchRecord,
  saved?: SavedMatch,
  inCup?: InCup,
): void {
  const host = createHost(logic, from, { random, waitsForDisplay: true, pausesWhenIdle: true });
  // A match whose result has been shown is only being looked at again, so it is not saved or counted twice.
  const slot = saved?.open === false ? undefined : matches.openSlot(saved);
  if (slot) {
    slot.save(host.record);
    sessionStore.write(THIS_TABS_MATCH, slot.key);
    inCup?.onSaved(slot.key);
    relabelRoute({ screen: 'match', key: slot.key });
  }
  // The rematch decides again who goes first.
  const setup = { game: from.game, seats: from.seats, options: { ...from.options, firstSeat: undefined } };
  // The set-up must not carry over an option that it doesn't show.
  const offered = { ...setup, options: optionsFor(from.game, from.options) };
  const session = createLocalSession(host, clock, slot?.save);
  const challenge =
    slot && !saved?.imported && !inCup ? challenges?.challengeOf(session, APP_LINKS) : undefined;
  showMatch(session, screen, ({ presenter }) => ({
    describePoints: inCup?.describePoints,
    resultActions: inCup?.resultActions ?? [
      {
        get label() {
          return t`Rematch`;
        },
        run: () => navigate({ screen: 'new-match', setup }),
      },
      {
        get label() {
          return t`Change the game`;
        },
        run: () => navigate({ screen: 'title', dialog: 'setup', setup: offered }),
      },
    ],
    leave: LEAVE,
    skip: inCup?.skip,
    scores: slot !== undefined,
    bar: challenge?.bar,
    onResult(outcome) {
      inCup?.onResult(logic, host.record);
      void slot?.close(host.record);
      return challenge?.finish(outcome);
    },
    onDispose: slot && watchSavedMatch(slot, host.record, presenter, saved?.key),
  }));
}

export async function openNewMatch(setup: MatchSetup, inCup?: InCup): Promise<void> {
  if (needsWarmUp(setup)) return openPractice(setup, true, inCup && (() => openNewMatch(setup, inCup)));
  const navigated = watchForNavigation();
  const [logic, game] = await Promise.all([GAMES[setup.game].load(), loadGame(setup.game)]);
  const challenges = inCup ? undefined : game.challenges;
  const unfinished = challenges ? (await matches.recent()).matches.filter(({ open }) => open) : [];
  const resumed = unfinished.find(({ checked }) => challenges?.resumes(setup, checked.record));
  if (navigated()) return;
  if (resumed) navigate({ screen: 'match', key: resumed.key });
  else play(logic, game, newRecord(challenges?.prepare(setup) ?? setup), undefined, inCup);
}

/** Null if the player has navigated meanwhile, or if the match is gone, which leads to the title. */
async function loadSaved(key: string): Promise<{ saved: SavedMatch; game: LoadedGame } | null> {
  const navigated = watchForNavigation();
  const listed = await matches.find(key);
  const game = listed && (await loadGame(listed.checked.record.game));
  // Read again, as another tab may have played on while the game's code loaded.
  const saved = listed?.open ? await matches.find(key) : listed;
  if (navigated()) return null;
  notify('continue', null);
  if (saved && game) return { saved, game };
  reportMatchGone();
  return null;
}

export async function openMatch(key: string): Promise<void> {
  const navigated = watchForNavigation();
  const inCup =
    savedCup.store.getState().match === key ? (await import('../cup/cup-match')).inCup() : undefined;
  const loaded = navigated() ? null : await loadSaved(key);
  if (loaded) play(loaded.saved.checked.logic, loaded.game, loaded.saved.checked.record, loaded.saved, inCup);
}

export async function openReplay(key: string): Promise<void> {
  const navigated = watchForNavigation();
  const [loaded, { ReplayBar }] = await Promise.all([loadSaved(key), import('./ReplayBar')]);
  if (!loaded || navigated()) return;
  const session = createReplaySession(loaded.saved.checked, random);
  const close = (): void => navigate({ screen: 'title', dialog: 'matches' });
  showMatch(session, loaded.game.screen, ({ presenter }) => ({
    leave: LEAVE,
    bar: <ReplayBar session={session} presenter={presenter} onClose={close} />,
  }));
}

/** `then` comes in place of starting the match in the usual way. */
export async function openPractice(setup: MatchSetup, isWarmUp = false, then?: () => void): Promise<void> {
  const navigated = watchForNavigation();
  const startMatch = (): void => {
    markWarmedUp(setup);
    if (then) then();
    else navigate({ screen: 'new-match', setup });
  };
  const screen = await loadScreen(setup.game);
  if (navigated()) return;
  const game = GAMES[setup.game];
  const goal = <GoalPicture art={ART[setup.game]} goal={game.goalFor?.(setup.options) ?? game.goal} />;
  const practice = screen.openPractice?.(setup, services, { isWarmUp, goal, onDone: startMatch });
  const howToPlay = screen.howToPlay(setup.options);
  if (practice) showMatch(practice.session, screen, () => ({ leave: LEAVE, bar: practice.bar, howToPlay }));
  else startMatch();
}

/** The match that this tab was playing, or else the newest that can be continued. */
export function matchToContinue(saved: SavedMatch[]): SavedMatch | undefined {
  const open = saved.filter((match) => match.open);
  return open.find((match) => match.key === sessionStore.read(THIS_TABS_MATCH)) ?? open[0];
}

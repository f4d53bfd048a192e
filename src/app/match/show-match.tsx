import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Outcome } from '../../match/rules';
import type { Session } from '../../match/session';
import { withDistinctNames } from '../../presentation/names';
import { askToKeepStorage, eveningScore, players } from '../../storage/browser';
import { winsOf, withWins } from '../../storage/evening-score';
import { identifySeats } from '../../storage/players';
import type { ChallengeResult, GameScreen, MatchView } from '../../ui/game-screen';
import { stickOn } from '../../ui/Sticker';
import { type Screen, showScreen } from '../current-screen';
import { services } from '../services';
import { MatchScreen, type MatchScreenProps } from './MatchScreen';

export interface MatchOptions
  extends Pick<
      MatchScreenProps,
      'resultActions' | 'leave' | 'skip' | 'bar' | 'roomAtResult' | 'resultSeat' | 'describePoints'
    >,
    Partial<Pick<MatchScreenProps, 'howToPlay'>>,
    Pick<Screen, 'leaveWarning'> {
  /** Whether the result counts: in the evening's score, and for the loser's sticker. */
  scores?: boolean;
  /** The evening's score by seat, if it is kept somewhere other than this browser. */
  score?: StoreApi<readonly number[]>;
  /** Called once, when a result that scores is first shown. */
  onResult?(outcome: Outcome): ChallengeResult | undefined;
  onDispose?(): void;
}

/** Puts a session on screen, whether it is local, online or a replay. */
export function showMatch(
  given: Session,
  screen: GameScreen,
  optionsFor: (view: MatchView) => MatchOptions,
): void {
  const { game, options } = given.setup;
  const seats = withDistinctNames(identifySeats(given.setup.seats, players.store.getState().all));
  const session: Session = { ...given, setup: { game, options, seats } };
  const view = screen.openMatch(session, services);
  const { scores, score: sharedScore, onResult, onDispose, leaveWarning, ...props } = optionsFor(view);
  const { progress } = view.presenter;
  const localWins = (): number[] =>
    seats.map(({ player }) => winsOf(eveningScore.store.getState(), player, Date.now()));
  const localScore = createStore<readonly number[]>(localWins);
  const stopFollowingScore = eveningScore.store.subscribe(() => localScore.setState(localWins(), true));
  const challengeResult = createStore<ChallengeResult | null>(() => null);
  let counted = !scores;

  function count(outcome: Outcome | null): void {
    if (!outcome || counted) return;
    counted = true;
    challengeResult.setState(onResult?.(outcome) ?? null, true);
    askToKeepStorage();
    const winners = outcome.winners.map((seat) => seats[seat].player);
    if (!sharedScore) eveningScore.change((score) => withWins(score, winners, Date.now()));
    if (outcome.loser !== undefined) stickOn(seats[outcome.loser], Date.now());
  }

  count(progress.getState().outcome);
  const unsubscribe = progress.subscribe(({ outcome }) => count(outcome));
  showScreen({
    scene: view.scene,
    overlay: (
      <MatchScreen
        session={session}
        view={view}
        howToPlay={screen.howToPlay(options)}
        challengeResult={challengeResult}
        score={sharedScore ?? localScore}
        onResetScore={sharedScore ? undefined : () => eveningScore.change({ wins: {} })}
        {...props}
      />
    ),
    record: session.record,
    leaveWarning,
    dispose() {
      unsubscribe();
      stopFollowingScore();
      onDispose?.();
      view.presenter.dispose();
      session.close();
    },
  });
}

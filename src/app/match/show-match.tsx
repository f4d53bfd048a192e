import type { Outcome } from '../../match/rules';
import type { Session } from '../../match/session';
import type { GameScreen, MatchView } from '../../ui/game-screen';
import { stickOn } from '../../ui/Sticker';
import { type Screen, showScreen } from '../current-screen';
import { services } from '../services';
import { MatchScreen, type MatchScreenProps } from './MatchScreen';
import { addToScore } from './score';

interface MatchOptions
  extends Pick<MatchScreenProps, 'resultActions' | 'leave' | 'bar'>,
    Pick<Screen, 'leaveWarning'> {
  /** Whether the result counts in the evening's score. */
  scores?: boolean;
  /** Called once, when a result that scores is first shown. */
  onResult?(): void;
  onDispose?(): void;
}

/** Puts a session on screen, whether it is local, online or a replay. */
export function showMatch(
  session: Session,
  screen: GameScreen,
  optionsFor: (view: MatchView) => MatchOptions,
): void {
  const view = screen.openMatch(session, services);
  const { seats, options } = session.setup;
  const { scores, onResult, onDispose, leaveWarning, ...props } = optionsFor(view);
  const { progress } = view.presenter;
  let counted = !scores;

  function count(outcome: Outcome | null): void {
    if (!outcome || counted) return;
    counted = true;
    onResult?.();
    addToScore(seats, outcome);
    if (outcome.loser !== undefined) stickOn(seats[outcome.loser].name, Date.now());
  }

  count(progress.getState().outcome);
  const unsubscribe = progress.subscribe(({ outcome }) => count(outcome));
  showScreen({
    scene: view.scene,
    overlay: <MatchScreen session={session} view={view} howToPlay={screen.howToPlay(options)} {...props} />,
    record: session.record,
    leaveWarning,
    dispose() {
      unsubscribe();
      onDispose?.();
      view.presenter.dispose();
      session.close();
    },
  });
}

import type { LoadedGame } from '../../games/screens';
import type { Outcome } from '../../match/rules';
import type { Session } from '../../match/session';
import type { OpenTable } from '../../ui/game-screen';
import { stickOn } from '../../ui/stickers';
import { showScreen } from '../current-screen';
import { services } from '../services';
import { MatchScreen, type MatchScreenProps } from './MatchScreen';
import { addToScore } from './score';

interface Surround extends Omit<MatchScreenProps, 'session' | 'table'> {
  /** Called once, when the result is first shown. */
  onResult?(): void;
}

/** Puts a session on its table, whether it is local, online or a replay. */
export function showMatch(
  session: Session,
  game: LoadedGame,
  surround: (table: OpenTable) => Surround,
): void {
  const table = game.openTable(session, game.kit, services);
  const { seats } = session.setup;
  const { onResult, ...around } = surround(table);
  const { progress } = table.presenter;
  // A room that is joined after its match has ended was counted before, or was never ours.
  let counted = !around.afterwards || (session.kind === 'remote' && progress.getState().outcome !== null);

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
    scene: table.scene,
    overlay: <MatchScreen session={session} table={table} {...around} />,
    record: session.record,
    dispose() {
      unsubscribe();
      table.presenter.dispose();
      session.close();
    },
  });
}

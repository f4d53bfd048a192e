import type { Outcome } from '../games/rules';
import type { Session } from '../match/session';
import { stickOn } from '../ui/common/stickers';
import { MatchScreen, type MatchScreenProps } from '../ui/match/MatchScreen';
import { addToScore } from '../ui/match/score';
import type { OpenTable } from '../ui/match/table';
import { showScreen } from './screens';
import { services } from './services';
import type { LoadedGame } from './tables';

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

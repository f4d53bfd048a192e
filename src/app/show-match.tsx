import type { Outcome } from '../games/rules';
import type { Session } from '../match/session';
import { stickOn } from '../ui/common/stickers';
import { MatchScreen, type MatchScreenProps } from '../ui/match/MatchScreen';
import { addToScore } from '../ui/match/score';
import type { OpenTable } from '../ui/match/table';
import { showScreen } from './screens';
import { services } from './services';
import type { LoadedGame } from './tables';

type Surround = Omit<MatchScreenProps, 'session' | 'table'>;

/** Puts a session on its table, whether it is local, online or a replay. */
export function showMatch(
  session: Session,
  game: LoadedGame,
  surround: (table: OpenTable) => Surround,
): void {
  const table = game.openTable(session, game.kit, services);
  const { seats } = session.setup;
  const around = surround(table);
  // A match that is already over when it opens was counted before.
  let counted = !around.afterwards || table.presenter.progress.getState().outcome !== null;

  function count(outcome: Outcome | null): void {
    if (!outcome || counted) return;
    counted = true;
    addToScore(seats, outcome);
    if (outcome.loser !== undefined) stickOn(seats[outcome.loser].name, Date.now());
  }

  const unsubscribe = table.presenter.progress.subscribe(({ outcome }) => count(outcome));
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

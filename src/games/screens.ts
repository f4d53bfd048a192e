import type { Kit } from '../match/game';
import type { Session } from '../match/session';
import type { Services } from '../presentation/presenter';
import type { OpenTable } from '../ui/game-screen';
import { GAMES, type GameId, type GameInfo } from './definitions';
import * as diceTable from './dice/screen';

interface TableModule {
  openTable(session: Session, kit: Kit, services: Services): OpenTable;
}

/** The dice table is the first screen. Any other loads when it is chosen. */
const TABLES: Record<GameInfo['table'], () => Promise<TableModule>> = {
  dice: async () => diceTable,
  dino: () => import('./dino-dump/screen'),
};

export interface LoadedGame extends TableModule {
  kit: Kit;
}

export async function loadGame(game: GameId): Promise<LoadedGame> {
  const { load, table } = GAMES[game];
  const [kit, { openTable }] = await Promise.all([load(), TABLES[table]()]);
  return { kit, openTable };
}

/** Every game, in the order in which the menus list them. Each also needs a line in `screens.ts` and `controllers.ts`. */
import type { GameCatalogue, GameDefinition } from '../match/game';
import { binBattle, classic, dumpAndDash, tidyTrash, wasteWar } from './dice/definition';
import { dinoDump } from './dino-dump/definition';

const DEFINITIONS = {
  classic,
  'tidy-trash': tidyTrash,
  'bin-battle': binBattle,
  'dump-and-dash': dumpAndDash,
  'waste-war': wasteWar,
  'dino-dump': dinoDump,
} satisfies GameCatalogue;

export type GameId = keyof typeof DEFINITIONS;

/** The types of the game with this id. */
export type TypesOf<Id extends GameId> = (typeof DEFINITIONS)[Id] extends GameDefinition<infer G> ? G : never;

export const GAMES: GameCatalogue = DEFINITIONS;
export const GAME_IDS = Object.keys(GAMES);

export function isGameId(value: unknown): value is GameId {
  return typeof value === 'string' && Object.hasOwn(GAMES, value);
}
export { speedRound } from './dice/challenges/speed-round';

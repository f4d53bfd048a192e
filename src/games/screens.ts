import { t } from '@lingui/core/macro';
import type { GameScreen } from '../ui/game-screen';
import { type GameId, isGameId, type TypesOf } from './definitions';
import * as dice from './dice/screen';

export { openBackdrop } from './dice/screen';
export { titleEntries } from './dice/ui/challenges/title-entries';

/** The dice games load with the page, as the title shows their scene. Any other loads when it is chosen. */
const SCREENS: { [Id in GameId]: () => Promise<GameScreen<TypesOf<Id>>> } = {
  classic: async () => dice.classicScreen,
  'tidy-trash': async () => dice.tidyTrashScreen,
  'bin-battle': async () => dice.binBattleScreen,
  'dump-and-dash': async () => dice.dumpAndDashScreen,
  'waste-war': async () => dice.wasteWarScreen,
  'dino-dump': async () => (await import('./dino-dump/screen')).dinoDumpScreen,
};

export function loadScreen(game: string): Promise<GameScreen> {
  if (!isGameId(game)) throw new Error(t`This version has no game called "${game}". Reload the page.`);
  return SCREENS[game]();
}

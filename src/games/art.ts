import type { GameArt } from '../ui/GamePicture';
import type { GameId } from './definitions';
import * as dice from './dice/ui/art';
import { dinoDumpArt } from './dino-dump/ui/art';

/** Each game's pictures, for the menus of both pages. They come with the page, so they hold no 3D. */
export const ART: Record<string, GameArt> = {
  classic: dice.classicArt,
  'tidy-trash': dice.tidyTrashArt,
  'bin-battle': dice.binBattleArt,
  'dump-and-dash': dice.dumpAndDashArt,
  'waste-war': dice.wasteWarArt,
  'dino-dump': dinoDumpArt,
} satisfies Record<GameId, GameArt>;

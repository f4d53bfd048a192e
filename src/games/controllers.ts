import { t } from '@lingui/core/macro';
import type { GameController } from '../controller/game-controller';
import { type GameId, isGameId, type TypesOf } from './definitions';
import * as dice from './dice/controller/controllers';
import { dinoDumpController } from './dino-dump/controller/controller';

/** They all load with the controller's page, so that a phone is ready as soon as the host starts any game. */
const CONTROLLERS: { [Id in GameId]: GameController<TypesOf<Id>> } = {
  classic: dice.classicController,
  'tidy-trash': dice.tidyTrashController,
  'bin-battle': dice.binBattleController,
  'dump-and-dash': dice.dumpAndDashController,
  'waste-war': dice.wasteWarController,
  'dino-dump': dinoDumpController,
};

export function controllerOf(game: string): GameController {
  if (!isGameId(game)) throw new Error(t`This version has no game called "${game}". Reload the page.`);
  return CONTROLLERS[game];
}

import type { Kit } from '../../match/game';
import type { Session } from '../../match/session';
import type { Services } from '../../presentation/presenter';
import type { OpenTable } from '../../ui/game-screen';
import { createDicePresenter } from './presenter/presenter';
import { restingScenery } from './presenter/scenery';
import { DiceScene } from './scene/DiceScene';
import { DiceDetails } from './ui/DiceDetails';
import { DiceHowTo } from './ui/DiceHowTo';
import { DiceHud } from './ui/DiceHud';

const scenery = restingScenery();

export function openTable(session: Session, kit: Kit, services: Services): OpenTable {
  const presenter = createDicePresenter(session, kit, services, scenery);
  return {
    presenter,
    scene: <DiceScene presenter={presenter} />,
    hud: <DiceHud presenter={presenter} />,
    howToPlay: <DiceHowTo game={session.setup.game} />,
    details: <DiceDetails session={session} kit={kit} />,
  };
}

import type { Kit } from '../match/kit';
import type { Session } from '../match/session';
import { createDicePresenter } from '../present/dice/presenter';
import { restingScenery } from '../present/dice/scenery';
import type { Services } from '../present/presenter';
import { DiceScene } from '../scene/dice/DiceScene';
import { DiceDetails } from '../ui/dice/DiceDetails';
import { DiceHowTo } from '../ui/dice/DiceHowTo';
import { DiceHud } from '../ui/dice/DiceHud';
import type { OpenTable } from '../ui/match/table';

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

import type { Kit } from '../../match/game';
import type { Session } from '../../match/session';
import type { Services } from '../../presentation/presenter';
import type { OpenTable } from '../../ui/game-screen';
import { createDinoPresenter } from './presenter/presenter';
import { DinoScene } from './scene/DinoScene';
import { makeLens } from './scene/projection';
import { DinoDetails } from './ui/DinoDetails';
import { DinoHowTo } from './ui/DinoHowTo';
import { DinoHud } from './ui/DinoHud';

export function openTable(session: Session, _: Kit, services: Services): OpenTable {
  const presenter = createDinoPresenter(session, services);
  return {
    presenter,
    scene: <DinoScene presenter={presenter} />,
    hud: <DinoHud presenter={presenter} makeLens={makeLens} />,
    howToPlay: <DinoHowTo options={session.setup.options} />,
    details: <DinoDetails presenter={presenter} />,
  };
}

import type { Kit } from '../match/kit';
import type { Session } from '../match/session';
import { createDinoPresenter } from '../present/dino-dump/presenter';
import type { Services } from '../present/presenter';
import { DinoScene } from '../scene/dino-dump/DinoScene';
import { makeLens } from '../scene/dino-dump/lens';
import { DinoDetails } from '../ui/dino-dump/DinoDetails';
import { DinoHowTo } from '../ui/dino-dump/DinoHowTo';
import { DinoHud } from '../ui/dino-dump/DinoHud';
import type { OpenTable } from '../ui/match/table';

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

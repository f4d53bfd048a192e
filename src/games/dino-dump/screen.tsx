import type { GameScreen } from '../../ui/game-screen';
import { createDinoPresenter } from './presenter/presenter';
import { DinoScene } from './scene/DinoScene';
import { createProjection } from './scene/projection';
import type { DinoTypes } from './types';
import { DinoDetails } from './ui/DinoDetails';
import { DinoHowTo } from './ui/DinoHowTo';
import { DinoHud } from './ui/DinoHud';
import { FinaleLabels } from './ui/FinaleLabels';

export const dinoDumpScreen: GameScreen<DinoTypes> = {
  openMatch(session, services) {
    const presenter = createDinoPresenter(session, services);
    return {
      presenter,
      scene: <DinoScene presenter={presenter} />,
      hud: <DinoHud presenter={presenter} createProjection={createProjection} />,
      resultHud: <FinaleLabels presenter={presenter} createProjection={createProjection} />,
      details: <DinoDetails presenter={presenter} />,
    };
  },
  howToPlay: (options) => <DinoHowTo options={options} />,
};

import type { ReactNode } from 'react';
import { stageOf } from '../../../cup/standings';
import { type Screen, showScreen } from '../../current-screen';
import { sound } from '../../services';
import { EndingScene } from './EndingScene';
import type { ShownEnding } from './shown-ending';

export function showEndingIn3d(
  ending: ShownEnding,
  overlay: ReactNode,
  leaveWarning?: Screen['leaveWarning'],
): void {
  const cheer = (): void => void (stageOf(ending.store.getState().cup) === 'over' && sound.cue('win'));
  showScreen({
    scene: <EndingScene ending={ending} />,
    overlay,
    leaveWarning,
    dispose: ending.store.subscribe(cheer),
  });
  cheer();
}

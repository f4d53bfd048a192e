import { useThree } from '@react-three/fiber';
import type { ReactNode } from 'react';
import { TRAY } from '../../../physics/measures';
import type { Shot } from '../../../stage/camera/framing';
import { useFraming } from '../../../stage/camera/framing-context';
import { type Focus, LensEffects } from '../../../stage/camera/LensEffects';
import { useQuality } from '../../../stage/canvas/quality';
import type { TurnPresenter } from '../presenter/turn-presenter';
import { DiceScene } from './DiceScene';
import { Markers } from './Markers';
import { turnPointer } from './pointer';
import { BIN_SHOT, CAN_SHOT, closeUpShot, lidShot, UPRIGHT_BIN_SHOT } from './shots';

/** The camera goes where the presenter's director sends it. */
export function TurnScene({ presenter }: { presenter: TurnPresenter }): ReactNode {
  const { width, height } = useThree((state) => state.size);
  const lid = lidShot(width, height, useFraming().insets);
  const { scenery, hud } = presenter;
  const cutaways = (): [Shot, number][] => [
    [lid, scenery.lidShot],
    [width > height ? BIN_SHOT : UPRIGHT_BIN_SHOT, scenery.binShot],
    [CAN_SHOT, scenery.canShot],
    [closeUpShot(scenery.focusX, scenery.focusZ), scenery.closeUp],
  ];
  const quality = useQuality();
  const focus = (): Focus => ({
    point: [scenery.focusX, TRAY.floorY + 0.5, scenery.focusZ],
    strength: scenery.closeUp,
  });
  const marked = (): boolean => hud.getState().hand !== null || hud.getState().throwers.length > 1;
  return (
    <DiceScene presenter={presenter} pointer={turnPointer(presenter)} cutaways={cutaways} raccoon="turns">
      <Markers presenter={presenter} marked={marked} />
      {quality === 'high' && <LensEffects focus={focus} />}
    </DiceScene>
  );
}

import { useFrame, useThree } from '@react-three/fiber';
import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import { useStore } from 'zustand';
import { stageOf } from '../../../cup/standings';
import { tieClip } from '../../../cup/tie-throw';
import { poseAt, turnToFaces } from '../../../physics/clip';
import { TRAY } from '../../../physics/measures';
import { Alley } from '../../../stage/alley/Alley';
import { restingAlley } from '../../../stage/alley/alley-props';
import { CameraRig } from '../../../stage/camera/CameraRig';
import { corners } from '../../../stage/camera/framing';
import { useFraming } from '../../../stage/camera/framing-context';
import { DiceMesh } from '../../../stage/dice/DiceMesh';
import type { DrawnDie } from '../../../stage/dice/drawn-die';
import { clock, sound } from '../../services';
import { Podium, podiumShot } from './Podium';
import type { ShownEnding } from './shown-ending';

const LID_SHOT = {
  points: corners({ min: [TRAY.minX, TRAY.floorY, TRAY.minZ], max: [TRAY.maxX, TRAY.topY, TRAY.maxZ] }),
  zoom: 2,
};

/** The die that settles a tie. Another browser may round the throw differently, so it is turned to the stored face. */
function TieDie({ seed, face, at }: Record<'seed' | 'face' | 'at', number>): ReactNode {
  const clip = useMemo(() => turnToFaces(tieClip(seed), [face]), [seed, face]);
  const seconds = (): number => (clock.now() - at) / 1000;
  useEffect(() => {
    for (const impact of clip.impacts) sound.impact(impact, 0, impact.time);
  }, [clip]);
  useFrame(({ invalidate }) => seconds() < clip.seconds + 0.2 && invalidate());
  const dice = (): DrawnDie[] => [{ ...poseAt(clip, 0, seconds()), colour: 'white', scale: 1 }];
  return <DiceMesh dice={dice} capacity={1} />;
}

export function EndingScene({ ending }: { ending: ShownEnding }): ReactNode {
  const { cup, tieThrow } = useStore(ending.store);
  const isOver = stageOf(cup) === 'over';
  const props = useRef(restingAlley());
  const framing = useFraming();
  const { gl, scene, camera } = useThree();
  useEffect(() => {
    ending.snapshot = () => {
      gl.render(scene, camera);
      const { top, right, bottom, left } = framing.insets;
      const [canvas, ratio] = [gl.domElement, gl.getPixelRatio()];
      const [width, height] = [canvas.width - (left + right) * ratio, canvas.height - (top + bottom) * ratio];
      return { canvas, box: [left * ratio, top * ratio, width, height] };
    };
  });
  return (
    <>
      <CameraRig {...(isOver ? podiumShot(cup) : LID_SHOT)} {...framing} />
      <Alley can={false} props={props} />
      {tieThrow && <TieDie {...tieThrow} />}
      {isOver && <Podium cup={cup} />}
    </>
  );
}

import { useThree } from '@react-three/fiber';
import { type ReactNode, type RefObject, useMemo } from 'react';
import { MathUtils } from 'three';
import { castUrl, Figure } from '../cast/Figure';
import { act, type FigurePose, restingPose } from '../cast/figure-pose';
import { createGaze } from '../cast/gaze';
import type { AlleyProps } from './alley-props';

/** It holds its face up toward the camera. */
const CHIN_UP = 0.3;

/** The raccoon on the dumpster's rim. It watches a die, and does the acts that a presenter asks for. */
export function Raccoon({ props }: { props: RefObject<AlleyProps> }): ReactNode {
  const invalidate = useThree((state) => state.invalidate);
  const watch = useMemo(createGaze, []);

  function pose(seconds: number): FigurePose {
    const { raccoon: up, raccoonPlace: place, raccoonActs, lidShut, gaze, time = 0 } = props.current;
    if (!place) return { ...restingPose(), scale: 0 };
    const { x, y, z, scale, yaw, lean = 0 } = place;
    // It drops out from under a closing lid.
    const clear = 1 - MathUtils.smoothstep(lidShut, 0.3, 0.7);
    const posed: FigurePose = {
      ...restingPose(),
      position: [x, y - 3 * (1 - clear), z],
      scale: scale * clear,
      sit: 1,
    };
    act(posed, 'doze', 1 - up);
    posed.scale *= 0.8 + 0.2 * up;
    posed.hop += 4 * up * (1 - up);
    const busy = raccoonActs?.apply(posed, time, up) ?? 0;
    const dived = MathUtils.clamp(posed.turn / Math.PI, 0, 1);
    posed.yaw = yaw * (1 - dived);
    posed.recline = lean * (1 - dived);
    posed.nod -= CHIN_UP;
    posed.cock += 0.08;
    posed.reach += 0.35 * up * (1 - busy);
    if (watch(posed, gaze, up * (1 - busy), seconds)) invalidate();
    return posed;
  }

  return <Figure url={castUrl('raccoon')} name="raccoon" pose={pose} />;
}

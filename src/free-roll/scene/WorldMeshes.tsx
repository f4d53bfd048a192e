import { type RenderCallback, useFrame } from '@react-three/fiber';
import { type ReactNode, useRef, useState } from 'react';
import { Quaternion, Vector3 } from 'three';
import type { Finish } from '../../match/finishes';
import { DUMPSTER } from '../../physics/measures';
import type { Pose } from '../../physics/types';
import { Alley } from '../../stage/alley/Alley';
import { type AlleyProps, restingAlley } from '../../stage/alley/alley-props';
import { useFraming } from '../../stage/camera/framing-context';
import { preload } from '../../stage/canvas/assets';
import { restingSurfaceUnder } from '../../stage/dice/contact-shadows';
import { DiceMesh } from '../../stage/dice/DiceMesh';
import type { DrawnWorld } from '../presenter/drawn-world';
import { CAPACITY, TIP_PIVOT } from '../world/measures';
import { RACCOON_PLACE, RaccoonWatch } from './raccoon-watch';
import { TOYS_URL, Toys } from './Toys';

const BEFORE_DRAWING = -1;

/** The model's origin is the alley's, while the dumpster's own pose is that of the point about which it tips. */
function modelPose({ position, rotation }: Pose): Pose {
  const pivot = new Vector3(...TIP_PIVOT).applyQuaternion(new Quaternion(...rotation));
  return { position: new Vector3(...position).sub(pivot).toArray(), rotation };
}

function surfaceUnder({ tip, lidAngle }: DrawnWorld, x: number, y: number, z: number): number {
  const isOverGround = tip > 0.01 || y < DUMPSTER.floorY || (x > 0 && lidAngle > 0.01);
  return isOverGround ? 0 : restingSurfaceUnder(x, y, z);
}

interface WorldMeshesProps {
  drawn: DrawnWorld;
  finish: Finish;
  /** Brings `drawn` up to date, before each frame. */
  onFrame: RenderCallback;
}

/** The alley, the toys and the dice. */
export function WorldMeshes({ drawn, finish, onFrame }: WorldMeshesProps): ReactNode {
  preload([TOYS_URL], []);
  const alley = useRef<AlleyProps>({ ...restingAlley(), raccoon: 1, raccoonPlace: RACCOON_PLACE });
  const [raccoon] = useState(() => new RaccoonWatch());
  const { still } = useFraming();
  useFrame((state, seconds) => {
    onFrame(state, seconds);
    // The first frame after an idle period reports that whole period as its duration.
    if (!still && raccoon.update(drawn, Math.min(seconds, 0.1))) state.invalidate();
    Object.assign(alley.current, { time: raccoon.time, gaze: raccoon.gaze, raccoonActs: raccoon.acts });
    alley.current.lidShut = drawn.lidAngle / Math.PI;
    alley.current.dumpsterPose = modelPose(drawn.dumpster);
  }, BEFORE_DRAWING);
  return (
    <>
      <Alley can props={alley} />
      <Toys drawn={drawn} alley={alley} />
      <DiceMesh
        dice={() => drawn.dice}
        capacity={CAPACITY}
        finish={finish}
        surfaceUnder={(x, y, z) => surfaceUnder(drawn, x, y, z)}
      />
    </>
  );
}

import { useFrame, useThree } from '@react-three/fiber';
import { type ReactNode, type RefObject, useEffect, useImperativeHandle } from 'react';
import { useStore } from 'zustand';
import { ARENAS } from '../../physics/arenas';
import { releasePoint } from '../../physics/gesture';
import { ALLEY, DUMPSTER, TRAY } from '../../physics/measures';
import type { ArenaId } from '../../physics/types';
import { Alley } from '../../stage/Alley';
import { restingAlley } from '../../stage/alley-props';
import { DiceMesh } from '../../stage/DiceMesh';
import { dragDice } from '../../stage/drag-dice';
import type { Box } from '../../stage/framing';
import { type TablePointer, useTablePointer } from '../../stage/table-pointer';
import type { FreeRollPresenter } from '../presenter/presenter';
import { HAND_START } from '../presenter/sprites';
import { MAX_DICE } from '../world/free-roll-throw';
import { OrbitRig } from './OrbitRig';

const VIEWS: Record<ArenaId, Box> = {
  tray: { min: [TRAY.minX - 3, TRAY.floorY, -6.5], max: [TRAY.maxX + 3, TRAY.topY + 1, 7] },
  alley: { min: [ALLEY.minX, 0, ALLEY.minZ], max: [ALLEY.maxX, 3, ALLEY.maxZ] },
  dumpster: { min: [DUMPSTER.minX - 2, DUMPSTER.floorY, -6], max: [TRAY.maxX + 1, DUMPSTER.topY + 4, 7] },
};
const SCENERY = { current: restingAlley() };
const GRAB_RADIUS = 1.8;
const BEFORE_DRAWING = -1;
const AIM_DOTS = [1, 2, 3, 4, 5, 6];

function isOnDice(presenter: FreeRollPresenter, pointer: TablePointer): boolean {
  return presenter.dice().some(({ position: [x, y, z] }) => {
    const point = pointer.over(y);
    return Math.hypot(point.x - x, point.z - z) < GRAB_RADIUS;
  });
}

/** Dots that show the aim of a throw by button or key. */
function AimDots({ presenter }: { presenter: FreeRollPresenter }): ReactNode {
  const { heading, strength, loft } = useStore(presenter.state, (state) => state.aim);
  return (
    <group position={releasePoint(HAND_START.alley, 'alley')} rotation-y={-heading}>
      {AIM_DOTS.map((dot) => (
        <mesh key={dot} position={[0, loft * dot * (1.7 - 0.1 * dot), -1.2 - dot * (0.4 + strength)]}>
          <sphereGeometry args={[0.26 - dot * 0.02, 10, 8]} />
          <meshBasicMaterial color="#ffd23f" />
        </mesh>
      ))}
    </group>
  );
}

interface FreeRollSceneProps {
  presenter: FreeRollPresenter;
  /** Receives a function that draws a frame and returns the canvas, to be read before it is cleared. */
  snapshot: RefObject<(() => HTMLCanvasElement) | null>;
}

export function FreeRollScene({ presenter, snapshot }: FreeRollSceneProps): ReactNode {
  const invalidate = useThree((state) => state.invalidate);
  const get = useThree((state) => state.get);
  const arena = useStore(presenter.state, (state) => state.arena);
  const finish = useStore(presenter.state, (state) => state.finish);
  const aiming = useStore(
    presenter.state,
    ({ arena, phase }) => arena === 'alley' && (phase === 'in-hand' || phase === 'at-rest'),
  );
  useEffect(() => presenter.onChange(invalidate), [presenter, invalidate]);
  useFrame(() => presenter.frame() && invalidate(), BEFORE_DRAWING);
  useImperativeHandle(snapshot, () => () => {
    const { gl, scene, camera } = get();
    gl.render(scene, camera);
    return gl.domElement;
  });
  useTablePointer({
    onDown: (pointer) =>
      isOnDice(presenter, pointer)
        ? dragDice(pointer, ARENAS[arena].handY, { ...presenter, release: presenter.roll })
        : undefined,
  });
  return (
    <>
      <OrbitRig box={VIEWS[arena]} />
      <Alley can props={SCENERY} />
      <DiceMesh dice={presenter.dice} capacity={MAX_DICE.alley} finish={finish} />
      {aiming && <AimDots presenter={presenter} />}
    </>
  );
}

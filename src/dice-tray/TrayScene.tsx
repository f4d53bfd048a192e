import { useFrame, useThree } from '@react-three/fiber';
import { type ReactNode, useEffect, useRef } from 'react';
import type { PerspectiveCamera } from 'three';
import { useStore } from 'zustand';
import { startDrag } from '../input/flick';
import { DIE, TRAY } from '../physics/measures';
import { Alley } from '../stage/alley/Alley';
import { restingAlley } from '../stage/alley/alley-props';
import { corners } from '../stage/camera/framing';
import { useFraming } from '../stage/camera/framing-context';
import { takeShot } from '../stage/camera/turned-shot';
import { DiceMesh } from '../stage/dice/DiceMesh';
import { type TablePointer, useTablePointer } from '../stage/pointer/table-pointer';
import type { TrayPresenter } from './presenter';
import { MAX_TRAY_DICE } from './stored-tray';

const LID = corners({
  min: [TRAY.minX - TRAY.wall, TRAY.floorY, TRAY.minZ - TRAY.wall],
  max: [TRAY.maxX + TRAY.wall, TRAY.topY, TRAY.maxZ + TRAY.wall],
});
/** Nearly straight down, with a long lens, so that no wall hides a die and no face can be misread. */
const FROM_ABOVE = { points: LID, pitch: (86 * Math.PI) / 180, zoom: 2 };
const TOP_FACE_Y = TRAY.floorY + DIE.side;
/** A finger may miss a die's centre by this much. */
const REACH = 1.1;
/** A drag that ends more slowly than this share of the hardest fling is no fling. */
const WEAKEST_FLING = 0.03;

export function TrayScene({ presenter }: { presenter: TrayPresenter }): ReactNode {
  const invalidate = useThree((state) => state.invalidate);
  const canvas = useThree((state) => state.gl.domElement);
  const alley = useRef(restingAlley());
  const { insets } = useFraming();
  const view = useStore(presenter.view);
  useEffect(() => {
    if (view && insets) invalidate();
  }, [view, insets, invalidate]);
  useEffect(() => () => void canvas.style.removeProperty('cursor'), [canvas]);

  useFrame(({ camera, size }) => {
    if (size.width === 0 || size.height === 0) return;
    // On an upright screen the lid is turned, so that its long side runs down the screen.
    const isUpright = size.height - insets.top - insets.bottom > size.width - insets.left - insets.right;
    takeShot(camera as PerspectiveCamera, { ...FROM_ABOVE, yaw: isUpright ? Math.PI / 2 : 0 }, size, insets);
    if (presenter.isRolling) invalidate();
  }, -0.5);

  function dieUnder(pointer: TablePointer): number {
    const { x, z } = pointer.over(TOP_FACE_Y);
    const gaps = presenter.view
      .getState()
      .dice.map(({ position }) => Math.hypot(position[0] - x, position[2] - z));
    return gaps.indexOf(Math.min(REACH, ...gaps));
  }

  useTablePointer({
    onHover(pointer) {
      canvas.style.cursor = dieUnder(pointer) < 0 ? 'grab' : 'pointer';
    },
    onDown(start, { othersDrag }) {
      if (othersDrag || presenter.isRolling) return undefined;
      const drag = startDrag({ ...start.over(TOP_FACE_Y), at: start.at });
      const die = dieUnder(start);
      return {
        onMove: ({ over, at }) => void drag.move({ ...over(TOP_FACE_Y), at }),
        onUp({ at }) {
          const flick = drag.release(at);
          if (!flick) presenter.toggleHold(die);
          else if (flick.strength > WEAKEST_FLING) presenter.throw(flick);
        },
      };
    },
  });

  return (
    <>
      <Alley can={false} props={alley} />
      <DiceMesh dice={() => presenter.dice()} capacity={MAX_TRAY_DICE} />
      {view.dice.map(
        ({ held, position: [x, , z] }) =>
          held && (
            <mesh key={`${x} ${z}`} position={[x, TRAY.floorY + 0.04, z]} rotation-x={-Math.PI / 2}>
              <ringGeometry args={[0.78, 0.9, 40]} />
              <meshBasicMaterial color="#ffd23f" toneMapped={false} />
            </mesh>
          ),
      )}
    </>
  );
}

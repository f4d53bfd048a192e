import { useFrame, useThree } from '@react-three/fiber';
import { type ReactNode, Suspense, useEffect, useMemo } from 'react';
import type { Vec3 } from '../../../physics/types';
import { Alley } from '../../../stage/Alley';
import { CameraRig, TABLE_FRAMING, TABLE_WITH_CAN_FRAMING } from '../../../stage/CameraRig';
import { DiceMesh } from '../../../stage/DiceMesh';
import { corners } from '../../../stage/framing';
import { useFraming } from '../../../stage/framing-context';
import { type PointerHandlers, useTablePointer } from '../../../stage/table-pointer';
import type { DicePresenter } from '../presenter/dice-presenter';
import { Paws } from './Paws';
import { SupplyMats } from './SupplyMats';

const MAX_DICE = 360;
const BEFORE_DRAWING = -1;

interface DiceSceneProps {
  presenter: DicePresenter;
  pointer: PointerHandlers;
  /** What the camera shows in place of the whole table. */
  closeUp?: { points: readonly Vec3[]; zoom: number };
  children: ReactNode;
}

/** Draws what the presenter shows. It decides nothing. */
export function DiceScene({ presenter, pointer, closeUp, children }: DiceSceneProps): ReactNode {
  const invalidate = useThree((state) => state.invalidate);
  const scenery = useMemo(() => ({ current: presenter.scenery }), [presenter]);
  const withCan = presenter.hud.getState().view.lids.length > 1;
  const framing = useMemo(
    () => [
      ...(withCan ? TABLE_WITH_CAN_FRAMING : TABLE_FRAMING),
      ...presenter.spots.flatMap(({ x, z, width, depth }) =>
        corners({ min: [x - width / 2 - 0.3, 0, z], max: [x + width / 2 + 0.3, 1, z + depth / 2] }),
      ),
    ],
    [presenter, withCan],
  );
  useEffect(() => {
    invalidate();
    return presenter.onChange(invalidate);
  }, [presenter, invalidate]);
  useFrame(() => presenter.frame() && invalidate(), BEFORE_DRAWING);
  useTablePointer(pointer);
  return (
    <>
      <CameraRig points={framing} {...closeUp} motion={scenery} {...useFraming()} />
      <Alley can={withCan} props={scenery} />
      <DiceMesh dice={presenter.dice} capacity={MAX_DICE} />
      <SupplyMats spots={presenter.spots} seats={presenter.session.setup.seats} />
      <Suspense>
        <Paws presenter={presenter} />
      </Suspense>
      {children}
    </>
  );
}

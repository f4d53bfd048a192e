import { useFrame, useThree } from '@react-three/fiber';
import { type ReactNode, Suspense, useEffect, useMemo } from 'react';
import { Alley } from '../../../stage/alley/Alley';
import { CameraRig, TABLE_FRAMING, TABLE_WITH_CAN_FRAMING } from '../../../stage/camera/CameraRig';
import { corners, type Shot } from '../../../stage/camera/framing';
import { useFraming } from '../../../stage/camera/framing-context';
import { Precompile } from '../../../stage/canvas/Precompile';
import { DiceMesh } from '../../../stage/dice/DiceMesh';
import { type PointerHandlers, useTablePointer } from '../../../stage/pointer/table-pointer';
import type { DicePresenter } from '../presenter/dice-presenter';
import { Paws } from './Paws';
import { SupplyMats } from './SupplyMats';
import { RACCOON_PLACES } from './shots';

const MAX_DICE = 360;
const BEFORE_DRAWING = -1;

interface DiceSceneProps {
  presenter: DicePresenter;
  pointer: PointerHandlers;
  /** What the camera shows in place of the whole table. */
  framing?: Shot;
  cutaways?(): [shot: Shot, share: number][];
  raccoon: keyof typeof RACCOON_PLACES;
  children: ReactNode;
}

/** Draws what the presenter shows. It decides nothing. */
export function DiceScene({
  presenter,
  pointer,
  framing,
  cutaways,
  raccoon,
  children,
}: DiceSceneProps): ReactNode {
  const invalidate = useThree((state) => state.invalidate);
  const scenery = useMemo(() => ({ current: presenter.scenery }), [presenter]);
  const withCan = presenter.hud.getState().view.lids.length > 1;
  const table = useMemo(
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
  const tall = useThree(({ size }) => size.height >= size.width);
  useEffect(() => {
    presenter.scenery.raccoonPlace = RACCOON_PLACES[tall ? 'tall' : raccoon];
  }, [presenter, raccoon, tall]);
  useFrame(() => presenter.frame() && invalidate(), BEFORE_DRAWING);
  useTablePointer(pointer);
  return (
    <>
      <CameraRig points={table} {...framing} cutaways={cutaways} motion={scenery} {...useFraming()} />
      <Alley can={withCan} props={scenery} />
      <DiceMesh dice={presenter.dice} capacity={MAX_DICE} />
      <SupplyMats spots={presenter.spots} seats={presenter.session.setup.seats} />
      <Suspense>
        <Paws presenter={presenter} />
        <Precompile />
      </Suspense>
      {children}
    </>
  );
}

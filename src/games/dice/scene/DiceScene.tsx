import { useFrame, useThree } from '@react-three/fiber';
import { type ReactNode, useEffect, useMemo } from 'react';
import { Vector3 } from 'three';
import { useStore } from 'zustand';
import { onlookers } from '../../../match/session';
import { Alley } from '../../../stage/alley/Alley';
import { CameraRig, TABLE_FRAMING, TABLE_WITH_CAN_FRAMING } from '../../../stage/camera/CameraRig';
import { corners, type Shot } from '../../../stage/camera/framing';
import { useFraming } from '../../../stage/camera/framing-context';
import { DiceMesh } from '../../../stage/dice/DiceMesh';
import { type PointerHandlers, useTablePointer } from '../../../stage/pointer/table-pointer';
import type { DicePresenter } from '../presenter/dice-presenter';
import { Guest } from './Guest';
import { Limbs } from './limbs/Limbs';
import { SupplyMats } from './SupplyMats';
import { FINALE_SHOT, LID_ANCHORS, RACCOON_PLACES } from './shots';

/** Six full supplies, and a stand-in for each seat in the last scene. */
const MAX_DICE = 366;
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

const projected = new Vector3();

/** Tells the HUD where the lid is on screen, and in a scored match where its players' dice landed. */
function useAnchors({ anchors, session, landingPoint, hud }: DicePresenter): void {
  useFrame(({ camera, size }) => {
    const scored = hud.getState().view.scored ? onlookers(session) : [];
    const dice = scored.map((seat) => [`die${seat}`, landingPoint(seat) ?? LID_ANCHORS.floor] as const);
    const entries = [...Object.entries(LID_ANCHORS), ...dice].flatMap(([name, point]) => {
      const { x, y } = projected.fromArray(point).project(camera);
      return [
        [`${name}-x`, Math.round(((1 + x) * size.width) / 2)],
        [`${name}-y`, Math.round(((1 - y) * size.height) / 2)],
      ] as const;
    });
    if (entries.some(([name, pixels]) => anchors.getState()[name] !== pixels))
      anchors.setState(Object.fromEntries(entries));
  });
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
  const over = useStore(presenter.progress, ({ outcome }) => outcome !== null);
  const tall = useThree(({ size }) => size.height >= size.width);
  useEffect(() => {
    const place = tall ? 'tall' : raccoon;
    presenter.scenery.raccoonPlace = RACCOON_PLACES[over ? 'finale' : place];
  }, [presenter, raccoon, tall, over]);
  const shots = (): [Shot, number][] => [...(cutaways?.() ?? []), [FINALE_SHOT, presenter.scenery.finale]];
  useAnchors(presenter);
  useFrame(() => presenter.frame() && invalidate(), BEFORE_DRAWING);
  useTablePointer(pointer);
  return (
    <>
      <CameraRig points={table} {...framing} cutaways={shots} motion={scenery} {...useFraming()} />
      <Alley can={withCan} props={scenery} />
      <DiceMesh dice={presenter.dice} capacity={MAX_DICE} topFaceOnly={raccoon === 'race' && !over} />
      <SupplyMats spots={presenter.spots} seats={presenter.session.setup.seats} />
      <Limbs presenter={presenter} />
      <Guest presenter={presenter} tall={tall} />
      {children}
    </>
  );
}

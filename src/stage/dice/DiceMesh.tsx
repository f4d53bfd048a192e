import { useFrame, useThree } from '@react-three/fiber';
import { type ReactNode, useEffect, useMemo } from 'react';
import dieUrl from '../../../models/die.glb?url';
import type { Finish } from '../../match/finishes';
import { useDisposable, useModel } from '../canvas/assets';
import { QUALITY_LEVELS, useQuality } from '../canvas/quality';
import { createContactShadows, placeContactShadows, type SurfaceUnder } from './contact-shadows';
import { createDiceInstances } from './dice-instances';
import type { DrawnDie } from './drawn-die';

interface DiceMeshProps {
  /** Called on every frame. Dice past `capacity` are not drawn. */
  dice: () => readonly DrawnDie[];
  capacity: number;
  finish?: Finish;
  /** Whether a die that lies level shows only its top face. */
  topFaceOnly?: boolean;
  /** For a scene in which the dumpster or its lid moves under the dice. */
  surfaceUnder?: SurfaceUnder;
}

/** Every die, in one instanced mesh named `dice`, in the order given. */
export function DiceMesh({
  dice,
  capacity,
  finish = 'gloss',
  topFaceOnly = false,
  surfaceUnder,
}: DiceMeshProps): ReactNode {
  const quality = useQuality();
  const model = useModel(dieUrl);
  const { instances, shadows } = useDisposable(
    useMemo(() => {
      const instances = createDiceInstances(model, quality, capacity);
      const shadows = createContactShadows(instances.mesh, QUALITY_LEVELS[quality].shadowSize === 0);
      return { instances, shadows, patch: shadows.geometry, shade: shadows.material };
    }, [model, quality, capacity]),
  );

  const invalidate = useThree((state) => state.invalidate);
  useEffect(() => {
    if (finish) invalidate();
  }, [finish, invalidate]);

  useFrame(() => {
    const drawn = dice();
    instances.place(drawn, finish, topFaceOnly);
    placeContactShadows(shadows, drawn, instances.mesh.count, surfaceUnder);
  });

  return (
    <>
      <primitive object={instances.mesh} name="dice" castShadow receiveShadow />
      <primitive object={shadows} />
    </>
  );
}

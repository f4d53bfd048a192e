import { useFrame, useThree } from '@react-three/fiber';
import { type ReactNode, useEffect, useMemo } from 'react';
import { Color, DynamicDrawUsage, InstancedBufferAttribute, InstancedMesh, Object3D } from 'three';
import dieUrl from '../../../models/die.glb?url';
import { COLOURS } from '../../match/colours';
import { ALL_FINISHES, type Finish } from '../../match/finishes';
import { useDisposable, useModel } from '../canvas/assets';
import { useQuality } from '../canvas/quality';
import { createContactShadows, placeContactShadows, type SurfaceUnder } from './contact-shadows';
import { createDieMaterial } from './die-material';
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

const PAINTS = Object.fromEntries(
  Object.entries(COLOURS).map(([id, { body, ink }]) => [id, { body: new Color(body), ink: new Color(ink) }]),
);
const pose = new Object3D();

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
  const blankSides = useMemo(() => ({ value: 0 }), []);
  const { mesh, shadows } = useDisposable(
    useMemo(() => {
      const perDie = (size: number): InstancedBufferAttribute =>
        new InstancedBufferAttribute(new Float32Array(capacity * size), size).setUsage(DynamicDrawUsage);
      const geometry = (quality === 'low' ? model.plain : model.die)
        .clone()
        .setAttribute('ink', perDie(3))
        .setAttribute('finish', perDie(1));
      const material = createDieMaterial(quality, blankSides);
      const mesh = new InstancedMesh(geometry, material, capacity);
      mesh.instanceMatrix.setUsage(DynamicDrawUsage);
      mesh.instanceColor = perDie(3);
      const shadows = createContactShadows(capacity, quality === 'low' ? 0.6 : 0.45);
      mesh.count = shadows.count = 0;
      return { mesh, geometry, material, shadows, patch: shadows.geometry, shade: shadows.material };
    }, [model, quality, capacity, blankSides]),
  );

  const invalidate = useThree((state) => state.invalidate);
  useEffect(() => {
    if (finish) invalidate();
  }, [finish, invalidate]);

  useFrame(() => {
    blankSides.value = Number(topFaceOnly);
    const drawn = dice();
    const { ink: inks, finish: finishes } = mesh.geometry.attributes;
    mesh.count = Math.min(drawn.length, capacity);
    for (let i = 0; i < mesh.count; i++) {
      const { position, rotation, scale, colour } = drawn[i];
      const { body, ink } = PAINTS[colour];
      pose.position.fromArray(position);
      pose.quaternion.fromArray(rotation);
      pose.scale.setScalar(scale);
      pose.updateMatrix();
      mesh.setMatrixAt(i, pose.matrix);
      mesh.setColorAt(i, body);
      inks.setXYZ(i, ink.r, ink.g, ink.b);
      finishes.setX(i, ALL_FINISHES.indexOf(drawn[i].finish ?? finish));
    }
    mesh.instanceMatrix.needsUpdate = inks.needsUpdate = finishes.needsUpdate = true;
    if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
    placeContactShadows(shadows, drawn, mesh.count, surfaceUnder);
  });

  return (
    <>
      <primitive object={mesh} name="dice" frustumCulled={false} castShadow receiveShadow />
      <primitive object={shadows} />
    </>
  );
}

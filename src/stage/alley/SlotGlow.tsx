import { useFrame } from '@react-three/fiber';
import { type ReactNode, type RefObject, useMemo } from 'react';
import {
  AdditiveBlending,
  type BufferGeometry,
  Color,
  InstancedMesh,
  Matrix4,
  MeshBasicMaterial,
} from 'three';
import { slotCentre } from '../../physics/measures';
import { useDisposable } from '../canvas/assets';
import type { AlleyProps } from './alley-props';

const SLOTS = 6;
const colour = new Color();

interface SlotGlowProps {
  lid: number;
  /** One slot's glow, with its origin at the centre of a die in that slot. */
  geometry: BufferGeometry;
  props: RefObject<AlleyProps>;
}

export function SlotGlow({ lid, geometry, props }: SlotGlowProps): ReactNode {
  const { mesh } = useDisposable(
    useMemo(() => {
      const material = new MeshBasicMaterial({
        vertexColors: true,
        transparent: true,
        depthWrite: false,
        blending: AdditiveBlending,
        toneMapped: false,
      });
      const mesh = new InstancedMesh(geometry, material, SLOTS);
      for (let slot = 0; slot < SLOTS; slot++) {
        mesh.setMatrixAt(slot, new Matrix4().makeTranslation(...slotCentre(lid, slot)));
        mesh.setColorAt(slot, colour);
      }
      return { mesh, material };
    }, [lid, geometry]),
  );
  useFrame(() => {
    let brightest = 0;
    for (let slot = 0; slot < SLOTS; slot++) {
      const glow = props.current.slotGlow[lid * SLOTS + slot] ?? 0;
      brightest = Math.max(brightest, glow);
      mesh.setColorAt(slot, colour.setScalar(glow * glow));
    }
    if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
    mesh.visible = brightest > 0;
  });
  return <primitive object={mesh} />;
}

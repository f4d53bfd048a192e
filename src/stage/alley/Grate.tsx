import { useFrame } from '@react-three/fiber';
import { type ReactNode, type RefObject, useRef } from 'react';
import { type BufferGeometry, type Material, MathUtils, type Mesh } from 'three';
import { DRAIN } from '../../physics/measures';
import type { AlleyProps } from './alley-props';

interface GrateProps {
  geometry: BufferGeometry;
  material: Material;
  props: RefObject<AlleyProps>;
}

/** The drain's grate, which slides back while a full dumpster lets dice out. */
export function Grate({ geometry, material, props }: GrateProps): ReactNode {
  const mesh = useRef<Mesh>(null);
  useFrame(() => {
    const open = MathUtils.smoothstep(props.current.grateOpen ?? 0, 0, 1);
    if (mesh.current) mesh.current.position.z = open * (DRAIN.minZ - DRAIN.maxZ);
  });
  return <mesh ref={mesh} geometry={geometry} material={material} receiveShadow />;
}

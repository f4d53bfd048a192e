import { useFrame } from '@react-three/fiber';
import { type ReactNode, type RefObject, useRef } from 'react';
import { type Material, MathUtils, type Mesh } from 'three';
import { DUMPSTER } from '../physics/measures';
import type { AlleyProps, RaccoonPlace } from './alley-props';
import { useModel } from './assets';

interface RaccoonProps {
  url: string;
  material: Material;
  props: RefObject<AlleyProps>;
}

const MIDDLE_OF_RIM: RaccoonPlace = {
  x: (DUMPSTER.minX + DUMPSTER.maxX) / 2,
  y: DUMPSTER.topY,
  z: DUMPSTER.maxZ,
  scale: 1,
  yaw: 0,
};

/** The raccoon in the dumpster. The model's origin is on the near rim, between its paws. */
export function Raccoon({ url, material, props }: RaccoonProps): ReactNode {
  const model = useModel(url);
  const mesh = useRef<Mesh>(null);
  useFrame(() => {
    if (!mesh.current) return;
    // It ducks under a closing lid.
    const up = props.current.raccoon * (1 - MathUtils.smoothstep(props.current.lidShut, 0.3, 0.7));
    const down = 1 - up;
    const { x, y, z, scale, yaw } = props.current.raccoonPlace ?? MIDDLE_OF_RIM;
    mesh.current.visible = up > 0.01;
    mesh.current.position.set(x, y - 3.6 * down, z - 1.4 * down);
    mesh.current.rotation.set(0, yaw, 0.25 * Math.sin(up * Math.PI));
    // The camera can see into the dumpster, so the raccoon also shrinks as it sinks.
    mesh.current.scale.setScalar(Math.max(0.01, scale * MathUtils.smoothstep(up, 0, 0.7)));
  });
  return <mesh ref={mesh} name="raccoon" geometry={model.raccoon} material={material} castShadow />;
}

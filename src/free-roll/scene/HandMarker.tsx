import { useFrame } from '@react-three/fiber';
import { type ReactNode, useRef } from 'react';
import type { Mesh } from 'three';
import type { Vec3 } from '../../physics/types';
import type { FreeRollPresenter } from '../presenter/presenter';

const LIFT = 0.08;

function Ring({ name, colour, spot }: { name: string; colour: string; spot(): Vec3 | null }): ReactNode {
  const ring = useRef<Mesh>(null);
  useFrame(() => {
    const at = spot();
    if (!ring.current) return;
    ring.current.visible = at !== null;
    if (at) ring.current.position.set(at[0], at[1] + LIFT, at[2]);
  });
  return (
    <mesh ref={ring} name={name} rotation-x={-Math.PI / 2} renderOrder={3}>
      <ringGeometry args={[0.85, 1.05, 32]} />
      <meshBasicMaterial color={colour} transparent opacity={0.85} depthTest={false} toneMapped={false} />
    </mesh>
  );
}

/** A ring on the surface under the hand, and another where the keys aim. */
export function HandMarker({ presenter }: { presenter: FreeRollPresenter }): ReactNode {
  const { drawn, state } = presenter;

  function hand(): Vec3 | null {
    const { mode, held, keys, inBucket } = state.getState();
    return mode === 'live' && (held > 0 || (keys !== 'unused' && inBucket === null)) ? drawn.handSpot : null;
  }

  function aim(): Vec3 | null {
    const { mode, held, keys } = state.getState();
    return mode === 'live' && held > 0 && keys === 'aim' ? drawn.aimSpot : null;
  }

  return (
    <group name="markers">
      <Ring name="hand" colour="#ffd23f" spot={hand} />
      <Ring name="aim" colour="#ff5a4d" spot={aim} />
    </group>
  );
}

import { type ReactNode, useMemo } from 'react';
import { CylinderGeometry, DoubleSide, SphereGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { useDisposable } from '../canvas/assets';

const POINTS = 6;

function createCrown(): Record<'gold' | 'jewels', ReturnType<typeof mergeGeometries>> {
  const gold = new CylinderGeometry(0.85, 0.62, 0.9, 4 * POINTS, 1, true).translate(0, 0.45, 0);
  const { position } = gold.attributes;
  // The top row of vertices comes first. It is cut down between the points.
  for (let i = 0; i <= 4 * POINTS; i++) position.setY(i, [0.95, 0.62, 0.45, 0.62][i % 4]);
  const jewels = Array.from({ length: POINTS }, (_, point) =>
    new SphereGeometry(0.14, 10, 8).translate(0, 1, 0.85).rotateY((point * 2 * Math.PI) / POINTS),
  );
  return { gold, jewels: mergeGeometries(jewels) };
}

/** A figure's `hat`: a gold crown, worn at an angle. */
export function Crown({ jewels: colour }: { jewels: string }): ReactNode {
  const { gold, jewels } = useDisposable(useMemo(createCrown, []));
  return (
    <group name="crown" position={[0.1, 2.15, 0.25]} rotation={[0.1, 0, -0.15]}>
      <mesh geometry={gold}>
        <meshLambertMaterial color="#ffc928" emissive="#6b4300" side={DoubleSide} />
      </mesh>
      <mesh geometry={jewels}>
        <meshLambertMaterial color={colour} />
      </mesh>
    </group>
  );
}

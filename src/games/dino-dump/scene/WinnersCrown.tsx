import type { ReactNode } from 'react';
import { DoubleSide } from 'three';
import type { Spot } from '../presenter/measures';

const POINTS = 7;
const RADIUS = 1.25;
const GOLD = { color: '#ffc928', emissive: '#6b4300' };

/** A gold crown, with jewels in the winner's colour. */
export function WinnersCrown({ at, colour }: { at: Spot; colour: string }): ReactNode {
  return (
    <group name="crown" position={[at.x, 0.35, at.z + 0.3]} rotation-x={-0.3}>
      <mesh position-y={0.45} castShadow>
        <cylinderGeometry args={[RADIUS + 0.12, RADIUS, 0.9, 28, 1, true]} />
        <meshLambertMaterial {...GOLD} side={DoubleSide} />
      </mesh>
      {Array.from({ length: POINTS }, (_, point) => (point * 2 * Math.PI) / POINTS).map((angle) => (
        <group key={angle} rotation-y={angle}>
          <mesh position={[0, 1.45, RADIUS + 0.2]} rotation-x={0.2} scale-z={0.25} castShadow>
            <coneGeometry args={[0.58, 1.2, 4]} />
            <meshLambertMaterial {...GOLD} />
          </mesh>
          {[0.45, 2.1].map((y) => (
            <mesh key={y} position={[0, y, RADIUS + 0.16 * y]}>
              <sphereGeometry args={[0.2, 12, 8]} />
              <meshLambertMaterial color={colour} />
            </mesh>
          ))}
        </group>
      ))}
    </group>
  );
}

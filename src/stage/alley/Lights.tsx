import type { ReactNode } from 'react';
import { QUALITY_LEVELS, useQuality } from '../canvas/quality';
import { useDuskEnvironment } from './environment';

/** A warm lamp from the upper left under a dusk sky. At low quality a plain fill stands in for the sky. */
export function Lights(): ReactNode {
  const quality = useQuality();
  const { shadowSize } = QUALITY_LEVELS[quality];
  useDuskEnvironment(quality === 'low' ? 0 : 0.68);
  return (
    <>
      {quality === 'low' && <hemisphereLight args={['#d9d2ff', '#a8807c', 1.9]} />}
      <directionalLight
        // A shadow map can't be resized, so a new size needs a new light.
        key={shadowSize}
        color="#ffedd6"
        intensity={2.4}
        position={[-17, 40, 23]}
        castShadow={shadowSize > 0}
        shadow-mapSize={[shadowSize, shadowSize]}
        shadow-radius={shadowSize / 512}
        shadow-bias={-0.0008}
        shadow-normalBias={0.06}
        shadow-intensity={0.85}
      >
        <orthographicCamera attach="shadow-camera" args={[-29, 31, 26, -24, 15, 85]} />
      </directionalLight>
    </>
  );
}

import { type ReactNode, useMemo } from 'react';
import { DoubleSide, MeshBasicMaterial, MeshLambertMaterial, type Texture } from 'three';
import { Lights } from '../../../stage/alley/Lights';
import { useDisposable } from '../../../stage/canvas/assets';
import { useQuality } from '../../../stage/canvas/quality';
import type { Model } from '../../../stage/canvas/unpack-model';

/** Drawn after the things in front of them, so that their hidden pixels are never shaded. */
const ORDER = { top: 1, ground: 2 };

/** The stone table in its jungle clearing. */
export function Clearing({ model, stone }: { model: Model; stone: Texture }): ReactNode {
  const cheap = useQuality() === 'low';
  const materials = useMemo(() => {
    const Backdrop = cheap ? MeshBasicMaterial : MeshLambertMaterial;
    return {
      top: new Backdrop({ map: stone }),
      ground: new Backdrop({ vertexColors: true, dithering: !cheap }),
      scenery: new MeshLambertMaterial({ vertexColors: true, side: DoubleSide }),
      lava: new MeshBasicMaterial({ vertexColors: true, toneMapped: false }),
    };
  }, [cheap, stone]);
  const { top, ground, scenery, lava } = useDisposable(materials);
  return (
    <>
      <color attach="background" args={['#122a30']} />
      <Lights />
      <mesh geometry={model.top} material={top} renderOrder={ORDER.top} receiveShadow />
      <mesh geometry={model.ground} material={ground} renderOrder={ORDER.ground} receiveShadow />
      <mesh geometry={model.scenery} material={scenery} castShadow receiveShadow />
      <mesh geometry={model.lava} material={lava} />
    </>
  );
}

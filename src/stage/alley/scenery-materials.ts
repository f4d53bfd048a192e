import { useMemo } from 'react';
import {
  AdditiveBlending,
  type Material,
  MeshBasicMaterial,
  MeshLambertMaterial,
  MeshStandardMaterial,
  type Texture,
} from 'three';
import bricksUrl from '../../../textures/bricks.webp?url';
import graffitiUrl from '../../../textures/graffiti.webp?url';
import pavingUrl from '../../../textures/paving.webp?url';
import stickersUrl from '../../../textures/stickers.webp?url';
import { useDisposable, useTexture } from '../canvas/assets';
import { type Quality, useQuality } from '../canvas/quality';

export const SCENERY_TEXTURES = [stickersUrl, pavingUrl, bricksUrl, graffitiUrl];

type Name = 'enamel' | 'matte' | 'ground' | 'walls' | 'graffiti' | 'puddle' | 'pane' | 'bulbs' | 'halo';
export type SceneryMaterials = Record<Name, Material>;

/** The colours that lighting would give the ground and the walls, for drawing them unlit. */
const GROUND_LIGHT = '#f6e6e4';
const WALL_LIGHT = '#dcc6bc';

function solid(quality: Quality, map: Texture, roughness: number): Material {
  if (quality === 'low') return new MeshLambertMaterial({ map, vertexColors: true });
  return new MeshStandardMaterial({ map, vertexColors: true, roughness });
}

/** The ground and the walls fill most of the screen, so they take the cheapest shading that will do. */
function backdrop(quality: Quality, map: Texture, light: string, transparent = false): Material {
  const shared = { map, vertexColors: true, transparent, depthWrite: !transparent };
  if (quality === 'low') return new MeshBasicMaterial({ ...shared, color: light });
  return new MeshLambertMaterial({ ...shared, dithering: true });
}

export function useSceneryMaterials(): SceneryMaterials {
  const quality = useQuality();
  const stickers = useTexture(stickersUrl);
  const paving = useTexture(pavingUrl);
  const bricks = useTexture(bricksUrl);
  const graffiti = useTexture(graffitiUrl);
  const materials = useMemo((): SceneryMaterials => {
    const seeThrough = { vertexColors: true, transparent: true, depthWrite: false };
    return {
      enamel: solid(quality, stickers, 0.34),
      matte: solid(quality, stickers, 0.62),
      ground: backdrop(quality, paving, GROUND_LIGHT),
      walls: backdrop(quality, bricks, WALL_LIGHT),
      graffiti: backdrop(quality, graffiti, WALL_LIGHT, true),
      puddle: new MeshBasicMaterial({ ...seeThrough, opacity: 0.62 }),
      pane: new MeshBasicMaterial({ ...seeThrough, opacity: 0.09 }),
      bulbs: new MeshBasicMaterial({ vertexColors: true, toneMapped: false }),
      halo: new MeshBasicMaterial({ ...seeThrough, blending: AdditiveBlending, toneMapped: false }),
    };
  }, [quality, stickers, paving, bricks, graffiti]);
  return useDisposable(materials);
}

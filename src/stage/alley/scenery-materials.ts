import { useMemo } from 'react';
import {
  type Material,
  MeshBasicMaterial,
  MeshLambertMaterial,
  MeshStandardMaterial,
  type Texture,
} from 'three';
import bricksUrl from '../../../textures/bricks.webp?url';
import graffitiUrl from '../../../textures/graffiti.webp?url';
import lidUrl from '../../../textures/lid.webp?url';
import pavingUrl from '../../../textures/paving.webp?url';
import stickersUrl from '../../../textures/stickers.webp?url';
import wearUrl from '../../../textures/wear.webp?url';
import { useDisposable, useTexture } from '../canvas/assets';
import { type Quality, useQuality } from '../canvas/quality';
import { createHaloMaterial, createPaneMaterial, withWear } from './surface-shaders';

export const SCENERY_TEXTURES = [stickersUrl, pavingUrl, bricksUrl, graffitiUrl, lidUrl, wearUrl];

type Name =
  'enamel' | 'matte' | 'lidFloor' | 'ground' | 'walls' | 'graffiti' | 'puddle' | 'pane' | 'bulbs' | 'halo';
export type SceneryMaterials = Record<Name, Material>;

/** The colours that lighting would give the ground and the walls, for drawing them unlit. */
const GROUND_LIGHT = '#f6e6e4';
const WALL_LIGHT = '#dcc6bc';

function solid(quality: Quality, map: Texture, roughness: number, wear: Texture, worn: number): Material {
  if (quality === 'low') return new MeshLambertMaterial({ map, vertexColors: true });
  return withWear(new MeshStandardMaterial({ map, vertexColors: true, roughness }), wear, worn);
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
  const lid = useTexture(lidUrl);
  const wear = useTexture(wearUrl);
  const materials = useMemo((): SceneryMaterials => {
    return {
      enamel: solid(quality, stickers, 0.34, wear, 1),
      matte: solid(quality, stickers, 0.62, wear, 0.7),
      lidFloor: solid(quality, lid, 0.5, wear, 0.3),
      ground: backdrop(quality, paving, GROUND_LIGHT),
      walls: backdrop(quality, bricks, WALL_LIGHT),
      graffiti: backdrop(quality, graffiti, WALL_LIGHT, true),
      puddle: new MeshBasicMaterial({
        vertexColors: true,
        transparent: true,
        depthWrite: false,
        opacity: 0.62,
      }),
      pane: createPaneMaterial(),
      bulbs: new MeshBasicMaterial({ vertexColors: true, toneMapped: false }),
      halo: createHaloMaterial(),
    };
  }, [quality, stickers, paving, bricks, graffiti, lid, wear]);
  return useDisposable(materials);
}

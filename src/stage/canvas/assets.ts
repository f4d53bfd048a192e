import { useGLTF } from '@react-three/drei';
import { useLoader, useThree } from '@react-three/fiber';
import { useEffect, useMemo } from 'react';
import {
  LinearMipmapNearestFilter,
  RepeatWrapping,
  SRGBColorSpace,
  type Texture,
  TextureLoader,
} from 'three';
import { useQuality } from './quality';
import type { Model } from './unpack-model';
import { unpackModel } from './unpack-model';

interface Resource {
  dispose(): void;
}

/** Requests a frame when the resources change, and disposes of them when replaced or unmounted. */
export function useDisposable<T extends Record<string, Resource>>(resources: T): T {
  const invalidate = useThree((state) => state.invalidate);
  useEffect(() => {
    invalidate();
    return () => {
      for (const resource of Object.values(resources)) resource.dispose();
    };
  }, [resources, invalidate]);
  return resources;
}

/** drei would fetch that decoder from another host. The models are packed with meshopt. */
const USES_DRACO = false;

const requested = { models: new Set<string>(), textures: new Set<string>() };

/** The loaders remember a failed download as they do a good one. After this, each file is fetched again. */
export function forgetDownloads(): void {
  for (const url of requested.models) useGLTF.clear(url);
  for (const url of requested.textures) useLoader.clear(TextureLoader, url);
}

export function useModel(url: string): Model {
  requested.models.add(url);
  const { scene } = useGLTF(url, USES_DRACO);
  scene.userData.model ??= unpackModel(scene);
  return useDisposable<Model>(scene.userData.model);
}

export function useTexture(url: string): Texture {
  requested.textures.add(url);
  const loaded = useLoader(TextureLoader, url);
  const cheap = useQuality() === 'low';
  const owned = useMemo(() => {
    const texture = loaded.clone();
    texture.colorSpace = SRGBColorSpace;
    texture.flipY = false;
    texture.wrapS = texture.wrapT = RepeatWrapping;
    if (cheap) texture.minFilter = LinearMipmapNearestFilter;
    else texture.anisotropy = 8;
    return { texture };
  }, [loaded, cheap]);
  return useDisposable(owned).texture;
}

/** Starts every download at once, where suspending on each in turn would queue them. */
export function preload(models: string[], textures: string[]): void {
  for (const url of models) {
    requested.models.add(url);
    useGLTF.preload(url, USES_DRACO);
  }
  for (const url of textures) {
    requested.textures.add(url);
    useLoader.preload(TextureLoader, url);
  }
}

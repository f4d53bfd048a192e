import { useThree } from '@react-three/fiber';
import { useLayoutEffect } from 'react';
import type { WebGLRenderTarget } from 'three';
import { renderDusk } from './dusk';

/** Lights the scene with a dusk sky. It is rendered on the GPU, so a lost context renders it again. */
export function useDuskEnvironment(intensity: number): void {
  const gl = useThree((state) => state.gl);
  const scene = useThree((state) => state.scene);
  useLayoutEffect(() => {
    if (intensity === 0) return;
    let target: WebGLRenderTarget | undefined;
    const build = (): void => {
      target = renderDusk(gl);
      scene.environment = target.texture;
      scene.environmentIntensity = intensity;
    };
    const free = (): void => {
      scene.environment = null;
      target?.dispose();
    };
    build();
    const listening = new AbortController();
    gl.domElement.addEventListener('webglcontextlost', free, { signal: listening.signal });
    gl.domElement.addEventListener('webglcontextrestored', build, { signal: listening.signal });
    return () => {
      listening.abort();
      free();
    };
  }, [gl, scene, intensity]);
}

import { useThree } from '@react-three/fiber';
import { useEffect } from 'react';

/**
 * Compiles the shaders of everything in the scene, hidden or not, so that nothing stalls when it first shows.
 * Put it in the Suspense boundary of the things that it is for. Shaders that are compiled already cost nothing.
 */
export function Precompile(): null {
  const { gl, scene, camera } = useThree();
  useEffect(() => void gl.compile(scene, camera));
  return null;
}

import { useFrame, useThree } from '@react-three/fiber';
import { useLayoutEffect } from 'react';
import { createStore } from 'zustand/vanilla';
import { notify } from '../ui/Notices';
import { reportContextLost } from './errors';

/** False while the scene is loading, has crashed, or has lost its WebGL context. */
export const pictureShows = createStore(() => false);

/** Keeps `pictureShows` up to date. Put it beside the scene, so that it is suspended and unmounted with it. */
export function PictureWatch(): null {
  const gl = useThree((state) => state.gl);
  const invalidate = useThree((state) => state.invalidate);
  useFrame(() => pictureShows.setState(!gl.getContext().isContextLost(), true));
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const onLost = (): void => {
      pictureShows.setState(false, true);
      reportContextLost();
    };
    const onRestored = (): void => {
      notify('crash', null);
      invalidate();
    };
    gl.domElement.addEventListener('webglcontextlost', onLost, { signal });
    gl.domElement.addEventListener('webglcontextrestored', onRestored, { signal });
    invalidate();
    return () => {
      listening.abort();
      pictureShows.setState(false, true);
    };
  }, [gl, invalidate]);
  return null;
}

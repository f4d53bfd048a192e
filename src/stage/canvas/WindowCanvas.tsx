import { type ReactNode, StrictMode, useLayoutEffect, useRef, useState, useSyncExternalStore } from 'react';
import { pixelRatio, type Quality } from './quality';
import { createSceneRoot, rootOptions, type SceneRoot } from './scene-root';

function onWindowResize(listener: () => void): () => void {
  window.addEventListener('resize', listener);
  return () => window.removeEventListener('resize', listener);
}

/** A canvas that fills the window, and draws its children on demand. No React context reaches them from outside. */
export function WindowCanvas({ quality, children }: { quality: Quality; children: ReactNode }): ReactNode {
  const container = useRef<HTMLDivElement>(null);
  const root = useRef<SceneRoot>(null);
  const [failure, setFailure] = useState<Error>();
  const width = useSyncExternalStore(onWindowResize, () => window.innerWidth);
  const height = useSyncExternalStore(onWindowResize, () => window.innerHeight);
  const deviceRatio = useSyncExternalStore(onWindowResize, () => window.devicePixelRatio);

  // A canvas loses its context when its root is unmounted, so each root needs a new one.
  useLayoutEffect(() => {
    const canvas = document.createElement('canvas');
    container.current?.append(canvas);
    root.current = createSceneRoot(canvas);
    return () => {
      root.current?.unmount();
      canvas.remove();
    };
  }, []);

  useLayoutEffect(() => {
    const own = root.current;
    if (!own || width * height === 0) return;
    own
      .configure({
        ...rootOptions(quality, width, height),
        frameloop: 'demand',
        dpr: pixelRatio(quality, width, height, deviceRatio),
        // Fiber's pointer events are not used. Orbit controls listen here, so that the canvas can keep a press from them.
        events: () => ({ enabled: false, priority: 0, connected: container.current ?? undefined }),
      })
      .then(() => own === root.current && own.render(<StrictMode>{children}</StrictMode>))
      .catch(setFailure);
  });

  if (failure) throw failure;
  return <div ref={container} />;
}

import { addTail, Canvas, useFrame, useThree } from '@react-three/fiber';
import { type ReactNode, Suspense, useEffect, useRef, useState, useSyncExternalStore } from 'react';
import { NeutralToneMapping } from 'three';
import { createSlowFrameDetector, STEP_DOWN, startingQuality } from './auto-quality';
import { pixelRatio, QUALITY_LEVELS, type Quality, QualityContext, type QualitySetting } from './quality';

interface ContextEvents {
  onContextLost?: () => void;
  onContextRestored?: () => void;
}

interface StageProps extends ContextEvents {
  quality: QualitySetting;
  children?: ReactNode;
}

const CAMERA = { fov: 30, near: 2, far: 400, position: [0, 36, 32] } as const;

/** The canvas, with no scenery. It draws on demand, and in `auto` lowers its quality if frames are slow. */
export function Stage({ quality, children, ...events }: StageProps): ReactNode {
  const [lowered, setLowered] = useState<Quality>();
  const level = quality === 'auto' ? (lowered ?? startingQuality()) : quality;
  const { antialias, shadowSize } = QUALITY_LEVELS[level];
  const dpr = useSyncExternalStore(onWindowResize, () =>
    pixelRatio(level, window.innerWidth, window.innerHeight, window.devicePixelRatio),
  );
  return (
    <Canvas
      // Antialiasing can change only with a new context.
      key={String(antialias)}
      frameloop="demand"
      dpr={dpr}
      shadows={shadowSize > 0 && 'percentage'}
      camera={CAMERA}
      gl={{ antialias, alpha: false, toneMapping: NeutralToneMapping }}
    >
      <QualityContext value={level}>
        <ContextWatch {...events} />
        {quality === 'auto' && level !== 'low' && (
          <FrameRateMonitor key={level} onSlow={() => setLowered(STEP_DOWN[level])} />
        )}
        <Suspense>{children}</Suspense>
      </QualityContext>
    </Canvas>
  );
}

function onWindowResize(listener: () => void): () => void {
  window.addEventListener('resize', listener);
  return () => window.removeEventListener('resize', listener);
}

function ContextWatch({ onContextLost, onContextRestored }: ContextEvents): null {
  const canvas = useThree((state) => state.gl.domElement);
  const invalidate = useThree((state) => state.invalidate);
  useEffect(() => {
    const listening = new AbortController();
    const restored = (): void => {
      invalidate();
      onContextRestored?.();
    };
    canvas.addEventListener('webglcontextlost', () => onContextLost?.(), { signal: listening.signal });
    canvas.addEventListener('webglcontextrestored', restored, { signal: listening.signal });
    return () => listening.abort();
  }, [canvas, invalidate, onContextLost, onContextRestored]);
  return null;
}

/** Calls `onSlow` when frames that follow one another take too long. */
function FrameRateMonitor({ onSlow }: { onSlow: () => void }): null {
  const [isTooSlow] = useState(createSlowFrameDetector);
  const animating = useRef(false);
  // The render loop stops while nothing moves. The first frame after that measures the pause, not the machine.
  useEffect(
    () =>
      addTail(() => {
        animating.current = false;
      }),
    [],
  );
  useFrame((_, seconds) => {
    if (animating.current && isTooSlow(seconds * 1000)) onSlow();
    animating.current = true;
  });
  return null;
}

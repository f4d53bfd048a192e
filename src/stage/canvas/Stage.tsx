import { addTail, Canvas, useFrame } from '@react-three/fiber';
import { type ReactNode, Suspense, useEffect, useMemo, useRef, useState, useSyncExternalStore } from 'react';
import { createQualityGovernor, isBetter, measureRefresh, startingQuality } from './auto-quality';
import { Precompile } from './Precompile';
import { pixelRatio, QUALITY_LEVELS, type Quality, QualityContext, type QualitySetting } from './quality';
import { rendererOptions } from './renderer-options';

function onWindowResize(listener: () => void): () => void {
  window.addEventListener('resize', listener);
  return () => window.removeEventListener('resize', listener);
}

interface StageProps {
  quality: QualitySetting;
  children?: ReactNode;
}

/** The canvas, with no scenery. It draws on demand, and in `auto` suits its quality to the frame rate. */
export function Stage({ quality, children }: StageProps): ReactNode {
  const [governed, setGoverned] = useState<Quality>();
  const governor = useMemo(() => quality === 'auto' && createQualityGovernor(startingQuality()), [quality]);
  const level = quality === 'auto' ? (governed ?? startingQuality()) : quality;
  const { antialias } = QUALITY_LEVELS[level];
  const dpr = useSyncExternalStore(onWindowResize, () =>
    pixelRatio(level, innerWidth, innerHeight, devicePixelRatio),
  );
  return (
    <Canvas
      // Antialiasing can change only with a new context.
      key={String(antialias)}
      frameloop="demand"
      dpr={dpr}
      {...rendererOptions(level)}
    >
      <QualityContext value={level}>
        {governor && <FrameRateMonitor governor={governor} level={level} onChange={setGoverned} />}
        <Suspense>
          {children}
          <Precompile />
        </Suspense>
      </QualityContext>
    </Canvas>
  );
}

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);
/** It outlives a canvas, as a change of quality may replace that. */
let refreshMs: number | undefined;

interface MonitorProps {
  governor: ReturnType<typeof createQualityGovernor>;
  level: Quality;
  onChange(level: Quality): void;
}

/** A step down is taken at once. A step up waits until nothing is moving, as a change stalls the picture. */
function FrameRateMonitor({ governor, level, onChange }: MonitorProps): null {
  const animating = useRef(false);
  const stepUp = useRef<Quality>(null);
  // The render loop stops while nothing moves. The first frame after that measures the pause, not the machine.
  useEffect(
    () =>
      addTail(() => {
        animating.current = false;
        if (stepUp.current) onChange(stepUp.current);
        stepUp.current = null;
        measureRefresh(nextFrame, () => !animating.current).then((measured) => {
          refreshMs = measured ?? refreshMs;
        });
      }),
    [onChange],
  );
  useFrame((_, seconds) => {
    if (animating.current && !stepUp.current) {
      const wanted = governor(seconds * 1000, refreshMs);
      if (isBetter(wanted, level)) stepUp.current = wanted;
      else if (wanted !== level) onChange(wanted);
    }
    animating.current = true;
  });
  return null;
}

import { addTail, useFrame, useThree } from '@react-three/fiber';
import { type ReactNode, Suspense, useEffect, useMemo, useRef, useState } from 'react';
import { createQualityGovernor, isBetter, startingQuality } from './auto-quality';
import { Precompile } from './Precompile';
import { QUALITY_LEVELS, type Quality, QualityContext, type QualitySetting } from './quality';
import { WindowCanvas } from './WindowCanvas';

interface ContextEvents {
  onContextLost?: () => void;
  onContextRestored?: () => void;
}

interface StageProps extends ContextEvents {
  quality: QualitySetting;
  children?: ReactNode;
}

/** The canvas, with no scenery. It draws on demand, and in `auto` suits its quality to the frame rate. */
export function Stage({ quality, children, ...events }: StageProps): ReactNode {
  const [governed, setGoverned] = useState<Quality>();
  const governor = useMemo(() => quality === 'auto' && createQualityGovernor(startingQuality()), [quality]);
  const level = quality === 'auto' ? (governed ?? startingQuality()) : quality;
  const { antialias } = QUALITY_LEVELS[level];
  return (
    <WindowCanvas
      // Antialiasing can change only with a new context.
      key={String(antialias)}
      quality={level}
    >
      <QualityContext value={level}>
        <ContextWatch {...events} />
        {governor && <FrameRateMonitor governor={governor} level={level} onChange={setGoverned} />}
        <Suspense>
          {children}
          <Precompile />
        </Suspense>
      </QualityContext>
    </WindowCanvas>
  );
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
      }),
    [onChange],
  );
  useFrame((_, seconds) => {
    if (animating.current && !stepUp.current) {
      const wanted = governor(seconds * 1000);
      if (isBetter(wanted, level)) stepUp.current = wanted;
      else if (wanted !== level) onChange(wanted);
    }
    animating.current = true;
  });
  return null;
}

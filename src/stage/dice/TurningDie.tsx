import { type ReactNode, useEffect, useRef } from 'react';
import type { ColourId } from '../../match/colours';
import type { Finish } from '../../match/finishes';
import type { Turntable } from './turntable';

const PIXELS = 144;

let turntable: Promise<Turntable> | undefined;

/** A die for a menu. It turns when it appears, and again when it is pointed at. */
export function TurningDie({ colour, finish }: { colour: ColourId; finish: Finish }): ReactNode {
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const canvas = ref.current as HTMLCanvasElement;
    const exhibit = { canvas, colour, finish, turnedAt: -Infinity };
    const turns = !canvas.closest('.reduced-motion');
    const mounted = new AbortController();
    const { signal } = mounted;
    turntable ??= import('./turntable').then(({ loadTurntable }) => loadTurntable());
    turntable
      .then(({ show, remove }) => {
        if (signal.aborted) return;
        show(exhibit, turns);
        canvas.parentElement?.addEventListener('pointerenter', () => show(exhibit, turns), { signal });
        signal.addEventListener('abort', () => remove(exhibit));
      })
      .catch(() => {
        // Without the download or without WebGL, the finish's name beside it has to do.
        turntable = undefined;
      });
    return () => mounted.abort();
  }, [colour, finish]);
  return <canvas ref={ref} className="turning-die" width={PIXELS} height={PIXELS} />;
}

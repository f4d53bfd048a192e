/** Makes a video frame by frame, on a virtual clock and in a canvas of its own. A slow machine only takes longer. */

import { createRoot } from '@react-three/fiber';
import { Suspense, useEffect } from 'react';
import { recordSoundCalls, renderSound } from '../audio/render';
import { createVirtualClock } from '../match/virtual-clock';
import { seededRandom } from '../physics/random';
import { startingQuality } from '../stage/canvas/auto-quality';
import { QualityContext, type QualitySetting } from '../stage/canvas/quality';
import { rendererOptions } from '../stage/canvas/renderer-options';
import type { MakeFootage } from '../ui/footage';
import { FRAMES_PER_SECOND, openEncoder } from './encoder';

interface VideoOptions {
  /** The file's name, without its extension. */
  name: string;
  quality: QualitySetting;
  signal: AbortSignal;
  onProgress(share: number): void;
}

const SIZES = { low: [854, 480], medium: [1280, 720], high: [1280, 720] } as const;

function Loaded({ onLoad }: { onLoad(): void }): null {
  useEffect(onLoad);
  return null;
}

function drawCaption(brush: CanvasRenderingContext2D, text: string): void {
  const { width, height } = brush.canvas;
  Object.assign(brush, {
    font: `${0.065 * height}px ${getComputedStyle(document.body).getPropertyValue('--display')}`,
    textAlign: 'center',
    lineJoin: 'round',
    lineWidth: 0.02 * height,
    strokeStyle: '#1a1230',
    fillStyle: '#ffd23f',
  });
  for (const draw of ['strokeText', 'fillText'] as const)
    brush[draw](text, width / 2, 0.95 * height, 0.94 * width);
}

/** Resolves with null if the browser can't encode video, and rejects if `signal` aborts. */
export async function renderVideo(makeFootage: MakeFootage, options: VideoOptions): Promise<File | null> {
  const quality = options.quality === 'auto' ? startingQuality() : options.quality;
  const [width, height] = SIZES[quality];
  const [stage, frame] = [0, 1].map(() => Object.assign(document.createElement('canvas'), { width, height }));
  const brush = frame.getContext('2d');
  const encoder = await openEncoder(frame, options.name);
  if (!brush || !encoder) return null;

  const clock = createVirtualClock();
  const { sound, calls } = recordSoundCalls(() => clock.now() / 1000);
  const preferences = () => ({ botSpeed: 1, reducedMotion: false });
  const footage = await makeFootage({ clock, sound, preferences, random: seededRandom(1), announce() {} });
  // The page's own `Canvas` has registered three's classes as JSX elements already.
  const root = createRoot(stage);
  try {
    await root.configure({
      ...rendererOptions(quality),
      size: { width, height, top: 0, left: 0 },
      frameloop: 'never',
      dpr: 1,
    });
    let onLoad = (): void => undefined;
    const loaded = new Promise<void>((resolve) => {
      onLoad = resolve;
    });
    const store = root.render(
      <QualityContext value={quality}>
        <Suspense>
          {footage.scene}
          <Loaded onLoad={onLoad} />
        </Suspense>
      </QualityContext>,
    );
    await loaded;
    for (; footage.progress() < 1; clock.run(1000 / FRAMES_PER_SECOND)) {
      // Lets React catch up with the footage, and the page answer its player.
      await new Promise((resume) => setTimeout(resume));
      options.signal.throwIfAborted();
      store.getState().advance(clock.now() / 1000, false);
      brush.drawImage(stage, 0, 0);
      const caption = footage.caption?.();
      if (caption) drawCaption(brush, caption);
      await encoder.addFrame();
      options.onProgress(footage.progress());
    }
    return await encoder.finish(await renderSound(calls, clock.now() / 1000));
  } catch (error) {
    await encoder.cancel();
    throw error;
  } finally {
    root.unmount();
    footage.dispose?.();
  }
}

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
import { SHAPES, type Shape, sizeOf } from './shapes';
import { CARD_SECONDS, drawCaption, drawCard } from './titles';

interface VideoOptions {
  /** The file's name, without its extension. */
  name: string;
  shape: Shape;
  quality: QualitySetting;
  signal: AbortSignal;
  onProgress(share: number): void;
}

function Loaded({ onLoad }: { onLoad(): void }): null {
  useEffect(onLoad);
  return null;
}

/** Lets React catch up with the footage, and the page answer its player. A hidden tab's timers would take a second. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = () => {
      port1.close();
      resume();
    };
    port2.postMessage(null);
  });
}

/** Resolves with null if the browser can't encode video, and rejects if `signal` aborts. */
export async function renderVideo(makeFootage: MakeFootage, options: VideoOptions): Promise<File | null> {
  const quality = options.quality === 'auto' ? startingQuality() : options.quality;
  const { width, height } = sizeOf(options.shape, quality);
  const [stage, frame, lastPicture] = [0, 1, 2].map(() =>
    Object.assign(document.createElement('canvas'), { width, height }),
  );
  const brush = frame.getContext('2d');
  const encoder = await openEncoder(frame, options.name);
  if (!brush || !encoder) return null;

  const clock = createVirtualClock();
  /** The latest frame's place in the video and on the footage's clock, which slow motion holds back. */
  const shown = { seconds: 0, clockMs: 0, speed: 1 };
  const { sound, calls } = recordSoundCalls(
    () => shown.seconds + (clock.now() - shown.clockMs) / 1000 / shown.speed,
  );
  const preferences = () => ({ botSpeed: 1, reducedMotion: false });
  const footage = await makeFootage(
    { clock, sound, preferences, random: seededRandom(1), announce() {} },
    SHAPES[options.shape],
  );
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
    for (; footage.progress() < 1; shown.seconds += 1 / FRAMES_PER_SECOND) {
      await nextTask();
      options.signal.throwIfAborted();
      store.getState().advance(clock.now() / 1000, false);
      brush.drawImage(stage, 0, 0);
      lastPicture.getContext('2d')?.drawImage(frame, 0, 0);
      const caption = footage.caption?.();
      if (caption) drawCaption(brush, caption);
      await encoder.addFrame();
      options.onProgress(footage.progress());
      Object.assign(shown, { clockMs: clock.now(), speed: footage.speed() });
      clock.run((1000 * shown.speed) / FRAMES_PER_SECOND);
    }
    calls.push({ at: shown.seconds + 0.25, cue: 'trick' });
    const card = footage.card();
    for (let seconds = 0; seconds < CARD_SECONDS; seconds += 1 / FRAMES_PER_SECOND) {
      options.signal.throwIfAborted();
      drawCard(brush, lastPicture, card, seconds);
      await encoder.addFrame();
    }
    return await encoder.finish(await renderSound(calls, shown.seconds + CARD_SECONDS));
  } catch (error) {
    await encoder.cancel();
    throw error;
  } finally {
    root.unmount();
    footage.dispose?.();
  }
}

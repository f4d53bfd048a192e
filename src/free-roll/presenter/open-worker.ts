import type { StepReply } from '../world/protocol';
import type { OpenWorld } from './world-client';

/** Runs the world in a worker, so that no step, however long, holds up the page. */
export function workerWorld(seed: number, onError: () => void): OpenWorld {
  return (onReply) => {
    const worker = new Worker(new URL('../world/worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('message', ({ data }: MessageEvent<StepReply>) => onReply(data));
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      onError();
    });
    worker.postMessage(seed);
    return { post: (request) => worker.postMessage(request), close: () => worker.terminate() };
  };
}

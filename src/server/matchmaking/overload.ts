import { performance } from 'node:perf_hooks';
import type { ServerDeps } from '../deps';

const SAMPLE_MS = 500;
const SAMPLES = 4;
/** Past this share of its time, an event loop has none to spare for a burst, and delays begin to add up. */
const MAX_UTILISATION = 0.8;

type Reading = { idle: number; active: number };

/** Returns a function that says whether the event loop has been falling behind over the last two seconds. */
export function watchOverload(
  clock: ServerDeps['clock'],
  read: () => Reading = () => performance.eventLoopUtilization(),
): () => boolean {
  let readings: Reading[] = [];

  function sample(): void {
    readings = [...readings, read()].slice(-SAMPLES);
    clock.after(SAMPLE_MS, sample);
  }

  sample();
  return () => {
    const [before, now] = [readings[0], read()];
    const [idle, active] = [now.idle - before.idle, now.active - before.active];
    return active > MAX_UTILISATION * (idle + active);
  };
}

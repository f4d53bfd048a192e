/** The worker's entry point. Its first message is a seed, and every later one asks for some steps. */
import { seededRandom } from '../../physics/random';
import { bucketHeap } from './bucket-shape';
import type { StepRequest } from './protocol';
import { createStepper, type Stepper } from './stepper';

let step: Stepper | undefined;

addEventListener('message', ({ data }: MessageEvent<number | StepRequest>) => {
  if (typeof data === 'number') {
    const random = seededRandom(data);
    // The first heap takes a while to settle, so it is made while the page is still loading its models.
    bucketHeap(0, random);
    step = createStepper(random, () => performance.now());
  } else if (step) {
    const reply = step(data);
    postMessage(reply, { transfer: reply.snapshots.map(({ records }) => records.buffer) });
  }
});

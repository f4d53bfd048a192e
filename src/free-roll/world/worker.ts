/** The worker's entry point. Its first message is a seed, and every later one asks for some steps. */
import { seededRandom } from '../../physics/random';
import type { StepRequest } from './protocol';
import { createStepper, type Stepper } from './stepper';
import { bucketHeap } from './toys/bucket-shape';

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

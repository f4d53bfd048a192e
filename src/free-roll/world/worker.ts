/** The worker's entry point. Its first message is a seed, and every later one asks for some steps. */
import { seededRandom } from '../../physics/random';
import type { StepRequest } from './protocol';
import { createStepper, type Stepper } from './stepper';

let step: Stepper | undefined;

addEventListener('message', ({ data }: MessageEvent<number | StepRequest>) => {
  if (typeof data === 'number') step = createStepper(seededRandom(data), () => performance.now());
  else if (step) {
    const reply = step(data);
    postMessage(reply, { transfer: reply.snapshots.map(({ records }) => records.buffer) });
  }
});

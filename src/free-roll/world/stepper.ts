import type { Random } from '../../physics/random';
import { STEP } from '../../physics/settings';
import type { Impact } from '../../physics/types';
import { runCommand } from './commands';
import { BANG, type StepReply, type StepRequest } from './protocol';
import { recordsOf } from './records';
import { Sandbox } from './sandbox';
import type { Snapshot } from './snapshot';

/** With more dice than this, every other step is recorded. */
const FEW_DICE = 60;
const IMPACTS_PER_STEP = 2;

export type Stepper = (request: StepRequest) => StepReply;

/** Runs a world for the page. `now` is a clock in milliseconds. */
export function createStepper(random: Random, now: () => number): Stepper {
  const sandbox = new Sandbox(random);
  let steps = 0;
  let shownTime = 0;

  return ({ commands, seconds, budgetMs }) => {
    const deadline = now() + budgetMs;
    const snapshots: Snapshot[] = [];
    const impacts: Impact[] = [];
    const record = (): void => void snapshots.push({ time: steps * STEP, records: recordsOf(sandbox) });
    for (const command of commands) runCommand(sandbox, command);
    // A request between frames takes a step all the same, so that its commands show in the next frame.
    const wanted = seconds > 0 ? shownTime + seconds : (steps + 0.5) * STEP;
    while (!sandbox.atRest && steps * STEP < wanted) {
      steps++;
      const heard = sandbox
        .step()
        .sort((a, b) => b.speed - a.speed)
        .filter(({ die }, rank) => rank < IMPACTS_PER_STEP || die === BANG);
      for (const impact of heard) impacts.push({ ...impact, time: steps * STEP });
      if (steps % 2 === 0 || sandbox.dice.all.length <= FEW_DICE) record();
      if (now() > deadline) break;
    }
    if (snapshots.at(-1)?.time !== steps * STEP) record();
    shownTime = sandbox.atRest ? steps * STEP : Math.min(wanted, steps * STEP);
    return { time: shownTime, snapshots, impacts, events: sandbox.events.splice(0), status: sandbox.status };
  };
}

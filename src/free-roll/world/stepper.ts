import type { Random } from '../../physics/random';
import { STEP } from '../../physics/settings';
import type { Impact } from '../../physics/types';
import type { StepReply, StepRequest } from './protocol';
import { Sandbox } from './sandbox';
import type { Snapshot } from './snapshot';

/** With more dice than this, every other step is recorded. */
const FEW_DICE = 60;
const IMPACTS_PER_STEP = 2;
/** A reply may take this share of the time that it simulates, so that it is ready for the next frame. */
const TIME_SHARE = 0.8;
const LEAST_BUDGET_MS = 8;
const MOST_BUDGET_MS = 50;

export type Stepper = (request: StepRequest) => StepReply;

/** Runs a world for the page. What it can't simulate in time is dropped, which gives slow motion. */
export function createStepper(random: Random, now: () => number): Stepper {
  const sandbox = new Sandbox(random);
  let steps = 0;
  let shownTime = 0;

  return ({ commands, seconds }) => {
    const deadline = now() + Math.min(MOST_BUDGET_MS, Math.max(LEAST_BUDGET_MS, seconds * 1000 * TIME_SHARE));
    const snapshots: Snapshot[] = [];
    const impacts: Impact[] = [];
    const record = (): void => void snapshots.push({ time: steps * STEP, records: sandbox.records() });
    for (const command of commands) sandbox.run(command);
    // A command always takes a step, so that its effect is in the next frame.
    const wanted = Math.max(shownTime + seconds, commands.length > 0 ? (steps + 0.5) * STEP : 0);
    while (!sandbox.atRest && steps * STEP < wanted) {
      steps++;
      const loudest = sandbox.step().sort((a, b) => b.speed - a.speed);
      for (const impact of loudest.slice(0, IMPACTS_PER_STEP)) impacts.push({ ...impact, time: steps * STEP });
      if (steps % 2 === 0 || sandbox.dice.all.length <= FEW_DICE) record();
      if (now() > deadline) break;
    }
    if (snapshots.at(-1)?.time !== steps * STEP) record();
    shownTime = sandbox.atRest ? steps * STEP : Math.min(wanted, steps * STEP);
    return { time: shownTime, snapshots, impacts, events: sandbox.takeEvents(), status: sandbox.status };
  };
}

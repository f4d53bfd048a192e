import { ARENAS } from './arenas';
import { Catcher } from './catcher';
import { createDie } from './engine/bodies';
import type { RigidBody } from './engine/body';
import { DiceWorld } from './engine/world';
import { topFace } from './faces';
import { findFaults } from './faults';
import { legalGesture, releasePoint } from './gesture';
import { launch, softenMeetings, spreadApart } from './launch';
import { randomRotation } from './maths';
import { seededRandom } from './random';
import { Recorder } from './recorder';
import { dropGesture, lift } from './rethrow';
import { sceneryBodies } from './scenery/bodies';
import { CROWD_SECONDS, MAX_DICE, MAX_RETHROWN_DICE, MAX_RETHROWS, RESTLESS_SECONDS, STEP } from './settings';
import type { ArenaId, Clip, Gesture, Pose, Vec3 } from './types';

export interface Throw {
  seed: number;
  /** One for each die. */
  gestures: readonly Gesture[];
  arena?: ArenaId;
  /** Dice that are not thrown, and stay where they lie. They are not in the clip. */
  lying?: readonly Pose[];
  /** For testing the fairness checks: moves every die's centre of mass this far toward its six. */
  load?: number;
}

/** Steps until the dice rest or their time is up. Each die swerves until it first strikes something. */
function* roll(
  world: DiceWorld,
  swerves: Map<number, Vec3>,
  seconds: number,
  recorder: Recorder,
  catcher: Catcher | null,
): Generator<void> {
  for (let step = 0; step < seconds / STEP; step++) {
    for (const die of world.dynamicBodies) {
      const force = swerves.get(die.label);
      if (force) die.force.set(force[0], force[1], force[2]);
    }
    world.tick();
    for (const die of world.dynamicBodies) if (die.struck) swerves.delete(die.label);
    const impacts = world.impacts();
    catcher?.carry();
    recorder.addFrame(impacts);
    for (const { label } of catcher?.catchStrays() ?? []) {
      swerves.delete(label);
      recorder.rethrows.push({ time: recorder.seconds, die: label, reason: 'lost' });
    }
    // A die that is put back has the whole time to come to rest.
    if (catcher?.isCarrying) step = 0;
    else if (world.atRest) return recorder.cutStillFrames();
    yield;
  }
}

/** Simulates a throw as a generator, which yields after each frame and returns the clip. */
export function* throwInSteps({
  seed,
  gestures,
  arena = 'tray',
  lying = [],
  load = 0,
}: Throw): Generator<void, Clip> {
  if (gestures.length < 1 || gestures.length > MAX_DICE) {
    throw new RangeError(`A throw takes 1 to ${MAX_DICE} dice, not ${gestures.length}.`);
  }
  const random = seededRandom(seed);
  const points = gestures.map((gesture) => releasePoint(gesture, arena));
  const dice = spreadApart(points, ARENAS[arena].reach).map((position, label) =>
    createDie(label, { position, rotation: randomRotation(random) }, load),
  );
  const recorder = new Recorder(dice);
  yield;

  const kept = lying.map((pose, index) => createDie(dice.length + index, pose));
  const all = [...dice, ...kept];
  const world = new DiceWorld([...sceneryBodies(arena !== 'tray'), ...all]);
  for (const die of kept) world.freeze(die);
  const thrown = world.dynamicBodies;
  const isCrowd = dice.length > MAX_RETHROWN_DICE;
  const catcher = arena === 'tray' && !isCrowd ? new Catcher(world, all, random) : null;
  for (let round = 0; ; round++) {
    const gestureOf = (die: RigidBody) =>
      round === 0 ? legalGesture(gestures[die.label]) : dropGesture(random);
    const swerves = new Map(thrown.map((die) => [die.label, launch(die, gestureOf(die), arena, random)]));
    if (!isCrowd && arena !== 'alley') softenMeetings(thrown, ARENAS[arena]);
    yield* roll(world, swerves, isCrowd ? CROWD_SECONDS : RESTLESS_SECONDS, recorder, catcher);
    if (isCrowd || round === MAX_RETHROWS) break;
    const faults = findFaults(thrown, all, ARENAS[arena]);
    if (faults.size === 0) break;

    for (const [die, reason] of faults)
      recorder.rethrows.push({ time: recorder.seconds, die: die.label, reason });
    for (const die of thrown.filter((other) => !faults.has(other))) world.freeze(die);
    const others = all.filter((die) => !faults.has(die));
    for (const _frame of lift(thrown, others, ARENAS[arena], random)) recorder.addFrame();
    for (const die of thrown) world.teleport(die, die.pose);
  }
  return recorder.finish(dice.map((die) => topFace(die.quaternion.toArray()).face));
}

/** Throws dice together in a fresh world, and simulates them to rest. */
export function throwDice(options: Throw): Clip {
  const steps = throwInSteps(options);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** The same throw in slices of about `milliseconds`, between which the page can draw. */
export async function throwInSlices(options: Throw, milliseconds = 6, signal?: AbortSignal): Promise<Clip> {
  const steps = throwInSteps(options);
  for (;;) {
    signal?.throwIfAborted();
    const until = performance.now() + milliseconds;
    do {
      const step = steps.next();
      if (step.done) return step.value;
    } while (performance.now() < until);
    await new Promise((resume) => setTimeout(resume));
  }
}

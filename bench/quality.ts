import { ARENAS, within } from '../src/physics/arenas';
import { distance } from '../src/physics/maths';
import { STEP } from '../src/physics/settings';
import type { Pose } from '../src/physics/types';
import type { Engine } from './engines';
import { overlapGauge } from './overlap';
import type { Scene } from './scenes';

export interface Quality {
  /** In die sides: the deepest in any step of the scene's time, and the deepest once all is still. */
  deepestOverlap: number;
  restingOverlap: number;
  /** Dice that ended outside the walls. */
  lost: number;
  /** When the dice were still, or Infinity if they weren't within `PATIENCE`. */
  restSeconds: number;
}

export const PATIENCE = 10;
/** Dice are still when no point of any has moved faster than this for a quarter of a second. */
const STILL_SPEED = 0.2;
const STILL_STEPS = 0.25 / STEP;

function moved(from: Pose, to: Pose): number {
  const side = Math.sign(from.rotation.reduce((sum, part, k) => sum + part * to.rotation[k], 0));
  const angle = 2 * Math.hypot(...from.rotation.map((part, k) => part - side * to.rotation[k]));
  return distance(from.position, to.position) + (angle * Math.sqrt(3)) / 2;
}

/** Judges an engine only by the poses that it gives, in a run that isn't timed. */
export function measureQuality(engine: Engine, scene: Scene, seconds: number): Quality {
  const simulation = engine.build(scene);
  const overlapIn = overlapGauge(scene.walls, scene.dice.length, engine.rounding);
  let poses = simulation.poses();
  let deepestOverlap = 0;
  let lastMoved = 0;
  let step = 0;
  while (step - lastMoved < STILL_STEPS && step < PATIENCE / STEP) {
    simulation.step();
    step++;
    const before = poses;
    poses = simulation.poses();
    if (poses.some((pose, die) => moved(before[die], pose) > STILL_SPEED * STEP)) lastMoved = step;
    if (step * STEP <= seconds) deepestOverlap = Math.max(deepestOverlap, overlapIn(poses));
  }
  simulation.dispose();
  const { bounds, floorY } = ARENAS[scene.arena];
  return {
    deepestOverlap,
    restingOverlap: overlapIn(poses),
    lost: poses.filter(({ position: [x, y, z] }) => !(within(bounds, x, z) && y > floorY)).length,
    restSeconds: step - lastMoved < STILL_STEPS ? Infinity : lastMoved * STEP,
  };
}

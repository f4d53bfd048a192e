import { STEP } from '../src/physics/settings';
import type { ArenaId } from '../src/physics/types';
import type { Engine } from './engines';
import { makeScene, type Scene } from './scenes';
import { cpuMilliseconds, race, WARM_UP_ROUNDS } from './timing';

export interface Trial {
  name: string;
  arena: ArenaId;
  dice: number;
  seconds: number;
  /** How many different throws make one round, and how many rounds are timed. */
  throws: number;
  rounds: number;
}

export const TRIALS: Trial[] = [
  { name: 'six dice in the tray, 1.5 s', arena: 'tray', dice: 6, seconds: 1.5, throws: 40, rounds: 7 },
  { name: '120 into the dumpster, 5 s', arena: 'dumpster', dice: 120, seconds: 5, throws: 1, rounds: 5 },
  {
    name: 'the first second of that, all awake',
    arena: 'dumpster',
    dice: 120,
    seconds: 1,
    throws: 3,
    rounds: 7,
  },
  { name: '500 in the alley, 2 s', arena: 'alley', dice: 500, seconds: 2, throws: 1, rounds: 5 },
  { name: '1,000 in the alley, 2 s', arena: 'alley', dice: 1000, seconds: 2, throws: 1, rounds: 5 },
];

export function scenesOf({ arena, dice, throws }: Trial, round: number): Scene[] {
  return Array.from({ length: throws }, (_, index) => makeScene(arena, dice, throws * round + index));
}

/** Only the steps are timed, not the building of the world. */
function cost(engine: Engine, scene: Scene, seconds: number): number {
  const simulation = engine.build(scene);
  const milliseconds = cpuMilliseconds(() => {
    for (let steps = Math.round(seconds / STEP); steps > 0; steps--) simulation.step();
  });
  simulation.dispose();
  return milliseconds;
}

/** Each engine's median CPU milliseconds for one simulated second. */
export function compare(engines: Engine[], trial: Trial): number[] {
  const { rounds, seconds, throws } = trial;
  const scenes = Array.from({ length: WARM_UP_ROUNDS + rounds }, (_, round) => scenesOf(trial, round));
  const timed = (engine: Engine) => (round: number) =>
    scenes[round].reduce((sum, scene) => sum + cost(engine, scene, seconds), 0) / (throws * seconds);
  const quick = engines.filter(({ slow }) => !slow);
  const costs = race(rounds, quick.map(timed));
  // A slow engine is warm from the earlier scenes, and gets one round.
  return engines.map((engine) => {
    if (engine.slow && trial === TRIALS[0]) timed(engine)(0);
    return engine.slow ? timed(engine)(WARM_UP_ROUNDS) : costs[quick.indexOf(engine)];
  });
}

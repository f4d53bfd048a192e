import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { poseAt } from '../src/physics/clip';
import { randomGesture } from '../src/physics/gesture';
import { createPile } from '../src/physics/pile/pile';
import { drawSeed, seededRandom } from '../src/physics/random';
import { STEP } from '../src/physics/settings';
import { throwDice, throwInSteps } from '../src/physics/throw';
import { addDice, buildWorld } from './engines';
import { makeScene } from './scenes';
import { cpuMilliseconds } from './timing';

/** A whole turn: the throw in the tray, then the die's toss onto the pile, until all is still. */
export function turnCost(diceInDumpster: number, round: number): number {
  const random = seededRandom(round);
  const pile = createPile(random);
  pile.place([...Array(diceInDumpster).keys()], 0);
  const turns = 200;
  const id = diceInDumpster;
  let cost = 0;
  for (let turn = 0; turn < turns; turn++) {
    cost += cpuMilliseconds(() => {
      const clip = throwDice({ seed: drawSeed(random), gestures: [randomGesture(random)] });
      // The same id each time, so that the pile doesn't grow.
      pile.toss(id, poseAt(clip, 0, clip.seconds), 0);
      while (pile.moving) pile.advance(1 / 60);
    });
  }
  return cost / turns;
}

/** A step can't be divided, so the longest is the longest that its thread is blocked. */
export function pourSlices(dice: number, seed: number): number[] {
  const random = seededRandom(seed);
  const gestures = Array.from({ length: dice }, (_, lane) => randomGesture(random, lane, dice));
  const steps = throwInSteps({ seed, gestures, arena: 'dumpster' });
  // The first slice only places the dice.
  steps.next();
  const slices: number[] = [];
  for (let done = false; !done; ) {
    slices.push(
      cpuMilliseconds(() => {
        done = steps.next().done === true;
      }),
    );
  }
  return slices;
}

/** The bytes in use after a tenth of the pours and after them all. One world takes each, and is cleared. */
export function heapGrowth(pours: number, dice = 120, seconds = 1): number[] {
  setFlagsFromString('--expose-gc');
  const collectGarbage: () => void = runInNewContext('gc');
  const world = buildWorld(makeScene('dumpster', 0, 0));
  const used: number[] = [];
  for (let pour = 1; pour <= pours; pour++) {
    addDice(world, makeScene('dumpster', dice, pour).dice);
    for (let step = 0; step < seconds / STEP; step++) world.tick();
    for (const die of [...world.dynamicBodies]) world.removeBody(die);
    if (pour !== pours / 10 && pour !== pours) continue;
    collectGarbage();
    used.push(process.memoryUsage().heapUsed);
  }
  return used;
}

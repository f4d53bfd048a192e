import { ARENAS } from '../src/physics/arenas';
import { poseAt } from '../src/physics/clip';
import { randomGesture } from '../src/physics/gesture';
import { createPile } from '../src/physics/pile';
import { drawSeed, seededRandom } from '../src/physics/random';
import { throwDice, throwInSteps } from '../src/physics/throw';
import { ENGINES, type Engine } from './engines';
import { makeScene, type Scene } from './scenes';
import { cpuMilliseconds, HARDWARE, race } from './timing';

function costPerSecond(engine: Engine, scenes: Scene[]): number {
  let heights: number[] = [];
  const cost = cpuMilliseconds(() => {
    heights = scenes.flatMap(engine);
  });
  const { floorY } = ARENAS[scenes[0].arena];
  if (!heights.every((y) => y > floorY && y < floorY + 12)) throw new Error('An engine lost a die.');
  return cost / (scenes.length * scenes[0].seconds);
}

function compare(title: string, rounds: number, scenesOf: (round: number) => Scene[]): void {
  const rivals = Object.values(ENGINES).map(
    (engine) => (round: number) => costPerSecond(engine, scenesOf(round)),
  );
  const costs = race(rounds, rivals);
  console.log(`\n${title}: CPU ms for each simulated second, the median of ${rounds} rounds`);
  Object.keys(ENGINES).forEach((name, index) => {
    const times = (costs[index] / costs[0]).toFixed(1);
    console.log(`  ${name.padEnd(22)}${costs[index].toFixed(2).padStart(8)}  ${times.padStart(5)} x`);
  });
}

/** A whole turn: the throw in the tray, then the die's toss onto the pile, until all is still. */
function turnCost(diceInDumpster: number, round: number): number {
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

/** The page can draw between slices, so the longest slice is the longest that it is blocked. */
function pourSlices(seed: number): number[] {
  const random = seededRandom(seed);
  const gestures = Array.from({ length: 120 }, (_, lane) => randomGesture(random, lane, 120));
  const steps = throwInSteps({ seed, gestures, arena: 'dumpster' });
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

console.log(HARDWARE);
compare('Six dice in the tray for 1.5 s', 7, (round) =>
  Array.from({ length: 40 }, (_, index) => makeScene('tray', 6, 1.5, 40 * round + index)),
);
compare('120 dice poured into the dumpster for 5 s', 3, (round) => [makeScene('dumpster', 120, 5, round)]);

const [empty, full] = race(7, [(round) => turnCost(0, round), (round) => turnCost(110, round)]);
console.log('\nA throw and its toss into the dumpster: CPU ms');
console.log(`  empty ${empty.toFixed(2)}, with 110 dice ${full.toFixed(2)}: ${(full / empty).toFixed(2)} x`);

const [longest] = race(5, [(round) => Math.max(...pourSlices(round))]);
console.log(`\nThe longest slice of a 120-dice pour: ${longest.toFixed(1)} CPU ms`);

import { parseArgs } from 'node:util';
import { max, median, sum } from 'simple-statistics';
import { compare, scenesOf, TRIALS, type Trial } from './comparison';
import { type Engine, loadPeers, ours } from './engines';
import { heapGrowth, pourSlices, turnCost } from './game-costs';
import { measureQuality, PATIENCE } from './quality';
import { stockCannon } from './stock-cannon';
import { HARDWARE, race } from './timing';

const QUALITY_THROWS = 3;

function qualityOf(engine: Engine, trial: Trial) {
  const scenes = scenesOf({ ...trial, throws: Math.max(trial.throws, engine.slow ? 1 : QUALITY_THROWS) }, 0);
  const runs = scenes.map((scene) => measureQuality(engine, scene, trial.seconds));
  const rest = median(runs.map(({ restSeconds }) => Math.min(restSeconds, PATIENCE)));
  return {
    'deepest overlap': Number(max(runs.map(({ deepestOverlap }) => deepestOverlap)).toFixed(2)),
    'overlap at rest': Number(max(runs.map(({ restingOverlap }) => restingOverlap)).toFixed(3)),
    'dice lost': sum(runs.map(({ lost }) => lost)),
    'seconds to rest': rest < PATIENCE ? Number(rest.toFixed(2)) : `over ${PATIENCE}`,
  };
}

function printJson(engines: Engine[]): void {
  const scenes = TRIALS.map((trial) => {
    const costs = compare(engines, trial);
    const cpuMs = engines.map(({ name }, index) => [name, Number(costs[index].toPrecision(4))]);
    return { name: trial.name, cpuMs: Object.fromEntries(cpuMs) };
  });
  console.log(JSON.stringify({ scenes }));
}

function printTables(engines: Engine[]): void {
  console.log(`${HARDWARE}\nCPU ms are for each simulated second. Overlap is in die sides.`);
  // All the timing comes first, so that the garbage of the other measurements can't affect it.
  const costs = TRIALS.map((trial) => compare(engines, trial));
  TRIALS.forEach((trial, row) => {
    console.log(`\n${trial.name}`);
    const rows = engines.map((engine, index) => {
      const cost = costs[row][index];
      const times = Number((cost / costs[row][0]).toFixed(2));
      return [
        engine.name,
        { 'CPU ms': Number(cost.toPrecision(3)), 'times ours': times, ...qualityOf(engine, trial) },
      ];
    });
    console.table(Object.fromEntries(rows));
  });

  const [empty, full] = race(7, [(round) => turnCost(0, round), (round) => turnCost(110, round)]);
  console.log('\nA throw and its toss into the dumpster: CPU ms');
  console.log(
    `  empty ${empty.toFixed(2)}, with 110 dice ${full.toFixed(2)}: ${(full / empty).toFixed(2)} x`,
  );
  const [longest] = race(5, [(round) => Math.max(...pourSlices(500, round))]);
  console.log(`The longest step of a 500-dice pour: ${longest.toFixed(1)} CPU ms`);
  const [early, late] = heapGrowth(100);
  const growth = ((late - early) / 1e6).toFixed(2);
  console.log(`Memory gained from the 10th to the 100th pour of 120 dice into one world: ${growth} MB`);
}

const { values } = parseArgs({ options: { json: { type: 'boolean' }, quick: { type: 'boolean' } } });
const engines = [ours, ...(await loadPeers()), stockCannon].filter(({ slow }) => !(slow && values.quick));
(values.json ? printJson : printTables)(engines);

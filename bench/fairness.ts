import { max, median } from 'simple-statistics';
import { consecutiveIndependence, independence, uniformity, type Verdict } from './statistics';
import { HANDS, type Survey, survey, type Trial } from './survey';

const surveys = new Map<string, Survey>();

function report(name: string, { chiSquare, limit, fair }: Verdict, shouldBeFair = true): void {
  const figure = `${chiSquare.toFixed(1).padStart(7)} of ${limit.toFixed(1)}`;
  console.log(`  ${name.padEnd(48)}${figure}  ${fair ? 'fair' : 'BIASED'}`);
  if (fair !== shouldBeFair) process.exitCode = 1;
}

function run(name: string, trial: Trial): number[][] {
  const found = survey(trial);
  surveys.set(name, found);
  report(`${name}, ${found.thrown} dice`, uniformity(found.faces.flat()));
  return found.faces;
}

console.log('Chi-square, and the limit that fair dice pass 199 times in 200');
const [inPlay] = run('one die as in play', { hand: HANDS.natural, throws: 60_000, seed: 1 });
report('  each throw against the next', consecutiveIndependence(inPlay));
run('weakest drop', { hand: HANDS.weakest, throws: 6000, seed: 2 });
run('hardest fling', { hand: HANDS.hardest, throws: 6000, seed: 3 });
const [repeated] = run('one gesture repeated', { hand: HANDS.repeated, throws: 6000, seed: 4 });
report('  each throw against the next', consecutiveIndependence(repeated));
const volley = run('volley of six', { hand: HANDS.natural, dice: 6, throws: 6000, seed: 5 });
for (const [seat, faces] of volley.entries()) report(`  seat ${seat + 1}`, uniformity(faces));
report('  seat 3 against seat 4', independence(volley[2], volley[3]));
run('six weakest drops', { hand: HANDS.weakest, dice: 6, throws: 1000, seed: 13 });
run('six hardest flings', { hand: HANDS.hardest, dice: 6, throws: 2000, seed: 14 });
run('one die, any gesture', { hand: HANDS.wild, throws: 10_000, seed: 6 });
run('six dice, any gestures', { hand: HANDS.wild, dice: 6, throws: 2000, seed: 7 });
run('alley, one die', { hand: HANDS.natural, arena: 'alley', throws: 6000, seed: 8 });
run('alley, 120 at once', { hand: HANDS.natural, arena: 'alley', dice: 120, throws: 50, seed: 9 });
run('dumpster, 20 at once', { hand: HANDS.natural, arena: 'dumpster', dice: 20, throws: 300, seed: 10 });
run('dumpster, 120 at once', { hand: HANDS.natural, arena: 'dumpster', dice: 120, throws: 50, seed: 11 });
const loaded = survey({ hand: HANDS.natural, throws: 6000, seed: 12, load: 0.03 });
report('a die loaded by 3% of its side, 6000 dice', uniformity(loaded.faces[0]), false);

const rows = [...surveys].map(
  ([name, { seconds, landings, thrown, rethrown, spilled, escaped, leaning, deepest }]) => {
    const percent = (count: number): number => Number(((100 * count) / thrown).toFixed(2));
    // Half a side would put a die's centre through the surface.
    if (deepest > 0.5 || escaped > 0 || percent(rethrown) >= 1) process.exitCode = 1;
    const row = {
      'face up s': Number(median(landings).toFixed(2)),
      'median s': Number(median(seconds).toFixed(2)),
      'longest s': Number(max(seconds).toFixed(2)),
      'rethrown %': percent(rethrown),
      'spilled %': percent(spilled),
      'leaning %': percent(leaning),
      escaped,
      deepest: Number(deepest.toFixed(3)),
    };
    return [name, row];
  },
);
console.table(Object.fromEntries(rows));

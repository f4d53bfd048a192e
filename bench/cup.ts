/** Prints who wins a cup between hands of 550, 800 and 1,200 ms. Its argument is the number of cups in each row. */
import { CUP_MINUTES } from '../src/cup/schema';
import { dawdling, dawdlingWhenTimed, percentWon, steady } from './cup-simulation';

const cups = Number(process.argv[2] ?? 2000);
if (!Number.isInteger(cups) || cups < 1)
  throw new Error('The number of cups must be a whole number, such as 200.');

const ROWS = [
  ['no head starts', false, steady],
  ['head starts', true, steady],
  ['the quickest dawdles before the final', true, dawdling],
  ['it dawdles only in scrambles', true, dawdlingWhenTimed],
] as const;

for (const minutes of CUP_MINUTES) {
  for (const [name, headStarts, hands] of ROWS) {
    const won = percentWon({ minutes, headStarts }, cups, hands).map((each) =>
      `${each.toFixed(1)}%`.padStart(7),
    );
    console.log(`${minutes} min, ${name.padEnd(38)}${won.join('')}`);
  }
}

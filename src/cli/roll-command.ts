import { type Command, Option } from 'commander';
import { ARENAS } from '../physics/arenas';
import { MAX_DICE } from '../physics/settings';
import { fraction, seedNumber, wholeNumber } from './arguments';
import { printJson, printLines, progress } from './output';
import { type RollOptions, rollMany } from './roll';

interface Flags extends RollOptions {
  json?: boolean;
}

function run(flags: Flags): void {
  const result = rollMany(flags, progress(flags.throws, 'throws'));
  if (flags.json) {
    printJson(result);
    return;
  }
  const { counts, rethrows, escaped, spilled, leaning, settleSeconds } = result;
  const share = (count: number): string => ((100 * count) / (flags.dice * flags.throws)).toFixed(1);
  printLines([
    ...counts.map((count, index) => `Face ${index + 1}: ${count} (${share(count)}%)`),
    `Thrown again: ${rethrows}. Leaning: ${leaning}. Spilled: ${spilled}. Escaped: ${escaped}.`,
    `Time to rest: median ${settleSeconds.median.toFixed(2)} s, longest ${settleSeconds.max.toFixed(2)} s.`,
  ]);
}

export function addRoll(program: Command): void {
  program
    .command('roll')
    .description("throw dice in the game's physics world, and count their faces")
    .option('--dice <d>', 'dice in each throw', wholeNumber(1, MAX_DICE), 1)
    .option('--throws <n>', 'how many throws', wholeNumber(1, 10_000_000), 1000)
    .option('--seed <s>', 'the same seed gives the same throws', seedNumber, 1)
    .option(
      '--strength <0..1>',
      'from the weakest drop to the hardest fling (default: varies as in play)',
      fraction,
    )
    .addOption(
      new Option(
        '--arena <where>',
        'where to throw (default: the tray, or the alley for more than 6 dice)',
      ).choices(Object.keys(ARENAS)),
    )
    .option('--json', 'print JSON')
    .action(run);
}

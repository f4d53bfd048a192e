import type { Command } from 'commander';
import { fraction, seedNumber, wholeNumber } from './arguments';
import { printJson, printLines, progress } from './output';
import { rollMany } from './roll';

interface Flags {
  dice: number;
  throws: number;
  seed: number;
  strength?: number;
  json?: boolean;
}

function run(flags: Flags): void {
  const result = rollMany(flags, progress(flags.throws, 'throws'));
  if (flags.json) {
    printJson(result);
    return;
  }
  const { counts, rethrows, escaped, settleSeconds } = result;
  const share = (count: number): string => ((100 * count) / (flags.dice * flags.throws)).toFixed(1);
  printLines([
    ...counts.map((count, index) => `Face ${index + 1}: ${count} (${share(count)}%)`),
    `Thrown again: ${rethrows}. Escaped: ${escaped}.`,
    `Time to rest: median ${settleSeconds.median.toFixed(2)} s, longest ${settleSeconds.max.toFixed(2)} s.`,
  ]);
}

export function addRoll(program: Command): void {
  program
    .command('roll')
    .description("throw dice in the game's physics world, and count their faces")
    .option('--dice <d>', 'dice in each throw', wholeNumber(1, 120), 1)
    .option('--throws <n>', 'how many throws', wholeNumber(1, 10_000_000), 1000)
    .option('--seed <s>', 'the same seed gives the same throws', seedNumber, 1)
    .option(
      '--strength <0..1>',
      'from the weakest drop to the hardest fling (default: varies as in play)',
      fraction,
    )
    .option('--json', 'print JSON')
    .action(run);
}

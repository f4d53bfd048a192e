import { Command, CommanderError } from 'commander';
import { printable, UsageError } from './output';
import { addReplay } from './replay-command';
import { addRoll } from './roll-command';
import { addServe } from './serve-command';
import { addSimulate } from './simulate-command';

const program = new Command('dumpster-dice')
  .description(
    'Dumpster Dice on the command line. Exits with 0 on success, 1 for a refused file, 2 for wrong arguments.',
  )
  .exitOverride()
  .showHelpAfterError('(add --help for how to call it)');
addServe(program);
addReplay(program);
await addSimulate(program);
addRoll(program);

// A reader such as `head` may close the pipe early, which is not an error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof UsageError) console.error(`error: ${printable(error.message)}`);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
}

/** `npm run sounds -- DIR`: renders the game's sounds to WAV files, and prints their measures. */
import { accessSync, constants, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { measure, trim } from './measure';
import { encodeWav } from './wav';

const USAGE = "Usage: npm run sounds -- DIR\nRenders the game's sounds to WAV files in the folder DIR.";

function fail(message: string): never {
  console.error(message);
  process.exit(2);
}

function openFolder(args: string[]): string {
  const option = args.find((arg) => arg.startsWith('-'));
  if (option === '--help' || option === '-h') {
    console.log(USAGE);
    process.exit(0);
  }
  if (option) fail(`There is no option ${option}.\n${USAGE}`);
  if (args.length !== 1 || args[0] === '') fail(`Name one folder for the files.\n${USAGE}`);
  // npm runs a script in the project's root, but the path was typed in `INIT_CWD`.
  const folder = resolve(process.env.INIT_CWD ?? '', args[0]);
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    fail(`Can't write to the folder ${folder}: ${code === 'EEXIST' ? 'it is a file.' : message}`);
  }
  return folder;
}

function printRow(name: string, ...cells: string[]): void {
  console.log(name.padEnd(28) + cells.map((cell) => cell.padStart(14)).join(''));
}

// The files are still written when the table is piped to a program that stops reading.
process.stdout.on('error', () => undefined);
const folder = openFolder(process.argv.slice(2));
// Imported late, so that a mistake in the arguments is reported at once.
const { openRenderer } = await import('./renderer');
const renderer = await openRenderer();
try {
  printRow('file', 'seconds', 'peak dB', 'RMS dB', 'below 600 Hz');
  for (const name of await renderer.names()) {
    const audio = trim(await renderer.render(name));
    const { seconds, peakDb, rmsDb, lowShare } = measure(audio);
    writeFileSync(join(folder, `${name}.wav`), encodeWav(audio));
    printRow(
      `${name}.wav`,
      seconds.toFixed(2),
      peakDb.toFixed(1),
      rmsDb.toFixed(1),
      `${Math.round(100 * lowShare)}%`,
    );
  }
  console.log(`The files are in ${folder}.`);
} finally {
  await renderer.close();
}

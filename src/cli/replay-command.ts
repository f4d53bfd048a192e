import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import type { Command } from 'commander';
import { GAMES } from '../games/definitions';
import { readRecord } from '../match/read-record';
import { MAX_RECORD_BYTES, namesOf } from '../match/record';
import { type CheckedRecord, describeRecordError, type RecordError, recordError } from '../match/replay';
import { fromCaller } from './arguments';
import { causeOf, printable, printJson, printLines } from './output';

async function readFile(path: string): Promise<CheckedRecord | RecordError> {
  let bytes: Uint8Array;
  try {
    // One byte past the limit is enough to refuse a file, however large it is.
    bytes = await buffer(createReadStream(fromCaller(path), { end: MAX_RECORD_BYTES }));
  } catch (error) {
    return recordError('unreadable', `The file can't be read: ${causeOf(error)}.`);
  }
  return readRecord(GAMES, bytes);
}

function report(path: string, result: CheckedRecord | RecordError, json: boolean): void {
  if (!result.ok) {
    if (json) printJson({ error: { move: result.move, message: result.message } });
    else console.error(printable(`${path}: ${describeRecordError(result)}`));
    return;
  }
  const { logic, record, state } = result;
  if (json) printJson(logic.stateAsJson(state));
  else {
    const lines = logic.describeState(state, namesOf(record)).map((line) => `  ${line}`);
    printLines([`${path}: ${GAMES[record.game].title}, after move ${record.moves.length}`, ...lines]);
  }
}

export function addReplay(program: Command): void {
  program
    .command('replay')
    .description('check match records, and show where each stands')
    .argument('<file...>', 'match records')
    .option('--json', 'print one line of JSON for each file')
    .action(async (paths: string[], { json = false }: { json?: boolean }) => {
      for (const path of paths) {
        const result = await readFile(path);
        if (!result.ok) process.exitCode = 1;
        report(path, result, json);
      }
    });
}

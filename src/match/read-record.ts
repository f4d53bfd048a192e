/** The one place where a record from outside is read. */

import { type GameCatalogue, hasBot } from './game';
import { MAX_MOVES, MAX_RECORD_BYTES, newRecord, RECORD_FORMAT, RECORD_VERSION } from './record';
import { type CheckedRecord, type RecordError, recordError, replayRecord } from './replay';
import { isObject, quote } from './schema';
import { readSeats } from './seat';

export function tooLarge(bytes: number): RecordError | null {
  return bytes > MAX_RECORD_BYTES
    ? recordError('too-large', 'The file is larger than the limit of 16 MiB.')
    : null;
}

/** Checks a parsed JSON value and replays it. */
export async function readRecordValue(
  games: GameCatalogue,
  value: unknown,
): Promise<CheckedRecord | RecordError> {
  if (!isObject(value) || value.format !== RECORD_FORMAT) {
    return recordError(
      'not-a-record',
      `This is not a Dumpster Dice record: its "format" must be "${RECORD_FORMAT}".`,
    );
  }
  const { version, game, seats, moves } = value;
  const options = value.options ?? {};
  if (typeof version === 'number' && version > RECORD_VERSION) {
    return recordError(
      'newer',
      `The record is from a newer version (${version}). This one reads up to version ${RECORD_VERSION}.`,
    );
  }
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1)
    return recordError(
      'invalid',
      `"version" must be a whole number from 1 to ${RECORD_VERSION}, not ${quote(version)}.`,
    );
  if (typeof game !== 'string' || !Object.hasOwn(games, game)) {
    return recordError(
      'invalid',
      `"game" must be one of ${Object.keys(games).join(', ')}, not ${quote(game)}.`,
    );
  }

  const { title, seats: allowed, load } = games[game];
  if (!Array.isArray(seats)) return recordError('invalid', `"seats" must be a list, not ${quote(seats)}.`);
  if (seats.length < allowed.min || seats.length > allowed.max) {
    const range = allowed.min === allowed.max ? `exactly ${allowed.min}` : `${allowed.min} to ${allowed.max}`;
    return recordError('invalid', `${title} takes ${range} seats, not ${seats.length}.`);
  }
  if (!isObject(options))
    return recordError('invalid', `"options" must be an object, not ${quote(options)}.`);
  if (!Array.isArray(moves)) return recordError('invalid', `"moves" must be a list, not ${quote(moves)}.`);
  if (moves.length > MAX_MOVES)
    return recordError('invalid', `The record has ${moves.length} moves, past the limit of 100,000.`);

  const logic = await load();
  const setup = { game, seats: readSeats(seats, (bot) => hasBot(logic, bot)), options };
  return replayRecord(logic, { ...newRecord(setup), version, moves });
}

export async function readRecord(
  games: GameCatalogue,
  bytes: Uint8Array,
): Promise<CheckedRecord | RecordError> {
  const refused = tooLarge(bytes.length);
  if (refused) return refused;
  // Loaded only now, as most visits read no file.
  const { parseRecordFile } = await import('./parse-record-file');
  const parsed = parseRecordFile(bytes);
  return parsed.ok ? readRecordValue(games, parsed.value) : parsed;
}

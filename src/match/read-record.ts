/** The one place where a record from outside is read. */

import { GAME_IDS, GAMES, isGameId } from '../games/definitions';
import { COLOUR_IDS, COLOURS, type ColourId } from './colours';
import type { Kit } from './game';
import {
  MAX_HEAD_START_MS,
  MAX_MOVES,
  MAX_RECORD_BYTES,
  newRecord,
  RECORD_FORMAT,
  RECORD_VERSION,
  type SeatSetup,
} from './record';
import { type Fault, fault, type Replayed, replayRecord } from './replay';
import { isObject, quote } from './schema';

export function tooLarge(bytes: number): Fault | null {
  return bytes > MAX_RECORD_BYTES ? fault('The file is larger than the limit of 16 MiB.') : null;
}

/** JSON starts with an ASCII character, so UTF-16 shows by a zero byte even without its mark. */
function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || second === 0) return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Older Windows editors save accented names this way.
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** Nothing about a seat bears on the rules, so whatever can't be used gets a default. */
function readSeats(given: unknown[], kit: Kit): SeatSetup[] {
  const seats = given.map((seat) => (isObject(seat) ? seat : { name: seat }));
  const taken = new Set<ColourId>();
  const claim = (wish: unknown): ColourId | undefined => {
    const colour = COLOUR_IDS.find((id) => id === wish && !taken.has(id));
    if (colour) taken.add(colour);
    return colour;
  };
  const colours = seats
    .map((seat) => claim(seat.colour))
    .map(
      (colour, index) =>
        colour ?? claim(typeof seats[index].name === 'string' && seats[index].name.toLowerCase()),
    )
    .map((colour) => colour ?? (claim(COLOUR_IDS.find((id) => !taken.has(id))) as ColourId));

  return seats.map(({ name, bot, headStartMs, oneKey }, index) => {
    const colour = colours[index];
    const seat: SeatSetup = {
      name: typeof name === 'string' && name.trim() ? name : COLOURS[colour].name,
      colour,
    };
    if (typeof bot === 'string') seat.bot = kit.bots.knows(bot) ? bot : 'normal';
    if (typeof headStartMs === 'number' && headStartMs > 0) {
      seat.headStartMs = Math.min(headStartMs, MAX_HEAD_START_MS);
    }
    if (oneKey === true) seat.oneKey = true;
    return seat;
  });
}

/** Checks a parsed JSON value and replays it. */
export async function readRecordValue(value: unknown): Promise<Replayed | Fault> {
  if (!isObject(value) || value.format !== RECORD_FORMAT) {
    return fault(`This is not a Dumpster Dice record: its "format" must be "${RECORD_FORMAT}".`);
  }
  const { version, game, seats, moves } = value;
  const options = value.options ?? {};
  if (typeof version === 'number' && version > RECORD_VERSION) {
    return fault(
      `The record is from a newer version (${version}). This one reads version ${RECORD_VERSION}.`,
    );
  }
  if (version !== RECORD_VERSION) return fault(`"version" must be ${RECORD_VERSION}, not ${quote(version)}.`);
  if (!isGameId(game)) return fault(`"game" must be one of ${GAME_IDS.join(', ')}, not ${quote(game)}.`);

  const { title, seats: allowed, load } = GAMES[game];
  if (!Array.isArray(seats)) return fault(`"seats" must be a list, not ${quote(seats)}.`);
  if (seats.length < allowed.min || seats.length > allowed.max) {
    const range = allowed.min === allowed.max ? `exactly ${allowed.min}` : `${allowed.min} to ${allowed.max}`;
    return fault(`${title} takes ${range} seats, not ${seats.length}.`);
  }
  if (!isObject(options)) return fault(`"options" must be an object, not ${quote(options)}.`);
  if (!Array.isArray(moves)) return fault(`"moves" must be a list, not ${quote(moves)}.`);
  if (moves.length > MAX_MOVES)
    return fault(`The record has ${moves.length} moves, past the limit of 100,000.`);

  const kit = await load();
  return replayRecord(kit, { ...newRecord({ game, seats: readSeats(seats, kit), options }), moves });
}

export async function readRecord(bytes: Uint8Array): Promise<Replayed | Fault> {
  const refused = tooLarge(bytes.length);
  if (refused) return refused;
  const text = decodeText(bytes).trim();
  if (text === '') return fault('The file is empty.');
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    return fault(`The file is not valid JSON: ${(error as Error).message}.`);
  }
  return readRecordValue(value);
}

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GAME_IDS, GAMES } from '../../src/games/definitions';
import { readRecord } from '../../src/match/read-record';
import { RECORD_VERSION } from '../../src/match/record';
import { finishedGame } from './matches';

const CLEAN = {
  format: 'dumpster-dice/record',
  version: 1,
  game: 'classic',
  seats: [{ name: 'Zoë' }, { name: 'مريم 🎲' }],
  options: { startingDice: 20, firstSeat: 0 },
  moves: [{ type: 'roll', seat: 0, face: 3 }],
};
const TEXT = JSON.stringify(CLEAN, null, 2);
const read = (change) => readRecord(GAMES, Buffer.from(JSON.stringify({ ...CLEAN, ...change })));
const withMove = (move) => read({ moves: [...CLEAN.moves, move] });

describe('a record as people save it', () => {
  const reversed = (value) => Object.fromEntries(Object.entries(value).reverse());
  test.each([
    ['a byte-order mark', Buffer.from(`\ufeff${TEXT}`)],
    ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
    ['CRLF', Buffer.from(`${TEXT}\n`.replaceAll('\n', '\r\n'))],
    [
      'another key order',
      Buffer.from(JSON.stringify(reversed({ ...CLEAN, moves: CLEAN.moves.map(reversed) }))),
    ],
    ['unknown fields', Buffer.from(TEXT.replaceAll('{', '{"note":[1],'))],
  ])('%s reads the same as a clean one', async (_, bytes) => {
    const { record } = await readRecord(GAMES, bytes);
    expect(record).toMatchObject({ ...CLEAN, version: RECORD_VERSION });
    expect(record).toEqual((await read({})).record);
  });

  test.each([
    ['Windows-1252', Buffer.from(TEXT.replace('مريم 🎲', 'Bo'), 'latin1')],
    ['UTF-16 with no mark', Buffer.from(TEXT.replace('مريم 🎲', 'Bo').replace('ë', 'e'), 'utf16le')],
  ])('%s is refused, and not guessed at', async (_, bytes) => {
    expect((await readRecord(GAMES, bytes)).message).toMatch(/not UTF-8.*Save it as UTF-8/);
  });

  test.each([
    { seats: [{ name: 7, colour: 'plaid', bot: {}, headStartMs: 'x' }, null] },
    { moves: [{ ...CLEAN.moves[0], colour: 'red', throw: 'hard', ms: -1 }] },
    { game: 'dump-and-dash', options: { firstSeat: 'anyone', pace: 'ludicrous' }, moves: [] },
    { options: undefined, moves: [] },
  ])('what has no bearing on the rules is no reason to refuse: %j', async (change) => {
    expect((await read(change)).ok).toBe(true);
  });

  test('seats get different colours, by name where they can', async () => {
    const { record } = await read({ seats: [{ name: 'Blue' }, { colour: 'red' }, { colour: 'red' }] });
    expect(record.seats.map((seat) => seat.colour)).toEqual(['blue', 'red', 'yellow']);
  });
});

describe('a refusal names the move and the cause', () => {
  test.each([
    [() => readRecord(GAMES, Buffer.from('')), null, 'empty'],
    [() => readRecord(GAMES, Buffer.from(TEXT.slice(0, 60))), null, 'not valid JSON'],
    [() => readRecord(GAMES, Buffer.from('\n{\n"a": 1\n"b": 2}')), null, 'damaged or cut short'],
    [() => readRecord(GAMES, Buffer.from('<html>\n<p>')), null, 'record: it is not valid JSON.'],
    [() => readRecord(GAMES, Buffer.alloc(16 * 2 ** 20, '[')), null, 'nested too deeply'],
    [() => readRecord(GAMES, Buffer.from(`[${'{},'.repeat(2e6)}0]`)), null, 'too many lists and objects'],
    [() => read({ game: `"${'['.repeat(20_000)}` }), null, '"game" must be one of'],
    [() => readRecord(GAMES, Buffer.from('[]')), null, 'not a Dumpster Dice record'],
    [() => readRecord(GAMES, new Uint8Array(16 * 2 ** 20 + 1)), null, '16 MiB'],
    [() => read({ moves: new Array(100_001).fill(0) }), null, '100,000'],
    [() => read({ version: 4 }), null, 'newer version (4)'],
    [() => read({ game: 'constructor' }), null, '"game" must be one of'],
    [() => read({ game: 'bin-battle' }), null, 'exactly 6 seats, not 2'],
    [
      () => read({ options: { startingDice: 61 } }),
      null,
      '"startingDice" must be a whole number from 1 to 60, not 61',
    ],
    [() => read({ options: { firstSeat: 2 } }), null, '"firstSeat" must be a whole number from 0 to 1'],
    [() => withMove({ type: 'roll', seat: 0, face: 3 }), 1, "It is مريم 🎲's turn, not Zoë's."],
    [
      () => withMove({ type: 'roll', seat: 1, face: '3' }),
      1,
      '"face" must be a whole number from 1 to 6, not "3"',
    ],
    [() => withMove({ type: 'roll', seat: 1 }), 1, '"face" is missing'],
    [() => withMove({ type: 'roll-off', faces: [1, 9] }), 1, '"faces[1]" must be'],
    [() => withMove({ type: 'juggle' }), 1, 'not "juggle"'],
    [() => withMove(null), 1, 'must be an object, not null'],
    [() => read({ moves: [{ type: 'sweep' }, null] }), 0, 'no "sweep" move'],
  ])('case %#', async (attempt, move, cause) => {
    expect(await attempt()).toMatchObject({ ok: false, move, message: expect.stringContaining(cause) });
  });

  test.each([
    ['empty', Buffer.from('')],
    ['too-large', new Uint8Array(16 * 2 ** 20 + 1)],
    ['encoding', Buffer.from([0x7b, 0xe9, 0x7d])],
    ['not-a-record', Buffer.from('[]')],
    ['damaged', Buffer.from(TEXT.slice(0, 60))],
    ['newer', Buffer.from(JSON.stringify({ ...JSON.parse(TEXT), version: 99 }))],
    ['invalid', Buffer.from(JSON.stringify({ ...JSON.parse(TEXT), game: 'chess' }))],
  ])('a page gets the code %s, to word in its own language', async (fault, bytes) => {
    expect(await readRecord(GAMES, bytes)).toMatchObject({ ok: false, fault });
  });
});

test('a record of 100,000 moves loads', async () => {
  const moves = new Array(100_000).fill({ type: 'roll-off', faces: [2, 2] });
  expect((await read({ options: {}, moves })).record.moves).toHaveLength(100_000);
});

describe.each(GAME_IDS)('a fuzzed %s record is read or refused with a reason', (game) => {
  function paths(value, path = []) {
    const inner = typeof value === 'object' && value ? Object.keys(value) : [];
    return [...(path.length > 0 ? [path] : []), ...inner.flatMap((key) => paths(value[key], [...path, key]))];
  }
  async function expectAnAnswer(bytes) {
    const result = await readRecord(GAMES, bytes);
    if (result.ok) expect(result.logic.stateAsJson(result.state)).toHaveProperty('over');
    else expect(result.message).toMatch(/^(?!.*Invalid input).{12,400}$/s);
  }

  test('with a value replaced, or with bytes changed', async () => {
    const { record } = await finishedGame(game, { options: { startingDice: 3 } });
    const text = JSON.stringify({ ...record, moves: record.moves.slice(0, 12) });
    const junk = fc.oneof(fc.jsonValue(), fc.integer({ min: -2, max: 8 }), fc.constant(undefined));
    const replaced = fc.asyncProperty(fc.constantFrom(...paths(JSON.parse(text))), junk, (path, value) => {
      const copy = JSON.parse(text);
      path.slice(0, -1).reduce((inner, key) => inner[key], copy)[path.at(-1)] = value;
      return expectAnAnswer(Buffer.from(JSON.stringify(copy)));
    });
    const changed = fc.asyncProperty(fc.nat(text.length - 1), fc.uint8Array({ maxLength: 3 }), (at, bytes) =>
      expectAnAnswer(Buffer.concat([Buffer.from(text.slice(0, at)), bytes, Buffer.from(text.slice(at + 1))])),
    );
    await fc.assert(replaced, { seed: 11, numRuns: 400 });
    await fc.assert(changed, { seed: 12, numRuns: 200 });
  });
});

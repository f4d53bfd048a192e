import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '../../src/net/limits';
import { watchOverload } from '../../src/server/matchmaking/overload';
import { openFileStore } from '../../src/server/store/file-store';
import { Journal, readJournal } from '../../src/server/store/journal';
import { RoomSaver } from '../../src/server/store/room-saver';
import { LEASE_MS, StoreFailure } from '../../src/server/store/room-store';
import { play, stateOf } from './people';
import { virtualClock, virtualRoom } from './virtual';

const CODE = 'BCDF2345';

describe("a room's log", () => {
  /** Plays a match, and writes each step to a log. */
  async function logOfMatch(game, options, onStep) {
    const room = virtualRoom();
    const [journal, log] = [new Journal(), { lines: [], written: 0 }];
    const clients = [await room.join('Ann'), await room.join('Ben')];
    await room.start(clients[0], game, options);
    for (const client of clients) play(client, room.clock);
    function write() {
      const entry = journal.next(room.saved());
      if (!entry) return;
      log.lines = entry.kind === 'replace' ? [entry.line] : [...log.lines, entry.line];
      log.written += entry.line.length;
      onStep?.(log.lines, room.saved());
    }
    await room.clock.pass(3_600_000, () => write() || stateOf(clients[1]).finished.length > 0);
    for (const message of [{ type: 'saved', match: 1 }, { type: 'start' }])
      write(await room.send(clients[0], message));
    return { ...log, record: stateOf(clients[1]).finished[0].record };
  }

  test.each(['classic', 'dump-and-dash', 'dino-dump'])(
    'of %s gives the room back after every step',
    async (game) => {
      const onStep = vi.fn((lines, saved) =>
        expect(JSON.stringify(readJournal(lines))).toBe(JSON.stringify(saved)),
      );
      await logOfMatch(game, {}, onStep);
      expect(onStep.mock.calls.length).toBeGreaterThan(20);
    },
  );

  test('takes a few times the size of the record for a whole match, however long', async () => {
    const { written, record } = await logOfMatch('classic', { startingDice: 60 });
    expect(record.moves.length).toBeGreaterThan(100);
    expect(written).toBeLessThan(6 * JSON.stringify(record).length);
  });

  test('from a newer version is refused', () => {
    expect(() => readJournal(['{"version":99}'])).toThrow(/newer version/);
  });
});

describe('the saver', () => {
  /** Each write waits until the test settles it. */
  function saverOnSlowLog() {
    const [clock, writes, told] = [virtualClock(), [], []];
    const room = { lobby: { step: 0 }, match: null };
    const write = (kind) => (line) =>
      new Promise((resolve, reject) => writes.push({ kind, line, resolve, reject }));
    const hooks = { saved: () => room, onFailure: vi.fn(), onDone: vi.fn() };
    const saver = new RoomSaver({ append: write('append'), replace: write('replace') }, clock, hooks);
    function step() {
      const number = ++room.lobby.step;
      saver.markChanged();
      saver.commit([() => told.push(number)]);
    }
    async function settle(result) {
      writes.at(-1)[result instanceof Error ? 'reject' : 'resolve'](result);
      await clock.pass(0);
      await clock.pass(1000);
    }
    return { step, settle, writes, told, hooks };
  }

  test('tells of a step only when the write that holds it is done', async () => {
    const { step, settle, told } = saverOnSlowLog();
    for (let count = 0; count < 3; count++) step();
    expect(told).toEqual([]);
    await settle('saved');
    expect(told).toEqual([1]);
    await settle('saved');
    expect(told).toEqual([1, 2, 3]);
  });

  test('after a failure tells nothing, writes the whole room again, and carries on', async () => {
    const { step, settle, writes, told, hooks } = saverOnSlowLog();
    const failure = new StoreFailure('disk-full', 'No space');
    step();
    await settle('saved');
    step();
    for (let count = 0; count < 2; count++) await settle(failure);
    expect(told).toEqual([1]);
    await settle('saved');
    expect([told, hooks.onFailure.mock.calls]).toEqual([
      [1, 2],
      [[failure], [null]],
    ]);
    expect(writes.map(({ kind }) => kind)).toEqual(['replace', 'append', 'replace', 'replace']);
  });

  test('tells nothing once another process has the room', async () => {
    const { step, settle, told, hooks } = saverOnSlowLog();
    step();
    await settle('lost');
    step();
    expect([told, hooks.onDone.mock.calls.length]).toEqual([[], 1]);
  });
});

test.each(['classic', 'dump-and-dash', 'dino-dump'])(
  "%s stands still for as long as its room can't save, and then its people play it to the end",
  async (game) => {
    const room = virtualRoom();
    const clients = [await room.join('Ann'), await room.join('Ben')];
    await room.start(clients[0], game);
    for (const client of clients) play(client, room.clock);
    await room.clock.pass(60_000, () => room.record().moves.length >= 5);
    room.setPaused(true);
    const moves = room.record().moves.length;
    await room.clock.pass(2 * LIMITS.emptyRoomMs);
    expect(room.record().moves).toHaveLength(moves);

    room.setPaused(false);
    const absences = [];
    clients[0].state.subscribe(({ status }) => absences.push(...status.absences));
    await room.clock.pass(3_600_000, () => stateOf(clients[0]).match.over);
    expect([stateOf(clients[0]).match.over, absences]).toEqual([true, []]);
  },
);

describe('the file store', () => {
  async function folderWithRoom() {
    const folder = mkdtempSync(join(tmpdir(), 'dumpster-dice-store-'));
    onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
    const open = (id) => openFileStore(folder, id, { clock: virtualClock(), limits: LIMITS });
    const store = await open('first');
    const log = await store.create(CODE);
    await log.replace('one');
    await log.append('twö');
    const paths = () => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
    const file = paths().find((path) => path.endsWith('log.jsonl'));
    return { folder, open, store, log, paths, file };
  }

  test('gives back every whole line of a file that was cut at any byte', async () => {
    const { store, file } = await folderWithRoom();
    const whole = readFileSync(file);
    for (let length = 'one\n'.length; length <= whole.length; length++) {
      writeFileSync(file, whole.subarray(0, length));
      expect((await store.claim(CODE)).lines).toEqual(length === whole.length ? ['one', 'twö'] : ['one']);
    }
  });

  test('stops reading at the zeros that a power cut can leave', async () => {
    const { store, file } = await folderWithRoom();
    writeFileSync(file, 'one\ntw\0\0\0ree\nfour\n');
    expect((await store.claim(CODE)).lines).toEqual(['one']);
  });

  test.skipIf(process.platform === 'win32')('lets only its owner read anything', async () => {
    const { paths } = await folderWithRoom();
    expect(new Set(paths().map((path) => statSync(path).mode & 0o777))).toEqual(new Set([0o700, 0o600]));
  });

  test("refuses the earlier owner's writes once a room has been claimed", async () => {
    const { open, log } = await folderWithRoom();
    expect((await (await open('second')).claim(CODE)).lines).toEqual(['one', 'twö']);
    expect([await log.append('three'), await log.replace('three')]).toEqual(['incomplete', 'lost']);
  });

  test("leaves another machine's room alone until its lease has run out", async () => {
    const { folder, open, file } = await folderWithRoom();
    const other = join(folder, 'rooms', '1.other.another-machine');
    renameSync(dirname(dirname(file)), other);
    const store = await open('second');
    expect([(await store.claim(CODE)).status, await store.create(CODE)]).toEqual(['owned', 'code-in-use']);
    utimesSync(join(other, 'lease'), 0, new Date(Date.now() - LEASE_MS));
    expect((await store.claim(CODE)).status).toBe('claimed');
  });

  test('saves a room again if its folder is deleted', async () => {
    const { folder, store, log } = await folderWithRoom();
    rmSync(folder, { recursive: true });
    expect([await log.append('three'), await log.replace('all')]).toEqual(['incomplete', 'saved']);
    expect((await store.claim(CODE)).lines).toEqual(['all']);
  });

  test('clears away old rooms when it starts, and no others', async () => {
    const { open, store, file } = await folderWithRoom();
    const old = join(dirname(dirname(file)), 'XXXX2222');
    mkdirSync(old);
    utimesSync(old, 0, new Date(Date.now() - LIMITS.maxRoomAgeMs - 1000));
    await store.close();
    const next = await open('second');
    expect([await next.has(CODE), await next.has('XXXX2222')]).toEqual([true, false]);
  });
});

test('an event loop counts as overloaded only while it has had almost no idle time for two seconds', async () => {
  const [clock, total] = [virtualClock(), { idle: 0, active: 0 }];
  const isOverloaded = watchOverload(clock, () => ({ ...total }));
  async function after(ms, busyShare) {
    for (let passed = 0; passed < ms; passed += 100) {
      total.active += 100 * busyShare;
      total.idle += 100 * (1 - busyShare);
      await clock.pass(100);
    }
    return isOverloaded();
  }
  expect([
    await after(5000, 0.5),
    await after(500, 1),
    await after(2000, 0.95),
    await after(1000, 0.5),
  ]).toEqual([false, false, true, false]);
});

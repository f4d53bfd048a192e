import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { describeTrouble } from '../../src/app/online/room/reason-text';
import { WIRE_VERSION } from '../../src/net/client-messages';
import { reserve } from '../../src/net/connection';
import { LIMITS } from '../../src/net/limits';
import { readJournal } from '../../src/server/store/journal';
import { until } from './people';
import { freePort, processesForTests } from './processes';
import { enter, healthOf, PATIENTLY, redisForTests, untilStatus } from './redis-setup';
import { codeOf, socketUrl } from './sockets';

const startRedis = redisForTests();
const { cli } = processesForTests();

const roomOf = (client) => client.state.getState().room;
const namesIn = (client) => roomOf(client).people.map(({ name }) => name);
const roomCounts = (servers) => Promise.all(servers.map(async (server) => (await healthOf(server)).rooms));
const logOf = (redis, code) => redis.command('LRANGE', `dumpster-dice:log:${code}`, 0, -1);
const savedRoom = async (redis, code) => readJournal(await logOf(redis, code));
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));

const untilRunning = (redis, count) =>
  vi.waitUntil(async () => (await redis.command('SCARD', 'dumpster-dice:processes')) === count, PATIENTLY);

async function choose(client, game) {
  client.send({ type: 'choose', game, options: {} });
  await until(client, ({ room }) => room.game === game);
}

async function statusOf(server, path, body = {}) {
  const init = { method: 'POST', body: JSON.stringify({ version: WIRE_VERSION, name: 'Ann', ...body }) };
  return (await fetch(server.url + path, init)).status;
}

/** Ann is in a room on the first. If she is dropped, she tries both. */
async function twoProcesses(...redisSettings) {
  const redis = await startRedis(...redisSettings);
  const servers = await Promise.all([redis.serve(), redis.serve()]);
  await untilRunning(redis, 2);
  const ann = await enter(servers, null, 'Ann');
  expect(await roomCounts(servers)).toEqual([1, 0]);
  return { redis, servers, ann, code: codeOf(ann) };
}

describe('when Redis loses its data', () => {
  test('live rooms are listed and saved again, whether it restarts or is emptied', async () => {
    const { redis, servers, ann, code } = await twoProcesses();
    await redis.stop('SIGKILL');
    await redis.start();
    await choose(ann, 'dino-dump');
    await enter([servers[1]], code, 'Ben');
    await redis.command('FLUSHALL');
    const cat = await enter([servers[1]], code, 'Cat');

    expect(namesIn(cat)).toEqual(['Ann', 'Ben', 'Cat']);
    expect([await roomCounts(servers), ann.welcomes()]).toEqual([[1, 0], 1]);
    expect((await savedRoom(redis, code)).lobby).toMatchObject({
      game: 'dino-dump',
      people: { length: 3 },
    });
    await servers[0].stop('SIGKILL');
    await vi.waitUntil(() => ann.welcomes() === 2, PATIENTLY);
    expect(roomOf(ann).game).toBe('dino-dump');
  });

  test('and goes back to an older owner, the newer one keeps the room', async () => {
    const { redis, servers, ann, code } = await twoProcesses();
    const keys = [`dumpster-dice:log:${code}`, `dumpster-dice:owner:${code}`];
    for (const key of keys) await redis.command('COPY', key, `${key}:old`);
    await servers[0].stop('SIGKILL');
    await vi.waitUntil(() => ann.welcomes() === 2, PATIENTLY);
    for (const key of keys) await redis.command('RENAME', `${key}:old`, key);
    await choose(ann, 'bin-battle');
    expect([ann.welcomes(), (await savedRoom(redis, code)).lobby.game]).toEqual([2, 'bin-battle']);
  });
});

describe('a room has one owner', () => {
  test('when its process loses Redis for a moment while a guest joins through the other', async () => {
    const { servers, ann, code } = await twoProcesses();
    servers[0].line.cut();
    const joining = enter([servers[1]], code, 'Ben');
    await sleep(500);
    servers[0].line.mend();
    expect(namesIn(await joining)).toEqual(['Ann', 'Ben']);
    await until(ann, ({ room }) => room.people.length === 2);
    expect([await roomCounts(servers), ann.welcomes()]).toEqual([[1, 0], 1]);
  });

  test('when its line to Redis goes dead for good, and nobody is told what was not saved', async () => {
    const { servers, ann, code } = await twoProcesses();
    await choose(ann, 'bin-battle');
    servers[0].line.mute();
    ann.send({ type: 'choose', game: 'dino-dump', options: {} });
    await vi.waitUntil(() => ann.welcomes() === 2, PATIENTLY);
    expect(ann.heard.filter(({ room }) => room?.game === 'dino-dump')).toEqual([]);
    expect([roomOf(ann).game, await roomCounts(servers)]).toEqual(['bin-battle', [0, 1]]);

    servers[0].line.mend();
    await untilStatus(servers[0], 'ok');
    expect(roomOf(await enter([servers[0]], code, 'Ben'))).toMatchObject({
      game: 'bin-battle',
      people: { length: 2 },
    });
    expect(await roomCounts(servers)).toEqual([0, 1]);
  });

  test('when its line goes dead just after the other process has started', async () => {
    const redis = await startRedis();
    const servers = [await redis.serve(), await redis.serve()];
    await untilRunning(redis, 2);
    const ann = await enter(servers, null, 'Ann');
    servers[0].line.mute();
    await vi.waitUntil(() => ann.welcomes() === 2, PATIENTLY);
    expect(await roomCounts(servers)).toEqual([0, 1]);
  });

  test('when its process hangs, loses the room, and wakes up', async () => {
    const { redis, servers, ann, code } = await twoProcesses();
    servers[0].signal('SIGSTOP');
    ann.send({ type: 'choose', game: 'dino-dump', options: {} });
    const ben = await vi.waitFor(() => enter([servers[1]], code, 'Ben'), PATIENTLY);
    servers[0].signal('SIGCONT');
    await until(ben, ({ room }) => !room.people[0].away);
    await vi.waitFor(async () => expect(await roomCounts(servers)).toEqual([0, 1]), PATIENTLY);
    expect(ann.heard.filter(({ room }) => room?.game === 'dino-dump')).toEqual([]);
    expect((await savedRoom(redis, code)).lobby).toMatchObject({
      game: 'classic',
      people: { length: 2 },
    });
  });
});

test('when Redis refuses writes, the players, the log and /health say so, and the room waits', async () => {
  const { redis, servers, ann, code } = await twoProcesses();
  const refusals = [
    { cause: 'OOM', begin: ['CONFIG', 'SET', 'maxmemory', '1'], end: ['CONFIG', 'SET', 'maxmemory', '0'] },
    {
      cause: 'NOREPLICAS',
      begin: ['CONFIG', 'SET', 'min-replicas-to-write', '1'],
      end: ['CONFIG', 'SET', 'min-replicas-to-write', '0'],
    },
    {
      cause: 'READONLY',
      begin: ['REPLICAOF', '127.0.0.1', await freePort()],
      end: ['REPLICAOF', 'NO', 'ONE'],
    },
  ];
  for (const [index, { cause, begin, end }] of refusals.entries()) {
    const game = index % 2 ? 'classic' : 'dino-dump';
    await redis.command(...begin);
    ann.send({ type: 'choose', game, options: {} });
    await until(ann, ({ saveProblem }) => saveProblem);
    for (const server of servers) await untilStatus(server, 'not-saving');
    expect((await fetch(`${servers[0].url}health`)).status).toBe(503);
    await vi.waitFor(() => expect(servers[0].output()).toContain(`Redis says: ${cause}`), PATIENTLY);
    await expect(reserve(servers[0].url, null, { name: 'Cat' })).rejects.toThrow('not-saving');
    expect(roomOf(ann).game).not.toBe(game);

    await redis.command(...end);
    for (const server of servers) await untilStatus(server, 'ok');
    await until(ann, ({ room, saveProblem }) => room.game === game && !saveProblem);
    await enter([servers[1]], code, cause);
    await vi.waitUntil(
      () => servers[0].output().split('Rooms are saved again').length === index + 2,
      PATIENTLY,
    );
    expect((await savedRoom(redis, code)).lobby).toMatchObject({ game, people: { length: index + 2 } });
  }
  expect(ann.welcomes()).toBe(1);
});

test('a page that drops while Redis refuses writes is counted as gone, and no stack is printed', async () => {
  const { redis, servers, ann, code } = await twoProcesses();
  const ben = await enter(servers, code, 'Ben');
  await redis.command('CONFIG', 'SET', 'maxmemory', '1');
  await untilStatus(servers[0], 'not-saving');
  ben.close();
  await until(ann, ({ room }) => room.people[1]?.away);
  await redis.command('CONFIG', 'SET', 'maxmemory', '0');
  await untilStatus(servers[0], 'ok');
  expect.soft(servers[0].output()).not.toMatch(/^\s+at /m);
  expect((await healthOf(servers[0])).connections).toBe(1);
});

describe('after SIGKILL', () => {
  test('with Redis, the first request that the port accepts gets the room back', async () => {
    const redis = await startRedis();
    const server = await redis.serve();
    const code = codeOf(await enter([server], null, 'Ann'));
    await server.stop('SIGKILL');
    const starting = server.start();
    const refused = (error) => (error.cause?.code === 'ECONNREFUSED' ? null : error);
    const first = await vi.waitUntil(() => statusOf(server, `rooms/${code}`).catch(refused), {
      ...PATIENTLY,
      interval: 5,
    });
    expect(first).toBe(200);
    await starting;
  });

  test('with --no-save, 30 people at one address learn that their rooms are gone, and a new one works', async () => {
    const flags = ['--no-site', '--no-save', '--port', String(await freePort()), '--rooms-per-address', '15'];
    const server = await cli(...flags);
    const hosts = await times(15, () => enter([server], null, 'Host'));
    const guests = await times(15, (index) => enter([server], codeOf(hosts[index]), 'Guest'));
    await server.stop('SIGKILL');
    const restarted = await cli(...flags);
    for (const person of [...hosts, ...guests]) {
      expect(describeTrouble(await until(person, ({ ended }) => ended))).toMatch(/room has closed/);
    }
    const code = codeOf(await enter([restarted], null, 'Host'));
    await times(LIMITS.peoplePerRoom - 1, () => enter([restarted], code, 'Guest'));
    expect(await healthOf(restarted)).toMatchObject({ rooms: 1, connections: LIMITS.peoplePerRoom });
    await restarted.stop('SIGTERM');
  });
});

test('24 people at one address join at once with Redis 2 ms away, and guessing stays slow', async () => {
  const redis = await startRedis();
  const servers = await Promise.all([redis.serve({ delayMs: 1 }), redis.serve({ delayMs: 1 })]);
  const codes = [codeOf(await enter(servers, null, 'Ann')), codeOf(await enter(servers, null, 'Ben'))];
  const crowd = await times(24, (index) => enter([servers[1]], codes[index % 2], 'Guest'));
  expect(crowd.map(codeOf).sort()).toEqual(codes.flatMap((code) => Array(12).fill(code)).sort());

  const guesses = await times(24, () => statusOf(servers[1], 'rooms/BCDF2345'));
  expect(guesses.filter((status) => status === 404)).toHaveLength(LIMITS.wrongCodesPerMinute);
  expect(await statusOf(servers[1], `rooms/${codes[0]}`)).toBe(429);
});

describe('a burst of new rooms', () => {
  const flags = ['--max-rooms', '4', '--rooms-per-address', '100'];
  const burst = (servers) =>
    times(30, (index) =>
      enter([servers[index % servers.length]], null, 'Ann').catch(({ message }) => message),
    );

  test('stops at --max-rooms, and after a crash the saved rooms come back', async () => {
    const redis = await startRedis();
    const servers = await Promise.all([
      redis.serve({ flags, delayMs: 1 }),
      redis.serve({ flags, delayMs: 1 }),
    ]);
    const results = await burst(servers);
    const hosts = results.filter((result) => typeof result !== 'string');
    expect([hosts.length, await roomCounts(servers)]).toEqual([8, [4, 4]]);
    expect(results.filter((result) => result === 'server-full')).toHaveLength(22);

    for (const host of hosts) host.close();
    await Promise.all(servers.map((server) => server.stop('SIGKILL')));
    await Promise.all(servers.map((server) => server.start()));
    const guests = await Promise.all(
      hosts.map((host, index) => enter(index % 2 ? servers : servers.toReversed(), codeOf(host), 'Ben')),
    );
    expect(guests.map(namesIn)).toEqual(Array(8).fill(['Ann', 'Ben']));
    expect(await roomCounts(servers)).toEqual([4, 4]);

    // With one process gone for good, the other takes more than its limit rather than strand a room.
    await servers[1].stop('SIGKILL');
    await vi.waitFor(async () => expect(await roomCounts([servers[0]])).toEqual([8]), PATIENTLY);
  });

  test('from one address stops at its limit across processes, and a room that ends no longer counts', async () => {
    const redis = await startRedis();
    const servers = await times(2, () => redis.serve({ flags: ['--rooms-per-address', '3'] }));
    const results = await burst(servers);
    expect(results.filter((result) => result === 'too-many-rooms')).toHaveLength(27);
    const host = results.find((result) => typeof result !== 'string');
    host.send({ type: 'leave' });
    await until(host, ({ ended }) => ended);
    await vi.waitFor(async () => expect(await logOf(redis, codeOf(host))).toEqual([]), PATIENTLY);
    expect([await statusOf(servers[0], 'rooms'), await statusOf(servers[1], 'rooms')]).toEqual([200, 429]);
  });

  test('stops at --max-rooms without Redis', async () => {
    const server = await cli('--no-site', '--port', '0', ...flags);
    const hosts = (await burst([server])).filter((result) => typeof result !== 'string');
    expect([hosts.length, await roomCounts([server])]).toEqual([4, [4]]);
    await server.stop('SIGTERM');
  });
});

test.each(['v1', 'v3'])(
  'the room in sample %s, left in Redis by an earlier release, is restored',
  async (version) => {
    const saved = JSON.parse(
      readFileSync(new URL(`../samples/saved-room-${version}.json`, import.meta.url), 'utf8'),
    );
    const { code, lobby, sitting } = Object.assign(saved.party, { openedAt: Date.now() });
    lobby.locked = false;
    const redis = await startRedis();
    await redis.command('SET', `dumpster-dice:room:${code}`, JSON.stringify(saved));
    await redis.command('HSET', `dumpster-dice:owner:${code}`, 'term', 3, 'id', 'earlier', 'process', '');
    const dan = await enter([await redis.serve()], code, 'Dan');
    expect(namesIn(dan)).toEqual([...lobby.people.map(({ name }) => name), 'Dan']);
    expect(await until(dan, ({ match }) => match?.moves)).toBe(sitting.record.moves.length);
    expect((await savedRoom(redis, code)).match.record.moves).toEqual(sitting.record.moves);
  },
);

test('a page that stops answering is dropped after three pings', async () => {
  const { url } = await cli('--no-site', '--port', '0');
  const silent = new WebSocket(socketUrl(url, await reserve(url, null, { name: 'Ann' })), {
    autoPong: false,
  });
  const onPing = vi.fn();
  await once(silent.on('ping', onPing), 'close');
  expect(onPing).toHaveBeenCalledTimes(3);
});

import { once } from 'node:events';
import { createServer } from 'node:tls';
import { expect, onTestFinished, test, vi } from 'vitest';
import { describeTrouble } from '../../src/app/online/room/reason-text';
import { GAMES } from '../../src/games/definitions';
import { readRecordValue } from '../../src/match/read-record';
import { reserve } from '../../src/net/connection';
import { connectPresence } from '../../src/server/redis/presence';
import { fastClock, play, until } from './people';
import { freePort } from './processes';
import { enter, healthOf, PATIENTLY, redisForTests, untilStatus } from './redis-setup';
import { codeOf } from './sockets';

const startRedis = redisForTests();

test('two processes share a room through Redis, and it outlives both a stop and a crash', async () => {
  const redis = await startRedis();
  const servers = await Promise.all([redis.serve(), redis.serve()]);

  const ann = await enter([servers[0]], null, 'Ann');
  const ben = await enter([servers[1]], codeOf(ann), 'Ben');
  const clients = [ann, ben];
  ann.send({ type: 'choose', game: 'classic', options: { startingDice: 12 } });
  ann.send({ type: 'start' });

  /** Plays until a few more moves are made, and gives all that Ann saw. */
  async function playSome(count) {
    let players;
    const enough = () => players?.[0].moves().length >= count;
    const onUpdate = () => enough() && players.map(({ stop }) => stop());
    players = clients.map((client) => play(client, fastClock(50), { onUpdate }));
    await vi.waitUntil(enough, PATIENTLY);
    return players[0].moves();
  }

  const seen = [];
  for (const [signal, exitCode] of [
    ['SIGTERM', 0],
    ['SIGKILL', null],
  ]) {
    seen.push(...(await playSome(4)));
    const healths = await Promise.all(servers.map(healthOf));
    expect(healths.map(({ connections }) => connections).sort()).toEqual([0, 2]);
    const owner = healths.findIndex(({ rooms }) => rooms === 1);
    const dropped = Promise.all(clients.map((client) => until(client, ({ connected }) => !connected)));
    expect(await servers[owner].stop(signal)).toBe(exitCode);
    await dropped;
    await servers[owner].start();
    await Promise.all(clients.map((client) => until(client, ({ connected }) => connected)));
    expect(clients.map((client) => client.state.getState().you)).toEqual([1, 2]);
  }

  const [annEnd, benEnd] = await Promise.all(clients.map((client) => play(client, fastClock(50)).done));
  expect(benEnd).toEqual(annEnd);
  const record = ben.state.getState().match.record();
  expect((await readRecordValue(GAMES, record)).state).toEqual(annEnd.view);
  const thrown = record.moves.map((move) => move.faces ?? [move.face]);
  expect(thrown.slice(0, 4)).toEqual(seen.slice(0, 4).map(({ clip }) => clip.faces));

  // Without Redis the room waits, and it carries on even though Redis comes back empty.
  await redis.stop('SIGKILL');
  for (const client of clients) client.send({ type: 'ready', ready: true });
  expect(await until(ann, ({ saveProblem }) => saveProblem)).toBe('no-redis');
  await untilStatus(servers[0], 'no-redis');
  await expect(reserve(servers[0].url, null, { name: 'Cat' })).rejects.toThrow('not-saving');
  expect(describeTrouble((await until(ann, ({ outage }) => outage)).reason)).toMatch(/can't reach its Redis/);
  expect(ann.state.getState().match.number).toBe(1);
  await redis.start();
  expect(await playSome(2)).toHaveLength(2);
});

test('after a switchover that leaves its sockets open, a server saves to the new primary', async () => {
  const [first, second] = await Promise.all([startRedis(), startRedis()]);
  const servers = await Promise.all([first.serve(), first.serve()]);
  const ann = await enter([servers[0]], null, 'Ann');
  for (const { line } of servers) line.leadTo(second.port);
  await first.command('REPLICAOF', '127.0.0.1', await freePort());
  ann.send({ type: 'choose', game: 'dino-dump', options: {} });
  await until(ann, ({ room }) => room.game === 'dino-dump');
  expect(await second.command('EXISTS', `dumpster-dice:log:${codeOf(ann)}`)).toBe(1);
  await untilStatus(servers[1], 'ok');
  await enter([servers[1]], codeOf(ann), 'Ben');
  expect(ann.welcomes()).toBe(1);
});

test('a rediss:// URL names its host in the TLS handshake', async () => {
  const names = [];
  const SNICallback = (name, done) => names.push(name) && done(new Error('The test has no certificate.'));
  const host = createServer({ SNICallback }).listen(0, 'localhost');
  onTestFinished(() => host.close());
  await once(host, 'listening');
  await expect(connectPresence(`rediss://localhost:${host.address().port}`)).rejects.toThrow(/can't be used/);
  expect(names).toContain('localhost');
});

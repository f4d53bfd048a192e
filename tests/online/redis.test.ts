import { spawnSync } from 'node:child_process';
import { expect, test, vi } from 'vitest';
import { GAMES } from '../../src/games/definitions';
import { readRecordValue } from '../../src/match/read-record';
import { createConnector, reserve } from '../../src/net/connection';
import { joinRoom } from '../../src/net/room-client';
import { fastClock, play, until } from './people';
import { freePort, processesForTests } from './processes';
import { codeOf, realClock } from './sockets';

const PATIENTLY = { timeout: 60_000 };
const { launch, cli } = processesForTests();
const hasRedis = spawnSync('redis-server', ['--version']).status === 0;

const healthOf = async ({ url }) => (await fetch(`${url}health`)).json();

test('two processes share a room through Redis, and it outlives both a stop and a crash', async ({
  skip,
}) => {
  skip(!hasRedis && process.env.CI !== 'true', 'redis-server is not installed');
  expect(hasRedis, 'redis-server must be on the PATH').toBe(true);
  const redisPort = String(await freePort());
  const redisArgs = ['--port', redisPort, '--bind', '127.0.0.1', '--save', ''];
  const redis = await launch('redis-server', redisArgs, /Ready to accept/);
  const serve = (port) => cli('--no-site', '--port', port, '--redis', `redis://127.0.0.1:${redisPort}`);
  const servers = await Promise.all([serve('0'), serve('0')]);

  const ann = await joinRoom(createConnector(servers[0].url), realClock, null, { name: 'Ann' });
  const ben = await joinRoom(createConnector(servers[1].url), realClock, codeOf(ann), { name: 'Ben' });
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
    servers[owner] = await serve(new URL(servers[owner].url).port);
    await Promise.all(clients.map((client) => until(client, ({ connected }) => connected)));
    expect(clients.map((client) => client.state.getState().you)).toEqual([1, 2]);
  }

  const [annEnd, benEnd] = await Promise.all(clients.map((client) => play(client, fastClock(50)).done));
  expect(benEnd).toEqual(annEnd);
  const record = ben.state.getState().match.record();
  expect((await readRecordValue(GAMES, record)).state).toEqual(annEnd.view);
  const thrown = record.moves.map((move) => move.faces ?? [move.face]);
  expect(thrown.slice(0, 4)).toEqual(seen.slice(0, 4).map(({ clip }) => clip.faces));

  // Without Redis the room plays on, but nobody can join.
  await redis.stop('SIGKILL');
  await vi.waitUntil(async () => (await healthOf(servers[0])).status === 'no-redis', PATIENTLY);
  await expect(reserve(servers[0].url, null, { name: 'Cat' })).rejects.toThrow(/not taking players/);
  for (const client of clients) client.send({ type: 'ready', ready: true });
  expect(await playSome(2)).toHaveLength(2);
  for (const client of clients) client.close();
});

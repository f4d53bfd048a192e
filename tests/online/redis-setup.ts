/** A real Redis, and servers that each reach it through a line that a test can cut. */
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { Redis } from 'ioredis';
import { beforeEach, expect, onTestFinished, vi } from 'vitest';
import { createConnector } from '../../src/net/connection';
import { joinRoom } from '../../src/net/room-client';
import { freePort, processesForTests } from './processes';
import { realClock } from './sockets';

export const PATIENTLY = { timeout: 60_000, interval: 50 };

export const healthOf = async ({ url }) => (await fetch(`${url}health`)).json();

export async function untilStatus(server, status) {
  await vi.waitFor(async () => expect((await healthOf(server)).status).toBe(status), PATIENTLY);
}

/** A TCP relay on loopback. `cut` closes its sockets, and `mute` leaves them open but passes nothing. */
async function lineTo(port, delayMs) {
  const sockets = new Set();
  let state = 'open';
  let target = port;
  const relay = createServer({ noDelay: true }, (near) => {
    if (state === 'cut') return void near.destroy();
    const far = connect({ port: target, host: '127.0.0.1', noDelay: true });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      const pass = (bytes) => (delayMs ? setTimeout(() => to.write(bytes), delayMs) : to.write(bytes));
      sockets.add(from);
      from.on('data', (bytes) => state === 'open' && pass(bytes));
      from.on('error', () => undefined);
      from.on('close', () => sockets.delete(from) && to.destroy());
    }
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const become = (next, drops) => () => {
    state = next;
    if (drops) for (const socket of sockets) socket.destroy();
  };
  onTestFinished(() => relay.close() && become('cut', true)());
  return {
    port: relay.address().port,
    cut: become('cut', true),
    mute: become('muted'),
    mend: become('open', true),
    /** Only new connections go there. */
    leadTo: (other) => (target = other),
  };
}

/** Without `redis-server` the file's tests are skipped, or fail if `CI` is set. */
export function redisForTests() {
  const { launch, cli } = processesForTests();
  const hasRedis = spawnSync('redis-server', ['--version']).status === 0;
  beforeEach(({ skip }) => {
    skip(!hasRedis && process.env.CI !== 'true', 'redis-server is not installed');
    expect(hasRedis, 'redis-server must be on the PATH').toBe(true);
  });

  /** A process that can be stopped, and started again in the same way. It ends with the test. */
  async function restartable(start) {
    const runs = [];
    const it = {
      /** The output of each run that ended by itself. */
      crashes: [],
      async start() {
        const run = await start();
        runs.push(run);
        run.exited.then(() => run.wasStopped || it.crashes.push(run.output));
      },
      stop: (signal) => Object.assign(runs.at(-1), { wasStopped: true }).stop(signal),
      signal: (signal) => runs.at(-1).signal(signal),
      output: () => runs.map(({ output }) => output).join(''),
    };
    await it.start();
    onTestFinished(() => it.stop('SIGKILL'));
    return it;
  }

  return async function startRedis(...settings) {
    const port = await freePort();
    const args = ['--port', String(port), '--bind', '127.0.0.1', '--save', '', ...settings];
    const redis = await restartable(() => launch('redis-server', args, /Ready to accept/));
    return Object.assign(redis, {
      port,
      async command(...words) {
        const connection = new Redis(port, '127.0.0.1');
        return connection.call(...words).finally(() => connection.disconnect());
      },
      async serve({ flags = [], delayMs = 0 } = {}) {
        const [line, own] = [await lineTo(port, delayMs), String(await freePort())];
        const url = `redis://127.0.0.1:${line.port}`;
        const server = await restartable(() => cli('--no-site', '--port', own, '--redis', url, ...flags));
        return Object.assign(server, { line, url: `http://127.0.0.1:${own}/` });
      },
    });
  };
}

/** Joins through the servers in turn, as behind a load balancer. `heard` fills with every message. */
export async function enter(servers, code, name) {
  const heard = [];
  let tries = 0;
  const connector = (to, identity, events) =>
    createConnector(servers[tries++ % servers.length].url)(to, identity, {
      ...events,
      onMessage: (message) => heard.push(message) && events.onMessage(message),
    });
  const client = await joinRoom(connector, realClock, code, { name });
  onTestFinished(client.close);
  return Object.assign(client, {
    heard,
    welcomes: () => heard.filter(({ type }) => type === 'welcome').length,
  });
}

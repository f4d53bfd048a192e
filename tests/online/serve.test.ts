import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { describeTrouble } from '../../src/app/online/room/reason-text';
import { WIRE_VERSION } from '../../src/net/client-messages';
import { createConnector, probe } from '../../src/net/connection';
import { joinRoom } from '../../src/net/room-client';
import { until } from './people';
import { freePort, processesForTests } from './processes';
import { realClock } from './sockets';

const { cli } = processesForTests();
const folder = mkdtempSync(join(tmpdir(), 'dumpster-dice-serve-'));
const site = join(folder, '.cache', 'site');
const script = 'console.log("dice");'.repeat(500);
mkdirSync(join(site, 'assets'), { recursive: true });
writeFileSync(join(site, 'index.html'), '<title>Dice</title>');
writeFileSync(join(site, 'assets', 'game-1a2b.js'), script);
writeFileSync(join(site, '..', 'secret.txt'), 'secret');
afterAll(() => rmSync(folder, { recursive: true }));

test('with no command it serves the site and rooms on loopback, and stops cleanly', async () => {
  const server = await cli('--port', '0', '--site', site, '--rooms-per-address', '1', '--no-save');
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const page = await fetch(server.url);
  expect([await page.text(), page.headers.get('cache-control')]).toEqual(['<title>Dice</title>', 'no-cache']);
  const asset = await fetch(`${server.url}assets/game-1a2b.js`, { headers: { 'accept-encoding': 'gzip' } });
  expect(await asset.text()).toBe(script);
  expect(asset.headers.get('content-encoding')).toBe('gzip');
  expect(asset.headers.get('cache-control')).toContain('immutable');
  expect(page.headers.get('keep-alive')).toBe('timeout=620');
  expect((await fetch(`${server.url}..%2fsecret.txt`)).status).toBe(404);

  const ann = await joinRoom(createConnector(server.url), realClock, null, { name: 'Ann' });
  const health = await (await fetch(`${server.url}health`)).json();
  expect(health).toEqual({ service: 'dumpster-dice', status: 'ok', rooms: 1, connections: 1 });
  expect([await probe(server.url), await probe(`${server.url}assets/`)]).toEqual(['found', 'absent']);
  // With no proxy to trust, a forwarded address is only a claim.
  const disguised = await fetch(`${server.url}rooms`, {
    method: 'POST',
    headers: { 'x-forwarded-for': '192.0.2.1', 'x-real-ip': '192.0.2.1' },
    body: JSON.stringify({ version: WIRE_VERSION, name: 'Ann' }),
  });
  expect(disguised.status).toBe(429);

  const second = await cli('serve', '--port', new URL(server.url).port, '--no-site');
  expect([await second.exited, second.output]).toEqual([
    2,
    expect.stringMatching(/^error: Dumpster Dice is already running/),
  ]);

  expect(await server.stop('SIGTERM')).toBe(0);
  expect(describeTrouble(await until(ann, ({ ended }) => ended))).toMatch(/server has stopped/);
  expect(await probe(server.url)).toBe('unreachable');
});

test.each([
  [['replya'], /unknown command 'replya'/],
  [['--site', folder], /There is no built game in/],
  [['--no-site', '--data-dir', join(site, 'index.html')], /Rooms can't be saved in .*--data-dir/],
  [['--no-site', '--trust-proxy', 'everyone'], /addresses and subnets/],
  [
    ['--no-site', '--redis', `redis://:hunter2@127.0.0.1:${await freePort()}`],
    /Redis at 127.* can't be used/,
  ],
])('wrong call %# exits with 2 and its cause', async (args, why) => {
  const run = await cli(...args);
  expect([await run.exited, run.output]).toEqual([2, expect.stringMatching(why)]);
  expect(run.output).not.toContain('hunter2');
});

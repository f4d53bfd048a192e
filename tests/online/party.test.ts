import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { createConnector } from '../../src/net/connection';
import { joinRoom } from '../../src/net/room-client';
import { until } from './people';
import { processesForTests } from './processes';
import { readTerminalQr } from './qr';
import { codeOf, realClock } from './sockets';

const { cli, launch } = processesForTests();
const site = mkdtempSync(join(tmpdir(), 'dumpster-dice-party-'));
writeFileSync(join(site, 'index.html'), '<head><meta property="og:image" content="./assets/a.jpg" /></head>');
afterAll(() => rmSync(site, { recursive: true }));

test("a party's room opens whenever it is asked for, and closing the terminal is a clean stop", async () => {
  const server = await cli(
    '--party',
    '--port',
    '0',
    '--site',
    site,
    '--public-url',
    'https://example.org/dice',
  );
  const [, code] = /^https:\/\/example\.org\/dice\/#room=(\w{8})$/.exec(readTerminalQr(server.output));
  const enter = (to, name) => joinRoom(createConnector(server.url), realClock, to, { name });
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:/);

  const ben = await enter(code, 'Ben');
  ben.send({ type: 'leave' });
  await until(ben, ({ ended }) => ended);
  const [ann, other] = [await enter(null, 'Ann'), await enter(null, 'Cat')];
  expect([codeOf(ben), codeOf(ann), codeOf(other) === code]).toEqual([code, code, false]);

  expect(await (await fetch(server.url)).text()).toContain('"https://example.org/dice/assets/a.jpg"');
  const proxied = await fetch(`${server.url}links`, { headers: { 'x-forwarded-for': '192.0.2.1' } });
  expect(await proxied.json()).toEqual({ addresses: [{ url: 'https://example.org/dice/', kind: 'public' }] });

  expect(await server.stop('SIGHUP')).toBe(0);
  expect(await until(ann, ({ outage }) => outage)).toMatchObject({ isSaved: true });
  for (const client of [ann, other]) client.close();
});

test("without --public-url, a link's picture is at the address that was asked", async () => {
  const server = await cli('--port', '0', '--site', site);
  expect(await (await fetch(`${server.url}index.html`)).text()).toContain(`"${server.url}assets/a.jpg"`);
  expect(server.output).toContain('Only this machine can reach it');
});

test.each([
  [['--public-url', 'example.org'], /must start with http:\/\/ or https:\/\//],
  [['--public-url', 'https://example.org/#room=K7MX42QD'], /have no "\?", "#" or password/],
  [['--party', '--redis', 'redis://127.0.0.1:1'], /--party' cannot be used with/],
])('%j exits with 2 and its cause', async (args, why) => {
  const run = await cli('--site', site, ...args);
  expect([await run.exited, run.output]).toEqual([2, expect.stringMatching(why)]);
});

// util-linux's `script` gives the server a real terminal, which goes when `script` is killed.
test.runIf(process.platform === 'linux')('a server whose terminal has gone exits with 0', async () => {
  const result = join(site, 'exit-code');
  const serve = `"${process.execPath}" --import tsx src/cli/main.ts --no-site --port 0`;
  const command = `${serve} </dev/tty & trap 'kill -HUP $!' HUP; wait $!; wait $!; echo $? >"${result}"`;
  const terminal = await launch('script', ['-qec', command, '/dev/null'], /Ctrl\+C/, {
    env: { ...process.env, SHELL: '/bin/sh' },
  });
  await terminal.stop('SIGKILL');
  await vi.waitFor(() => expect(readFileSync(result, 'utf8')).toBe('0\n'), { timeout: 30_000 });
});

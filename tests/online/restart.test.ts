/** Real servers that save to files, stopped and killed under their players. */
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { probe, reserve } from '../../src/net/connection';
import { fastClock, play, stateOf, until } from './people';
import { freePort, processesForTests } from './processes';
import { enter, healthOf, PATIENTLY, untilStatus } from './redis-setup';
import { codeOf, WIFI_ADAPTERS } from './sockets';

const { cli, cliWith, launch, dataDir } = processesForTests();

const logOf = (code) =>
  join(
    dataDir,
    readdirSync(dataDir, { recursive: true }).find((name) => name.endsWith(join(code, 'log.jsonl'))),
  );

async function serve(...flags) {
  const port = String(await freePort());
  // The server's prototype is its latest run, whose output goes on growing.
  const start = async () => Object.setPrototypeOf(server, await cli('--no-site', '--port', port, ...flags));
  const server = { start };
  onTestFinished(() => server.stop('SIGKILL'));
  return start();
}

/** Ann and Ben play Classic against each other. */
async function matchOn(server, code = null) {
  const ann = await enter([server], code, 'Ann');
  const clients = [ann, await enter([server], codeOf(ann), 'Ben')];
  ann.send({ type: 'choose', game: 'classic', options: { startingDice: 30 } });
  ann.send({ type: 'start' });
  await until(ann, ({ match }) => match);
  const players = clients.map((client) => play(client, fastClock(50)));
  const moves = () => stateOf(ann).match.moves;
  async function playSome() {
    const before = moves();
    await vi.waitUntil(() => moves() >= before + 3, PATIENTLY);
  }
  return { ann, clients, players, moves, playSome };
}

test("a party's room, with its code, seats and every move, outlives Ctrl+C, a kill and a cut file", async () => {
  const server = await serve('--party', '--host', '127.0.0.1', '--public-url', 'http://dice.test');
  const printedCode = () => /#room=(\w{8})/.exec(server.output)[1];
  const code = printedCode();
  const { ann, clients, players, moves, playSome } = await matchOn(server, code);
  for (const signal of ['SIGINT', 'SIGKILL']) {
    await playSome();
    await server.stop(signal);
    await until(ann, ({ connected }) => !connected);
    const [told, welcomes] = [moves(), clients.map((client) => client.welcomes())];
    appendFileSync(logOf(code), '{"moves":[{"ty');
    await server.start();
    await vi.waitUntil(
      () => clients.every((client, index) => client.welcomes() > welcomes[index]),
      PATIENTLY,
    );
    expect(ann.heard.findLast(({ type }) => type === 'match').moves).toBeGreaterThanOrEqual(told);
    expect([printedCode(), clients.map((client) => stateOf(client).match.seats)]).toEqual([code, [[0], [1]]]);
  }
  await Promise.all(players.map(({ done }) => done));

  await server.stop('SIGKILL');
  await server.start();
  const { room } = stateOf(await enter([server], code, 'Cat'));
  const wins = [...room.people.map((person) => person.wins), ...Object.values(room.botWins)];
  expect([room.people.length, Math.max(...wins)]).toEqual([3, 1]);
});

test('two servers with one data folder never share a room', async () => {
  const [one, other] = await Promise.all([serve(), serve()]);
  const ann = await enter([one], null, 'Ann');
  await expect(enter([other], codeOf(ann), 'Ben')).rejects.toThrow('room-elsewhere');
  ann.close();
  await one.stop('SIGKILL');
  expect(stateOf(await enter([other], codeOf(ann), 'Ben')).room.people).toHaveLength(2);
});

test('a damaged room is reported and kept, and the server goes on', async () => {
  const server = await serve();
  const ann = await enter([server], null, 'Ann');
  ann.close();
  await server.stop('SIGTERM');
  writeFileSync(logOf(codeOf(ann)), '{"version":4,"lobby":7}\n');
  await server.start();
  await expect(enter([server], codeOf(ann), 'Ann')).rejects.toThrow('no-room');
  await enter([server], null, 'Ann');
  expect([logOf(codeOf(ann)), (await healthOf(server)).rooms]).toEqual([expect.any(String), 1]);
});

// util-linux's `prlimit` stands for a full disk: it caps the size of the files that the server may write.
test.runIf(process.platform === 'linux')(
  "a room that can't save waits, says why, and carries on",
  async () => {
    const server = await serve();
    const capFiles = (bytes) => execFileSync('prlimit', ['--pid', String(server.pid), `--fsize=${bytes}:`]);
    const { ann, moves, playSome } = await matchOn(server);
    await playSome();
    capFiles(100);
    expect(await until(ann, ({ saveProblem }) => saveProblem)).toBe('disk-fault');
    const told = moves();
    await untilStatus(server, 'not-saving');
    await expect(reserve(server.url, codeOf(ann), { name: 'Cat' })).rejects.toMatchObject({
      reason: { code: 'not-saving', problem: 'disk-fault' },
    });
    expect([moves(), stateOf(ann).connected]).toEqual([told, true]);

    capFiles('unlimited');
    await playSome();
    expect([stateOf(ann).saveProblem, ann.welcomes()]).toEqual([null, 1]);
    await vi.waitFor(
      () => expect(server.output).toMatch(/can't be saved.*EFBIG.*\nRooms are saved again/),
      PATIENTLY,
    );
  },
);

describe('a busy port', () => {
  test.each(['127.0.0.1', '0.0.0.0'])('that another program has on %s stops the server', async (host) => {
    const program = createServer((_, response) => response.end('{}')).listen(0, host);
    onTestFinished(() => program.close());
    await once(program, 'listening');
    const run = await cli('--no-site', '--port', String(program.address().port));
    expect([await run.exited, run.output]).toEqual([
      2,
      expect.stringMatching(/in use by another program.*--port/),
    ]);
  });

  test('that the game has is opened, unless a party is wanted and it is not open to the network', async () => {
    writeFileSync(join(dataDir, 'index.html'), '<title>Dice</title>');
    const flags = ['--site', dataDir, '--port', String(await freePort()), '--open'];
    const { url } = await cli(...flags.slice(0, -1));
    // The system's opener runs the program in BROWSER.
    const env = { BROWSER: 'true', DISPLAY: '', XDG_CURRENT_DESKTOP: '' };
    const [again, party] = await Promise.all([cliWith(env, ...flags), cliWith(env, ...flags, '--party')]);
    expect([await again.exited, again.output]).toEqual([0, `Dumpster Dice is already running at ${url}\n`]);
    expect([await party.exited, party.output]).toEqual([2, expect.stringMatching(/only for this machine/)]);
  });
});

test('environment variables set the options, PORT does not, and a switch set to 0 stays off', async () => {
  const port = await freePort();
  const server = await cliWith({
    PORT: '1',
    DUMPSTER_DICE_PORT: String(port),
    DUMPSTER_DICE_NO_SITE: '1',
    DUMPSTER_DICE_NO_SAVE: '0',
    DUMPSTER_DICE_REDIS: '',
    DUMPSTER_DICE_MAX_ROOMS: '1',
  });
  expect([server.url, server.output]).toEqual([
    `http://127.0.0.1:${port}/`,
    expect.stringContaining(dataDir),
  ]);
  await enter([server], null, 'Ann');
  await expect(enter([server], null, 'Ben')).rejects.toThrow('server-full');
  const { output: help } = await cli('serve', '--help');
  expect(help.match(/DUMPSTER_DICE_/g)).toHaveLength(help.match(/^ {2}--/gm).length);
});

// Only Linux has a second loopback address, which stands for the Wi-Fi.
test.runIf(process.platform === 'linux')(
  'a restart is open to the Wi-Fi only if it brings that room back',
  async () => {
    const port = await freePort();
    const [url, onWifi] = ['127.0.0.1', '127.0.0.2'].map((host) => `http://${host}:${port}/`);
    const options = JSON.stringify({ host: '127.0.0.1', port, site: dataDir, dataDir });
    const script = `const { startServer } = await import('./src/server/server.ts');
    const { hostKey } = await startServer({ ...${options}, log() {}, adapters: () => (${JSON.stringify(WIFI_ADAPTERS)}) });
    console.log('key', hostKey);`;
    const start = () =>
      launch(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', script], /key \S+\n/);

    const first = await start();
    const ann = await enter([{ url }], null, 'Ann');
    const room = codeOf(ann);
    await fetch(`${url}wifi`, {
      method: 'POST',
      headers: { origin: new URL(url).origin, 'content-type': 'application/json' },
      body: JSON.stringify({ open: true, room, key: /key (\S+)/.exec(first.output)[1] }),
    });
    ann.close();
    await first.stop('SIGKILL');
    const second = await start();
    expect(await probe(onWifi)).toBe('found');

    await second.stop('SIGKILL');
    rmSync(dirname(logOf(room)), { recursive: true });
    await start();
    expect([await probe(onWifi), await probe(url)]).toEqual(['unreachable', 'found']);
  },
);

/** Installs the package outside the checkout, from a tarball and from a git URL, and uses it as a player would. */
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';

const scratch = mkdtempSync(join(tmpdir(), 'dumpster-dice-package-'));
/** `npm run` passes its own settings down, and they name the checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|INIT_CWD)/.test(name),
  ),
);

function run(cwd: string, command: string, ...words: string[]): string {
  return execFileSync(command, words, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

function checkCommands(folder: string): void {
  const cli = (...words: string[]) =>
    JSON.parse(run(folder, 'npx', '--no', '--', 'dumpster-dice', ...words, '--json'));
  assert.equal(
    cli('roll', '--dice', '2', '--throws', '5').counts.reduce((a: number, b: number) => a + b),
    10,
  );
  for (const game of ['classic', 'dino-dump']) {
    assert.equal(
      cli('simulate', '--game', game, '--bots', 'easy,normal', '--games', '1', '--records', '.').games,
      1,
    );
    assert.equal(cli('replay', `${game}-1.json`).over, true);
  }
}

async function checkServing(folder: string): Promise<void> {
  const bin = join(folder, 'node_modules', '.bin', 'dumpster-dice');
  const server = spawn(bin, ['--port', '0', '--data-dir', join(folder, 'data')], {
    cwd: folder,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: 60_000,
  });
  const ended = once(server, 'exit');
  try {
    let address: string | undefined;
    for await (const line of createInterface(server.stdout)) {
      address = line.match(/http:\/\/(localhost|127\.0\.0\.1):\d+\/?/)?.[0];
      if (address) break;
    }
    assert.ok(address, 'The server printed no address.');
    const script = (await (await fetch(address)).text()).match(/src="(.+?\.js)"/)?.[1];
    assert.ok(script, 'The page has no script.');
    for (const path of [script, 'sw.js', 'health'])
      assert.equal((await fetch(new URL(path, address))).status, 200, path);
  } finally {
    server.kill();
    await ended;
  }
}

try {
  const tarball = run('.', 'npm', 'pack', '--silent', '--pack-destination', scratch)
    .trim()
    .split('\n')
    .at(-1);
  const sources = { tarball: join(scratch, tarball ?? ''), git: `git+${pathToFileURL('.')}` };
  for (const [name, source] of Object.entries(sources)) {
    const folder = join(scratch, name);
    mkdirSync(folder);
    writeFileSync(join(folder, 'package.json'), '{}');
    run(folder, 'npm', 'install', '--no-audit', '--no-fund', source);
    checkCommands(folder);
    await checkServing(folder);
    console.log(`The package works when installed from ${name}.`);
  }
} finally {
  rmSync(scratch, { recursive: true });
}

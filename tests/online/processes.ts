/** Servers as people start them: each in its own process, from the command line. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** Whatever is still running at the end of the file is killed. Servers save in a folder that goes with them. */
export function processesForTests() {
  const children = [];
  const dataDir = mkdtempSync(join(tmpdir(), 'dumpster-dice-data-'));
  afterAll(() => {
    for (const child of children) child.kill('SIGKILL');
    rmSync(dataDir, { recursive: true, force: true, maxRetries: 3 });
  });

  /** Resolves when the output matches `ready`, or when the process ends. */
  function launch(command, args, ready, options) {
    const env = { ...process.env, DUMPSTER_DICE_DATA_DIR: dataDir, ...options?.env };
    const child = spawn(command, args, { ...options, env, stdio: ['ignore', 'pipe', 'pipe'] });
    children.push(child);
    const exited = once(child, 'close').then(([code]) => code);
    const signal = (name) => child.kill(name);
    const run = { output: '', pid: child.pid, exited, signal, stop: (name) => signal(name) && exited };
    return new Promise((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream.setEncoding('utf8').on('data', (text) => {
          run.output += text;
          if (ready.test(run.output)) resolve(run);
        });
      }
      exited.then(() => resolve(run), reject);
    });
  }

  async function cliWith(env, ...args) {
    const run = await launch(
      process.execPath,
      ['--import', 'tsx', 'src/cli/main.ts', ...args],
      /Press Ctrl\+C/,
      { env },
    );
    return Object.assign(run, { url: /is at (\S+)/.exec(run.output)?.[1] });
  }

  return { launch, cli: (...args) => cliWith({}, ...args), cliWith, dataDir };
}

/** Servers as people start them: each in its own process, from the command line. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { afterAll } from 'vitest';

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** Whatever is still running at the end of the file is killed. */
export function processesForTests() {
  const children = [];
  afterAll(() => {
    for (const child of children) child.kill('SIGKILL');
  });

  /** Resolves when the output matches `ready`, or when the process ends. */
  function launch(command, args, ready, options) {
    const child = spawn(command, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
    children.push(child);
    const exited = once(child, 'close').then(([code]) => code);
    const signal = (name) => child.kill(name);
    const run = { output: '', exited, signal, stop: (name) => signal(name) && exited };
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

  async function cli(...args) {
    const run = await launch(process.execPath, ['--import', 'tsx', 'src/cli/main.ts', ...args], /Ctrl\+C/);
    return Object.assign(run, { url: /is at (\S+)/.exec(run.output)?.[1] });
  }

  return { launch, cli };
}

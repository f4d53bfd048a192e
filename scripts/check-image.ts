/**
 * Follows the Dockerfile without Docker: a scratch folder stands for each stage, and this machine's Node for the base
 * image. It then runs the image's command and its health check, as the user `nobody` if it was started as root.
 */
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { basename, join, relative } from 'node:path';
import { WIRE_VERSION } from '../src/net/client-messages';

interface Stage {
  root: string;
  cwd: string;
  env: Record<string, string>;
  /** The arguments of the instructions that only describe the image, such as `USER`. */
  settings: Record<string, string>;
}

const scratch = mkdtempSync(join(tmpdir(), 'dumpster-dice-image-'));
const self = { uid: process.getuid?.(), gid: process.getgid?.() };
const user = self.uid === 0 ? { uid: 65_534, gid: 65_534 } : self;
const ignored = readFileSync('.dockerignore', 'utf8').trim().split('\n');
/** `npm run` passes its own settings down, and they name the checkout. */
const hostEnv = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|INIT_CWD)/.test(name),
  ),
);
const stages = new Map<string, Stage>();

const inside = ({ root }: Stage, text: string): string =>
  text.replace(/(?<=^|\s)\/(?=app|data)/g, `${root}/`).replace('node:node', `${user.uid}:${user.gid}`);

function copy(stage: Stage, words: string[]): void {
  const from = stages.get(words[0].replace('--from=', ''));
  const target = words[words.length - 1];
  for (const source of words.slice(from ? 1 : 0, -1)) {
    cpSync(
      from ? inside(from, source) : source,
      join(stage.cwd, target, target.endsWith('/') ? basename(source) : ''),
      {
        recursive: true,
        verbatimSymlinks: true,
        filter: (path) => from !== undefined || !ignored.includes(relative('.', path)),
      },
    );
  }
}

function build(): Stage {
  let stage!: Stage;
  for (const [, instruction, text] of readFileSync('Dockerfile', 'utf8').matchAll(/^([A-Z]+) (.*)$/gm)) {
    const words = text.split(' ');
    if (instruction === 'FROM') {
      const root = join(scratch, `stage-${stages.size}`);
      stage = { root, cwd: root, env: {}, settings: {} };
      stages.set(words[2] ?? 'image', stage);
    } else if (instruction === 'WORKDIR') {
      stage.cwd = inside(stage, text);
      mkdirSync(stage.cwd, { recursive: true });
    } else if (instruction === 'ENV') {
      for (const [name, value] of words.map((pair) => pair.split('=')))
        stage.env[name] = inside(stage, value);
    } else if (instruction === 'RUN') {
      const env = { ...hostEnv, ...stage.env };
      execFileSync('sh', ['-c', inside(stage, text)], {
        cwd: stage.cwd,
        env,
        stdio: ['ignore', 'ignore', 'inherit'],
      });
    } else if (instruction === 'COPY') copy(stage, words);
    else stage.settings[instruction] = text;
  }
  return stage;
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

async function tryImage(image: Stage): Promise<void> {
  const { ENTRYPOINT, HEALTHCHECK, USER, VOLUME } = image.settings;
  const port = await freePort();
  const options = {
    ...user,
    cwd: image.cwd,
    env: { PATH: process.env.PATH, ...image.env, PORT: String(port) },
  };
  const [[command, ...words], [checker, ...checkWords]] = [ENTRYPOINT, HEALTHCHECK.replace('CMD', '')].map(
    (json): string[] => JSON.parse(json),
  );
  const isHealthy = (): boolean => spawnSync(checker, checkWords, options).status === 0;
  const ask = (path: string, init?: RequestInit): Promise<Response> =>
    fetch(`http://127.0.0.1:${port}/${path}`, init);

  async function whileRunning<Result>(work: () => Promise<Result>): Promise<Result> {
    const server = spawn(command, words, {
      ...options,
      stdio: ['ignore', 'pipe', 'inherit'],
      timeout: 60_000,
    });
    const exited = once(server, 'exit');
    await Promise.race([once(server.stdout, 'data'), exited]);
    const result = await work().finally(() => server.kill());
    assert.deepEqual(await exited, [0, null]);
    return result;
  }

  assert.equal(USER, 'node');
  assert.ok(!isHealthy(), 'The health check passes with no server.');
  const { code } = await whileRunning(async () => {
    assert.ok(isHealthy(), 'The health check fails.');
    assert.match(await (await ask('')).text(), /<script/);
    return (
      await ask('rooms', { method: 'POST', body: JSON.stringify({ version: WIRE_VERSION, name: 'Ann' }) })
    ).json();
  });
  assert.equal(statSync(join(inside(image, VOLUME), 'rooms')).uid, user.uid);
  await whileRunning(async () =>
    assert.equal((await ask(`rooms/${code}`)).status, 200, 'The room was lost.'),
  );
}

try {
  chmodSync(scratch, 0o755);
  await tryImage(build());
  console.log(
    `The image's steps and its command work on Node ${process.versions.node}, as user ${user.uid}.`,
  );
} finally {
  rmSync(scratch, { recursive: true });
}

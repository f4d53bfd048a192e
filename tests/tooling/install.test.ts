import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';

/** Stands in for `npm ci`: notes that it ran, and replaces node_modules with one that matches the lock file. */
const FAKE_NPM = `#!/bin/sh
touch npm-ran
[ -e npm-fails ] && exit 7
rm -rf node_modules && mkdir node_modules && cp package-lock.json node_modules/.package-lock.json
`;

function freshClone() {
  const folder = mkdtempSync(join(tmpdir(), 'dumpster-dice-install-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = (name) => join(folder, name);
  const lock = (version) =>
    writeFileSync(path('package-lock.json'), JSON.stringify({ packages: { 'node_modules/a': { version } } }));
  copyFileSync('package.json', path('package.json'));
  writeFileSync(path('npm'), FAKE_NPM, { mode: 0o755 });
  lock('1.0.0');

  function runUnder(node) {
    rmSync(path('npm-ran'), { force: true });
    const pretend = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${node}'})`;
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      ['--import', pretend, resolve('scripts/install.mjs')],
      { cwd: folder, env: { PATH: `${folder}${delimiter}${process.env.PATH}` }, encoding: 'utf8' },
    );
    return { status, stdout, stderr, installed: existsSync(path('npm-ran')) };
  }
  return { path, lock, runUnder };
}

// The stand-in for npm is a shell script.
describe.skipIf(process.platform === 'win32')('the install script', () => {
  const { engines } = JSON.parse(readFileSync('package.json', 'utf8'));

  test.each(['18.20.0', '20.18.3', '21.7.3', '22.0.0', '22.11.0', '23.11.0'])(
    'refuses Node %s before installing',
    (node) => {
      expect(freshClone().runUnder(node)).toMatchObject({
        status: 1,
        installed: false,
        stderr: expect.stringContaining(`needs Node ${engines.node}, but this is Node ${node}`),
      });
    },
  );

  test.each(['20.19.0', '22.12.0', '24.0.0', '26.1.0'])('installs once under Node %s', (node) => {
    const { runUnder } = freshClone();
    expect(runUnder(node)).toMatchObject({ status: 0, installed: true, stdout: '' });
    expect(runUnder(node)).toMatchObject({ status: 0, installed: false, stderr: '' });
  });

  test('installs again when Node or the lock file has changed', () => {
    const { lock, runUnder } = freshClone();
    runUnder('20.19.0');
    expect(runUnder('22.12.0').installed).toBe(true);
    lock('2.0.0');
    expect(runUnder('22.12.0').installed).toBe(true);
  });

  test('tries again after an install that failed', () => {
    const { path, runUnder } = freshClone();
    runUnder('20.19.0');
    writeFileSync(path('npm-fails'), '');
    expect(runUnder('22.12.0').status).toBe(7);
    rmSync(path('npm-fails'));
    expect(runUnder('22.12.0')).toMatchObject({ status: 0, installed: true });
  });
});

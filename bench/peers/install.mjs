// Installs the engines that the benchmark compares with, if they are missing or out of date.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

function packagesIn(lockFile) {
  const path = new URL(lockFile, import.meta.url);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

const installed = packagesIn('node_modules/.package-lock.json');
const wanted = Object.entries(packagesIn('package-lock.json'));
if (wanted.some(([path, { version }]) => path !== '' && installed[path]?.version !== version)) {
  // All output goes to standard error, because the benchmark may print JSON.
  console.error('Installing the engines to compare with.');
  const { status } = spawnSync('npm ci --prefix . --ignore-scripts --no-audit --no-fund', {
    cwd: new URL('.', import.meta.url),
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  process.exitCode = status ?? 1;
}

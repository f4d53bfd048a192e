// Checks the Node version, then installs the packages if they are missing, out of date or were installed
// under another Node, so that one command works on a fresh clone.
// Plain JavaScript, because nothing that reads TypeScript is installed yet.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const NODE = process.versions.node;
/** npm skips native packages that don't support the running Node, so an install suits only that version. */
const INSTALLED_WITH = 'node_modules/.node-version';

function read(path) {
  return existsSync(path) ? readFileSync(path, 'utf8') : '';
}

/** Understands the two forms that `engines` uses: `^major.minor` and `>=major[.minor]`. */
function isSupported(range) {
  const [major, minor] = NODE.split('.').map(Number);
  return range.split('||').some((part) => {
    const [, operator, leastMajor, leastMinor = 0] = /(\^|>=)(\d+)(?:\.(\d+))?/.exec(part);
    if (major === Number(leastMajor)) return minor >= Number(leastMinor);
    return operator === '>=' && major > Number(leastMajor);
  });
}

function packagesIn(lockFile) {
  return JSON.parse(read(lockFile) || '{"packages":{}}').packages;
}

function packagesAreMissing() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).some(
    ([path, { version, optional }]) => path !== '' && !optional && installed[path]?.version !== version,
  );
}

const range = JSON.parse(read('package.json')).engines.node;
if (!isSupported(range)) {
  console.error(`Dumpster Dice needs Node ${range}, but this is Node ${NODE}. Nothing was installed.
Switch to a supported version, such as the current LTS from https://nodejs.org, and run the command again.`);
  process.exit(1);
}

if (packagesAreMissing() || read(INSTALLED_WITH) !== NODE) {
  // All output goes to standard error, because the command that follows may print JSON.
  console.error(`Installing the packages for Node ${NODE}.`);
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', {
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status === 0) writeFileSync(INSTALLED_WITH, NODE);
  process.exitCode = status ?? 1;
}

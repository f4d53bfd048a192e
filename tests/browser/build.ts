import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { preview } from 'vite';

function buildSite() {
  const outDir = mkdtempSync(join(tmpdir(), 'dumpster-dice-site-'));
  const vite = join('node_modules', 'vite', 'bin', 'vite.js');
  execFileSync(
    process.execPath,
    [vite, 'build', '--outDir', outDir, '--emptyOutDir', '--logLevel', 'error'],
    {
      env: { ...process.env, NODE_ENV: 'production' },
      stdio: 'inherit',
    },
  );
  return outDir;
}

/**
 * Serves the production site from a sub-path, as a plain static host would.
 * It is built first, unless BUILT_SITE names a folder that already holds it.
 */
export default async function serveSite({ provide }) {
  const built = process.env.BUILT_SITE;
  if (built && !existsSync(join(built, 'index.html'))) throw new Error(`BUILT_SITE has no site: ${built}`);
  const outDir = built ? resolve(built) : buildSite();
  const server = await preview({
    configFile: false,
    base: '/games/dice/',
    appType: 'mpa',
    logLevel: 'error',
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  });
  provide('site', server.resolvedUrls.local[0]);
  provide('siteFolder', outDir);
  return async () => {
    await server.close();
    if (!built) rmSync(outDir, { recursive: true });
  };
}

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { preview } from 'vite';

/** Builds the production site once, and serves it from a sub-path as a plain static host would. */
export default async function serveSite({ provide }) {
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
    rmSync(outDir, { recursive: true });
  };
}

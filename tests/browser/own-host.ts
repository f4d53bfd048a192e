import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { preview } from 'vite';
import { inject, onTestFinished } from 'vitest';

export const copyIsKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** A copy of the site that a test can change or switch off. `asked` has every request, a service worker's too. */
export async function ownHost() {
  const outDir = mkdtempSync(join(tmpdir(), 'dumpster-dice-host-'));
  cpSync(inject('siteFolder'), outDir, { recursive: true });
  const server = await preview({
    configFile: false,
    base: '/a/b/',
    appType: 'mpa',
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  });
  const asked = [];
  server.httpServer.on('request', ({ url }) => asked.push(url));
  onTestFinished(async () => {
    await server.close();
    rmSync(outDir, { recursive: true });
  });
  return { outDir, server, asked, url: server.resolvedUrls.local[0] };
}

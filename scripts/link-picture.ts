/** Rebuilds the picture that chat apps show for a link, from the title screen of the built game. */
import { statSync } from 'node:fs';
import { build, preview } from 'vite';
import { launchChromium } from '../tests/browser/launch';

const OUTPUT = 'textures/link-picture.jpg';
/** index.html states this size. */
const SIZE = { width: 1200, height: 630 };
const LOGO_ONLY = `
  .title-menu > :not(.logo), .title-corner, .notices { display: none; }
  .title-menu { overflow: visible; }
  .logo { width: max-content; font-size: 5.4rem; }
`;
const SETTLE_MS = 15_000;

await build({ logLevel: 'error' });
const server = await preview({ logLevel: 'error', preview: { host: '127.0.0.1', port: 0 } });
const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: SIZE, serviceWorkers: 'block' });
  page.setDefaultTimeout(300_000);
  await page.addInitScript(() =>
    localStorage.setItem('dumpster-dice/settings', JSON.stringify({ version: 1, quality: 'high' })),
  );
  await page.goto(server.resolvedUrls?.local[0] ?? '', { waitUntil: 'networkidle' });
  await page.addStyleTag({ content: LOGO_ONLY });
  await page.waitForTimeout(SETTLE_MS);
  await page.screenshot({ path: OUTPUT, quality: 82 });
} finally {
  await browser.close();
  await server.close();
}
console.log(`${OUTPUT}: ${Math.round(statSync(OUTPUT).size / 1000)} kB`);

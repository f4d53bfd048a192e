/**
 * Rebuilds docs/animation.webp. It plays the built game in Chromium, saves two videos with the game's own
 * buttons, and joins them with ffmpeg, which must be on the PATH.
 */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright';
import { build, preview } from 'vite';
import { launchChromium } from '../tests/browser/launch';

const OUTPUT = 'docs/animation.webp';
const MAX_BYTES = 3_000_000;
/** The first that fits is used. */
const QUALITIES = ['55', '45', '35', '25', '15'];
/** The stretch of each video that is kept, in seconds. */
const KEPT = { scramble: '0:4.5', avalanche: '0:4.5' };
/** The avalanche's video starts this far in, as the dumpster is about to tip. */
const TIP_SECONDS = '7.7';
const SCRAMBLE = {
  format: 'dumpster-dice/record',
  version: 2,
  game: 'dump-and-dash',
  seats: ['red', 'blue', 'yellow', 'purple'].map((colour) => ({ colour, bot: 'hard' })),
  options: { style: 'scramble', startingDice: 60 },
  moves: [],
};

async function open(browser: Browser, url: string): Promise<Page> {
  const context = await browser.newContext({
    viewport: { width: 900, height: 560 },
    serviceWorkers: 'block',
  });
  context.setDefaultTimeout(1_800_000);
  const stored = { settings: { version: 1, quality: 'low' }, 'match/scramble': SCRAMBLE };
  await context.addInitScript((entries) => {
    for (const [key, value] of entries) localStorage.setItem(`dumpster-dice/${key}`, JSON.stringify(value));
  }, Object.entries(stored));
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

const press = (page: Page, name: string): Promise<void> =>
  page.getByRole('button', { name: new RegExp(`^${name}`) }).click();

async function save(page: Page, name: string, path: string): Promise<void> {
  await press(page, name);
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Wide')]);
  await download.saveAs(path);
  await page.close();
}

async function filmScramble(page: Page, path: string): Promise<void> {
  await press(page, 'Continue');
  await page.getByText('Full set!').waitFor();
  await page.getByText('Full set!').waitFor({ state: 'detached' });
  await press(page, 'Menu');
  await save(page, 'Save this throw', path);
}

async function filmAvalanche(page: Page, path: string): Promise<void> {
  await press(page, 'Free Roll');
  await press(page, 'Avalanche');
  await page
    .getByText(/^Total/)
    .first()
    .waitFor();
  await press(page, 'Slow motion');
  await page.getByRole('slider', { name: 'Seconds into the replay' }).fill(TIP_SECONDS);
  await save(page, 'Video', path);
}

execFileSync('ffmpeg', ['-version']);
const scratch = mkdtempSync(join(tmpdir(), 'dumpster-dice-animation-'));
const config = { logLevel: 'error', build: { outDir: join(scratch, 'site') } } as const;
await build(config);
const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
const browser = await launchChromium();
try {
  const url = server.resolvedUrls?.local[0] ?? '';
  const [scramble, avalanche] = ['scramble', 'avalanche'].map((name) => join(scratch, name));
  await filmScramble(await open(browser, url), scramble);
  await filmAvalanche(await open(browser, url), avalanche);
  const joined = `[0:v]trim=${KEPT.scramble}[a];[1:v]trim=${KEPT.avalanche},setpts=PTS-STARTPTS[b];[a][b]concat,fps=15,scale=640:-1:flags=lanczos`;
  const inputs = ['-v', 'error', '-y', '-i', scramble, '-i', avalanche, '-filter_complex', joined, '-an'];
  for (const quality of QUALITIES) {
    execFileSync('ffmpeg', [...inputs, '-c:v', 'libwebp_anim', '-quality', quality, '-loop', '0', OUTPUT]);
    if (statSync(OUTPUT).size < MAX_BYTES) break;
  }
} finally {
  await browser.close();
  await server.close();
  rmSync(scratch, { recursive: true });
}
const { size } = statSync(OUTPUT);
console.log(`${OUTPUT}: ${Math.round(size / 1000)} kB`);
if (size >= MAX_BYTES)
  throw new Error('That is over the limit of 3 MB. Shorten what is kept, and run this again.');

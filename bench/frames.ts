/** Plays three busy scenes of the built game in this machine's Chromium, and prints how long their frames take. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Browser, Page } from 'playwright';
import { quantile } from 'simple-statistics';
import { build, preview } from 'vite';
import { COLOUR_IDS } from '../src/match/colours';
import { newRecord } from '../src/match/record';
import { launchChromium } from '../tests/browser/launch';
import { FRAME_MARK, type Frame, framesIn } from './frame-trace';
import { HARDWARE } from './timing';

const VIEWPORT = { width: 1280, height: 720 };
const QUALITIES = ['auto', 'low', 'medium', 'high'];

interface Scene {
  name: string;
  match?: object;
  /** It is played this many times, each from a new page. */
  takes: number;
  prepare(page: Page): Promise<unknown>;
  play(page: Page): Promise<unknown>;
}

const press = (page: Page, name: string): Promise<void> =>
  page.getByRole('button', { name: new RegExp(`^${name}`) }).click();

const seats = (count: number, bot?: string) =>
  COLOUR_IDS.slice(0, count).map((colour) => ({ name: colour, colour, bot }));

const SCENES: Scene[] = [
  {
    name: 'six-seat scramble',
    match: newRecord({
      game: 'dump-and-dash',
      seats: seats(6, 'hard'),
      options: { style: 'scramble', startingDice: 60 },
    }),
    takes: 1,
    prepare: (page) => press(page, 'Continue'),
    play: (page) => page.waitForTimeout(20_000),
  },
  {
    name: 'close-up',
    // Five slots are full, so the next throw could win the set.
    match: {
      ...newRecord({ game: 'classic', seats: seats(2), options: { firstSeat: 0 } }),
      moves: [1, 2, 3, 4, 5, 5].map((face, turn) => ({
        type: 'roll',
        seat: turn % 2,
        face,
      })),
    },
    takes: 4,
    prepare: (page) => press(page, 'Continue'),
    async play(page) {
      await page.keyboard.press('Space');
      await page.waitForTimeout(2000);
    },
  },
  {
    name: 'pour of 500',
    takes: 1,
    async prepare(page) {
      await press(page, 'Free Roll');
      await press(page, 'Dice, scores and views');
      await page.getByRole('spinbutton', { name: 'Dice to pour' }).fill('500');
      await press(page, 'Dice, scores and views');
    },
    async play(page) {
      await page.keyboard.press('KeyP');
      await page.waitForTimeout(10_000);
    },
  },
];

/** Runs in the page. It marks each frame that clears the canvas, as only those are drawn. */
const MARK_FRAMES = `{
  const { clear } = WebGL2RenderingContext.prototype;
  let markedAt;
  WebGL2RenderingContext.prototype.clear = function (mask) {
    if (markedAt !== document.timeline.currentTime) console.timeStamp('${FRAME_MARK}');
    markedAt = document.timeline.currentTime;
    clear.call(this, mask);
  };
}`;

/** Runs in the page. Without a GPU, this lets frames come at the display's rate, with the cores left to the script. */
const FILL_NO_PIXELS = `for (const draw of ['drawArrays', 'drawArraysInstanced', 'drawElements', 'drawElementsInstanced', 'clear'])
  WebGL2RenderingContext.prototype[draw] = () => undefined;`;

interface Flags {
  quality: string;
  'no-pixels': boolean;
}

async function take(
  browser: Browser,
  url: string,
  scene: Scene,
  { quality, ...flags }: Flags,
): Promise<Frame[]> {
  const context = await browser.newContext({ viewport: VIEWPORT, serviceWorkers: 'block' });
  context.setDefaultTimeout(120_000);
  const stored = { settings: { version: 1, quality }, ...(scene.match && { 'match/bench': scene.match }) };
  await context.addInitScript((entries) => {
    if (location.host)
      for (const [key, value] of entries) localStorage.setItem(`dumpster-dice/${key}`, JSON.stringify(value));
  }, Object.entries(stored));
  await context.addInitScript(`${flags['no-pixels'] ? FILL_NO_PIXELS : ''}${MARK_FRAMES}`);
  const page = await context.newPage();
  await page.goto(url);
  await scene.prepare(page);
  await page.waitForLoadState('networkidle');
  // Shaders compile and characters arrive in the first seconds.
  await page.waitForTimeout(5000);
  await browser.startTracing(page, { categories: ['devtools.timeline', 'v8.execute'] });
  await scene.play(page);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  await context.close();
  return framesIn(traceEvents);
}

async function rendererName(browser: Browser): Promise<string> {
  const page = await browser.newPage();
  const name = await page.evaluate(() => {
    const gl = document.createElement('canvas').getContext('webgl2');
    const info = gl?.getExtension('WEBGL_debug_renderer_info');
    return info ? String(gl?.getParameter(info.UNMASKED_RENDERER_WEBGL)) : 'none';
  });
  await page.close();
  return name;
}

const { values } = parseArgs({
  options: {
    quality: { type: 'string', default: 'auto' },
    'no-pixels': { type: 'boolean', default: false },
    headless: { type: 'boolean', default: false },
  },
});
if (!QUALITIES.includes(values.quality)) {
  console.error(`There is no quality "${values.quality}". Choose one of: ${QUALITIES.join(', ')}.`);
  process.exit(2);
}
// Chromium uses the graphics card only in a real window.
const hasDisplay =
  process.platform !== 'linux' || Boolean(process.env.DISPLAY ?? process.env.WAYLAND_DISPLAY);
const scratch = mkdtempSync(join(tmpdir(), 'dumpster-dice-frames-'));
const config = { logLevel: 'error', build: { outDir: scratch } } as const;
await build(config);
const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
const browser = await launchChromium([], values.headless || !hasDisplay);
try {
  console.log(`${HARDWARE}\nRenderer: ${await rendererName(browser)}`);
  console.log(
    `Quality ${values.quality}, ${VIEWPORT.width}x${VIEWPORT.height}${values['no-pixels'] ? ', no pixels filled' : ''}. Times are in ms.`,
  );
  const rows: Record<string, object> = {};
  for (const scene of SCENES) {
    const frames: Frame[] = [];
    for (let count = 0; count < scene.takes; count++)
      frames.push(...(await take(browser, server.resolvedUrls?.local[0] ?? '', scene, values)));
    if (frames.length === 0)
      throw new Error(`The ${scene.name} drew nothing. Is WebGL switched off in this browser?`);
    const at = (key: keyof Frame, share: number): number =>
      Number(
        quantile(
          frames.map((frame) => frame[key]),
          share,
        ).toFixed(1),
      );
    rows[scene.name] = {
      frames: frames.length,
      'frame, median': at('gapMs', 0.5),
      'frame, p95': at('gapMs', 0.95),
      'script, median': at('scriptMs', 0.5),
      'script, p95': at('scriptMs', 0.95),
    };
  }
  console.table(rows);
} finally {
  await browser.close();
  await server.close();
  rmSync(scratch, { recursive: true });
}

import { fileURLToPath } from 'node:url';
import type { Browser, Page } from 'playwright';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchChromium } from '../browser/launch';

let browser: Browser;
let page: Page;

beforeAll(async () => {
  const entry = fileURLToPath(new URL('page.ts', import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    build: { write: false, lib: { entry, name: 'audio', formats: ['iife'] } },
  });
  browser = await launchChromium(['--autoplay-policy=no-user-gesture-required']);
  page = await browser.newPage();
  await page.addScriptTag({ content: output[0].code });
}, 120_000);

afterAll(() => browser?.close());

const call = (name, options) =>
  page.evaluate(([name, options]) => window.audio[name](options), [name, options]);
const impact = (options) => call('renderImpact', options);

test('every cue is audible and none clips, and the signal is instant', async () => {
  const cues = await call('renderCues');
  for (const [name, { peak }] of Object.entries(cues)) {
    expect(peak, name).toBeGreaterThan(0.05);
    expect(peak, name).toBeLessThan(0.9);
  }
  expect(cues.signal.onset).toBeLessThan(0.002);
});

test('materials differ in brightness or in ring', async () => {
  const kinds = ['die', 'lid', 'ground', 'wall', 'dumpster', 'can'].map((surface) => ({ surface }));
  kinds.push({ surface: 'dumpster', fullness: 1 });
  const sounds = await Promise.all(kinds.map(impact));
  const ratio = (a, b) => Math.max(a / b, b / a);
  sounds.forEach((sound, index) => {
    expect(sound.peak).toBeGreaterThan(0.1);
    for (const other of sounds.slice(0, index)) {
      expect(
        Math.max(ratio(sound.brightness, other.brightness), ratio(sound.ring, other.ring)),
      ).toBeGreaterThan(1.3);
    }
  });
});

test('strength and place are heard', async () => {
  const [soft, hardOnTheRight] = [
    await impact({ surface: 'lid', speed: 3 }),
    await impact({ surface: 'lid', x: 17 }),
  ];
  expect(soft.peak).toBeGreaterThan(0.02);
  expect(hardOnTheRight.peak).toBeGreaterThan(3 * soft.peak);
  expect(hardOnTheRight.balance).toBeGreaterThan(2);
});

test('120 dice and a slam together do not clip', async () => {
  const { peak } = await call('renderPour');
  expect(peak).toBeGreaterThan(0.4);
  expect(peak).toBeLessThan(0.95);
});

test('a live context plays into the stream for recording', async () => {
  expect(await call('listenLive')).toBeGreaterThan(0.05);
});

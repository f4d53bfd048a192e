/** Runs the game's sound code in Chromium, because Node has no Web Audio. */
import { fileURLToPath } from 'node:url';
import type { Page } from 'playwright';
import { build, type Rolldown } from 'vite';
import { launchChromium } from '../../tests/browser/launch';
import ensureBrowser from '../../tests/ensure-browser';
import { macrosPlugin } from '../i18n/macros-plugin';
import type { Audio } from './measure';
import type * as PageScript from './page';

declare const sounds: typeof PageScript;

export interface Renderer {
  page: Page;
  names(): Promise<string[]>;
  render(name: string, seed?: number): Promise<Audio>;
  close(): Promise<void>;
}

/** The exports of `entry` become the page's global `sounds`. They must include those of `page.ts`. */
export async function openRenderer(entry = new URL('page.ts', import.meta.url)): Promise<Renderer> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [macrosPlugin()],
    // A library build leaves this to its user, and Lingui reads it.
    define: { 'process.env.NODE_ENV': '"development"' },
    build: { write: false, lib: { entry: fileURLToPath(entry), name: 'sounds', formats: ['iife'] } },
  })) as Rolldown.RolldownOutput[];
  ensureBrowser();
  const browser = await launchChromium(['--autoplay-policy=no-user-gesture-required']);
  const page = await browser.newPage();
  await page.addScriptTag({ content: output[0].code });
  return {
    page,
    names: () => page.evaluate(() => sounds.names()),
    async render(name, seed = 1) {
      const { sampleRate, channels } = await page.evaluate((args) => sounds.render(args.name, args.seed), {
        name,
        seed,
      });
      const decode = (text: string): Float32Array =>
        new Float32Array(new Uint8Array(Buffer.from(text, 'base64')).buffer);
      return { sampleRate, channels: channels.map(decode) };
    },
    close: () => browser.close(),
  };
}

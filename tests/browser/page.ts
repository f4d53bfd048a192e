import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest';
import { launchChromium } from './launch';

export const SMALL = { width: 800, height: 500 };

/** three announces each scene and renderer to its developer tools, which is how tests see what is drawn. */
function watchThree() {
  window.drawn = { scenes: [], renderers: [] };
  window.__THREE_DEVTOOLS__ = new EventTarget();
  window.__THREE_DEVTOOLS__.addEventListener('observe', ({ detail }) => {
    if (detail.isScene) window.drawn.scenes.push(new WeakRef(detail));
    if (detail.isWebGLRenderer) window.drawn.renderers.push(new WeakRef(detail));
  });
  window.drawnObject = (name) =>
    window.drawn.scenes.map((scene) => scene.deref()?.getObjectByName(name)).findLast(Boolean);
  window.drawnInfo = () => window.drawn.renderers.map((renderer) => renderer.deref()?.info).findLast(Boolean);
}

/** `setTimeRate(0)` holds the show still while frames go on, and a high rate hurries it. Not for races. */
function bendTime() {
  const real = performance.now.bind(performance);
  window.setTimeRate = (rate) => {
    const [from, since] = [performance.now(), real()];
    performance.now = () => from + (real() - since) * rate;
  };
  window.afterFrames = async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  };
}

function seedStorage(entries) {
  if (!location.host) return;
  for (const [key, text] of Object.entries(entries)) {
    if (localStorage.getItem('seeded')) continue;
    localStorage.setItem(`dumpster-dice/${key}`, text);
  }
  localStorage.setItem('seeded', 'yes');
}

/**
 * Gives `open(options)`, which loads the built game in a new profile at the lowest quality.
 * After each test, a console error or a request to another host fails it.
 */
export function useGame(launchArgs = []) {
  let browser;
  let contexts = [];
  const faults = [];

  beforeAll(async () => {
    browser = await launchChromium(launchArgs);
  });
  afterEach(async () => {
    await Promise.all(contexts.map((context) => context.close()));
    contexts = [];
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => browser.close());

  return async function open({
    url = inject('site'),
    settings = {},
    stored = {},
    init,
    tolerate,
    ...contextOptions
  } = {}) {
    const context = await browser.newContext({ viewport: SMALL, serviceWorkers: 'block', ...contextOptions });
    contexts.push(context);
    context.setDefaultTimeout(60_000);
    const note = (text) => !tolerate?.test(text) && faults.push(text);
    context.on('console', (message) => message.type() === 'error' && note(message.text()));
    context.on('weberror', (error) => note(String(error.error())));
    context.on('request', (request) => {
      const { protocol, hostname } = new URL(request.url());
      if (protocol.startsWith('http') && hostname !== '127.0.0.1') faults.push(`Request to ${request.url()}`);
    });
    await context.addInitScript(watchThree);
    await context.addInitScript(bendTime);
    await context.addInitScript(seedStorage, {
      settings: JSON.stringify({ version: 1, quality: 'low', ...settings }),
      ...stored,
    });
    if (init) await context.addInitScript(init);
    const page = await context.newPage();
    await page.goto(url);
    return page;
  };
}

export function button(page, name) {
  return page.getByRole('button', { name: typeof name === 'string' ? new RegExp(`^${name}`) : name });
}

export function tableIsDrawn(page) {
  return page.waitForFunction(() => window.drawnObject('dice')?.count > 0);
}

/** The record of the match in play, as it is saved. */
export function savedRecord(page) {
  return page.evaluate(() =>
    JSON.parse(localStorage.getItem(`dumpster-dice/${sessionStorage.getItem('dumpster-dice/playing')}`)),
  );
}

/** Opens the set-up screen, which shows the `lastSetup` of the settings, and starts that game. */
export async function startLastSetup(page) {
  await button(page, 'Choose a game').click();
  await button(page, 'Start').click();
}

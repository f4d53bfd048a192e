import axe from 'axe-core';
import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest';
import { GAMES } from '../../src/games/definitions';
import { defaultOptions } from '../../src/match/options';
import { launchChromium } from './launch';

/** A name for loopback that browsers don't trust, so that a page on it has only what plain http allows. */
export const LAN_HOST = 'lan.test';
const SMALL = { width: 800, height: 500 };

/** three announces each scene and renderer to its developer tools, which is how tests see what is drawn. */
function watchThree() {
  window.drawn = { scenes: [], renderers: [] };
  window.__THREE_DEVTOOLS__ = new EventTarget();
  window.__THREE_DEVTOOLS__.addEventListener('observe', ({ detail }) => {
    if (detail.isScene) window.drawn.scenes.push(new WeakRef(detail));
    if (detail.isScene)
      detail.onBeforeRender = (_renderer, _scene, camera) => {
        window.drawn.camera = camera;
      };
    if (detail.isWebGLRenderer) window.drawn.renderers.push(new WeakRef(detail));
  });
  window.drawnObject = (name) =>
    window.drawn.scenes.map((scene) => scene.deref()?.getObjectByName(name)).findLast(Boolean);
  window.drawnInfo = () => window.drawn.renderers.map((renderer) => renderer.deref()?.info).findLast(Boolean);
}

function drawNothing() {
  for (const draw of ['drawArrays', 'drawArraysInstanced', 'drawElements', 'drawElementsInstanced', 'clear'])
    WebGL2RenderingContext.prototype[draw] = () => undefined;
}

/** `setTimeRate(0)` freezes animations while frames are still drawn, and a high rate speeds them up. Not for races. */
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

/**
 * Replaces the page's source of chance with a seeded one (Mulberry32). Match ids come from it too,
 * so each profile, and each tab or reload within it, gets a stream of its own.
 */
function seedRandom({ seed, profile }) {
  if (!location.host) return;
  const loads = Number(localStorage.getItem('page-loads'));
  localStorage.setItem('page-loads', String(loads + 1));
  let state = (seed << 16) + (profile << 8) + loads;
  function next() {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return mixed ^ (mixed >>> 14);
  }
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    for (let index = 0; index < bytes.length; index++) bytes[index] = next();
    return array;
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
 * Its dice and cards follow `options.seed`. The service worker is on, as it is for visitors.
 * It fills the 3D picture's pixels if `options.draws`, or else if `vitest.config.ts` says so for this file.
 * After each test, a console error or a request to another host fails it.
 */
export function useGame(launchArgs = []) {
  let browser;
  let contexts = [];
  const faults = [];

  beforeAll(async () => {
    browser = await launchChromium([`--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`, ...launchArgs]);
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
    seed = 1,
    draws = inject('draws'),
    init,
    tolerate,
    prepare,
    ...contextOptions
  } = {}) {
    const context = await browser.newContext({ viewport: SMALL, ...contextOptions });
    contexts.push(context);
    context.setDefaultTimeout(60_000);
    const note = (text) => !tolerate?.test(text) && faults.push(text);
    context.on('console', (message) => message.type() === 'error' && note(message.text()));
    context.on('weberror', (error) => note(String(error.error())));
    context.on('request', (request) => {
      const { protocol, hostname } = new URL(request.url());
      if (protocol.startsWith('http') && !['127.0.0.1', LAN_HOST].includes(hostname))
        faults.push(`Request to ${request.url()}`);
    });
    if (!draws) await context.addInitScript(drawNothing);
    await context.addInitScript(watchThree);
    await context.addInitScript(bendTime);
    await context.addInitScript(seedRandom, { seed, profile: contexts.length });
    await context.addInitScript(seedStorage, {
      settings: JSON.stringify({ version: 1, quality: 'low', ...settings }),
      ...stored,
    });
    if (init) await context.addInitScript(init);
    await prepare?.(context);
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

/** Runs in the page. A match moves from local storage to the archive soon after its result is shown. */
export function findSavedMatch() {
  const key = sessionStorage.getItem('dumpster-dice/playing');
  const text = localStorage.getItem(`dumpster-dice/${key}`);
  if (text || !key) return { text, archived: false };
  return new Promise((resolve) => {
    indexedDB.open('dumpster-dice').onsuccess = ({ target: { result } }) => {
      result.transaction('matches').objectStore('matches').get(key).onsuccess = ({ target }) =>
        resolve({ text: target.result ?? null, archived: target.result !== undefined });
    };
  });
}

/** The record of this tab's match, as it is saved. */
export async function savedRecord(page) {
  return JSON.parse((await page.evaluate(findSavedMatch)).text);
}

/** Opens a game's set-up from the title. It has the seats and options of the settings' `lastSetup`. */
export async function openSetup(page, game) {
  await button(page, 'Games').click();
  await button(page.getByRole('dialog', { name: 'Games' }), GAMES[game].title).click();
}

/** A new player's first scramble comes after a warm-up. */
export async function skipWarmUp(page) {
  await button(page, 'Skip to game').click();
  await page.getByRole('region', { name: 'Practice' }).waitFor({ state: 'detached' });
}

export async function startGame(page, game = 'classic') {
  await openSetup(page, game);
  await button(page, 'Start').click();
}

/** Starts the `lastSetup` of the settings, as a new player. */
export async function startLastSetup(page) {
  const { game, options } = await page.evaluate(
    () => JSON.parse(localStorage.getItem('dumpster-dice/settings')).lastSetup,
  );
  await startGame(page, game);
  if (GAMES[game].warmUpFor?.({ ...defaultOptions(GAMES[game].options), ...options })) await skipWarmUp(page);
}

/** What axe finds wrong with the page's accessibility. */
export async function violations(page) {
  await page.evaluate(axe.source);
  return page.evaluate(async () =>
    (await window.axe.run()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
  );
}

/** Waits until the game's own clock has moved on by `ms`. Only for rules that are themselves a length of time. */
export async function gameClockAdvances(page, ms) {
  const until = (await page.evaluate(() => performance.now())) + ms;
  await page.waitForFunction((time) => performance.now() > time, until, { polling: 10 });
}

/** For a test that delays, fails or measures the page's downloads, which the offline copy would answer instead. */
export const NO_OFFLINE_COPY = { serviceWorkers: 'block' };

/** The notices on the page, but for the news of the offline copy, which may come at any time. */
export function noticesOf(page) {
  return page.getByRole('alert').filter({ hasNotText: 'can be played offline' });
}

/** Opens something under the title's More. */
export async function openMore(page, name) {
  await button(page, 'More').click();
  await button(page.getByRole('dialog', { name: 'More' }), name).click();
}

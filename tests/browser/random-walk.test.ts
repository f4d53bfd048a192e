/** A visitor in a hurry, with an empty profile, who presses whatever there is. A seed fixes the choices, but not the timing. */
import { expect, inject, test } from 'vitest';
import { seededRandom } from '../../src/physics/random';
import { serverForTests } from '../online/sockets';
import { useGame } from './page';

const open = useGame();
const server = serverForTests({ site: inject('siteFolder') });

const SEEDS = process.env.WALK_SEEDS?.split(',').map(Number) ?? [1, 2, 3, 4];
const STEPS = 75;
/** Software rendering can stall a page for some seconds, but not for this long. */
const FROZEN_MS = 45_000;
/** About as long as a quick person takes to find the next button. */
const SETTLE_MS = 150;
const KEYS =
  'Space Space Enter Escape Tab KeyA KeyD KeyC KeyP KeyL KeyT KeyG KeyV ArrowLeft ArrowRight'.split(' ');
/** What leads toward the title, in the order in which to try it. */
const WAYS_OUT = [/^Leave$/, /^Main menu/, /^Leave the room/, /^Close/, /^Dismiss/, /^Menu$/, /and menu$/];
/** The browser logs it when the server refuses a room code that the walk has typed. */
const REFUSED = /status of (400|404|429)/;
const leadsOut = (name) => WAYS_OUT.some((way) => way.test(name));
/** A button of the title, or of the page that a controller has in its place. */
const TITLE = /^(Free Roll|Open the full game)/;

/** Runs in the page. The offline copy may be finished on any screen, so the walk chooses when. */
function holdBackOfflineCopy() {
  const { serviceWorker } = navigator;
  if (!serviceWorker || serviceWorker.controller) return;
  const register = serviceWorker.register.bind(serviceWorker);
  const released = new Promise((release) => Object.assign(window, { releaseCopy: release }));
  serviceWorker.register = (...given) => released.then(() => register(...given));
}

/** Runs in the page. Lists the controls that a pointer can reach, after scrolling if need be. */
function findControls() {
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const all = root.querySelectorAll('button, summary, select, label:has(input), input:not(label *)');
  window.controls = [...all].filter(
    (control) => control.checkVisibility() && !control.matches(':disabled') && !control.closest('[inert]'),
  );
  const failure = [...document.querySelectorAll('[role=alert]')].find(({ textContent }) =>
    /went wrong/.test(textContent),
  );
  const names = window.controls.map(
    (control) => (control.ariaLabel ?? control.textContent).trim().split('\n')[0],
  );
  return { names, failure: failure?.textContent };
}

function placeOf(index) {
  const control = window.controls[index];
  control.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = control.getBoundingClientRect();
  const field = control.control ?? control;
  return { x: x + width / 2, y: y + height / 2, takesText: field.type === 'text' };
}

async function walk(page, random, trail) {
  const pick = (list) => list[Math.floor(random() * list.length)];
  const timesPressed = new Map();
  let hasCopy = false;

  /** A screen may take a moment to offer anything. */
  async function look() {
    for (const giveUpAt = Date.now() + FROZEN_MS / 2; Date.now() < giveUpAt; await page.waitForTimeout(100)) {
      // It fails while the page is navigating.
      const { names, failure } = await page.evaluate(findControls).catch(() => ({ names: [] }));
      if (failure) throw new Error(failure);
      if (names.length > 0) return names;
    }
    throw new Error('The screen has no controls.');
  }

  async function click(names, index, clickCount = 1) {
    trail.push(`${clickCount > 1 ? 'double ' : ''}"${names[index]}"`);
    const place = await page.evaluate(placeOf, index).catch(() => null);
    if (!place) return;
    await page.mouse.click(place.x, place.y, { clickCount });
    await page.waitForTimeout(SETTLE_MS);
    if (place.takesText) await page.keyboard.type(pick(['Ann', 'Zoë', '<b>', ' ']));
  }

  /** Controls that have not been tried come first, and ways out last, so that the walk gets deep into each screen. */
  function choose(names) {
    const weights = names.map(
      (name) => (leadsOut(name) ? 0.2 : 1) * 0.15 ** Math.min(2, timesPressed.get(name) ?? 0),
    );
    let left = random() * weights.reduce((sum, weight) => sum + weight);
    const index = weights.findIndex((weight) => {
      left -= weight;
      return left <= 0;
    });
    timesPressed.set(names[index], (timesPressed.get(names[index]) ?? 0) + 1);
    return index;
  }

  async function step() {
    const names = await look();
    if (!hasCopy && names.includes('Menu')) {
      trail.push('the offline copy');
      await page.evaluate(() => window.releaseCopy?.());
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      hasCopy = true;
    }
    const [kind, times] = [random(), random() < 0.2 ? 2 : 1];
    if (kind < 0.7) return click(names, choose(names), times);
    if (kind < 0.96) {
      const key = pick(KEYS);
      trail.push(`${key} x${times}`);
      for (let time = 0; time < times; time++) await page.keyboard.press(key);
    } else if (kind < 0.975) {
      trail.push('reload');
      await page.reload();
    } else {
      trail.push('Back');
      await page.goBack();
      if (page.url() === 'about:blank') await page.goForward();
    }
  }

  async function findWayOut() {
    for (let tries = 0; tries < 15; tries++) {
      const names = await look();
      if (names.some((name) => TITLE.test(name))) return;
      const index = WAYS_OUT.map((way) => names.findIndex((name) => way.test(name))).find((at) => at >= 0);
      if (index !== undefined) await click(names, index);
      // Long enough for the next click not to be half of a double click.
      await page.waitForTimeout(550);
    }
    throw new Error('No way out was found.');
  }

  for (let count = 1; count <= STEPS; count++) {
    let timer;
    const frozen = new Promise((_, fail) => {
      timer = setTimeout(() => fail(new Error('The page stopped answering.')), FROZEN_MS);
    });
    await Promise.race([count % 25 === 0 ? findWayOut() : step(), frozen]).finally(() => clearTimeout(timer));
  }
}

test.each(SEEDS)('random walk %i meets no freeze, no error and no dead end', async (seed) => {
  const page = await open({
    url: server.url,
    seed,
    init: holdBackOfflineCopy,
    tolerate: REFUSED,
    viewport: { width: 640, height: 420 },
  });
  page.on('filechooser', () => undefined);
  page.on('dialog', (dialog) => dialog.accept());
  const trail = [];
  const failure = await walk(page, seededRandom(seed), trail).catch((error) => error);
  if (process.env.WALK_SEEDS) console.info(trail.join(', '));
  expect(failure, `After ${trail.slice(-15).join(', ')}`).toBeUndefined();
});

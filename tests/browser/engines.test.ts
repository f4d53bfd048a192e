/** Plays in Firefox and in WebKit, by real key presses and clicks. */
import { readFileSync } from 'node:fs';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { afterAll, afterEach, beforeAll, describe, expect, inject, test } from 'vitest';
import { GAMES } from '../../src/games/definitions';
import { readRecord } from '../../src/match/read-record';
import { THOUSAND_THROWS } from '../physics/throw-hash';
import { CAN_PRESS, setupOf } from './dice';
import { ENGINES } from './engines';
import { findSavedMatch } from './page';
import { addScript, throwHashScript } from './throw-hash';

const POLL = { timeout: 120_000, interval: 20 };

/** The share of the picture that is the lid's orange, which nothing but the 3D scene has much of. */
async function orangeShare(png) {
  const context = createCanvas(200, 120).getContext('2d');
  context.drawImage(await loadImage(png), 0, 0, 200, 120);
  const { data } = context.getImageData(0, 0, 200, 120);
  let orange = 0;
  for (let at = 0; at < data.length; at += 4) {
    const [red, green, blue] = data.subarray(at);
    if (red > 140 && green > 0.3 * red && green < 0.6 * red && blue < 50) orange++;
  }
  return orange / (data.length / 4);
}

describe.for(ENGINES)('in $name', ({ packages, isInstalled, launch }) => {
  // A developer's machine may lack an engine, but CI must not.
  const check = test.skipIf(!isInstalled && process.env.CI !== 'true');
  const processes = new AbortController();
  let page;

  beforeAll(async () => {
    expect(isInstalled, `Install ${packages}`).toBe(true);
    page = await launch(processes.signal);
  });
  // The game shows any uncaught error as a notice.
  afterEach(async () => expect(await textOf('.notices')).not.toMatch(/went wrong|stopped drawing|storage/));
  afterAll(() => Promise.resolve(page?.close()).finally(() => processes.abort()));

  const textOf = (selector) =>
    page.run((wanted) => document.querySelector(wanted)?.textContent ?? '', selector);
  const isShown = (selector) => page.run((wanted) => document.querySelector(wanted) !== null, selector);
  const appears = (selector) => expect.poll(() => isShown(selector), POLL).toBe(true);
  const diceTableIsDrawn = () =>
    expect.poll(async () => orangeShare(await page.screenshot()), POLL).toBeGreaterThan(0.01);

  /** A button moves as the fonts load, so a click that missed it is aimed again. */
  async function click(label) {
    const aim = (start) => {
      const found = [...document.querySelectorAll('button')].find((each) =>
        (each.querySelector('strong') ?? each).textContent.startsWith(start),
      );
      window.wasHit = false;
      found?.addEventListener('click', () => Object.assign(window, { wasHit: true }));
      const box = found?.getBoundingClientRect();
      return box ? { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) } : null;
    };
    const tryClick = async () => {
      const centre = await page.run(aim, label);
      if (centre) await page.click(centre);
      return page.run(() => window.wasHit);
    };
    await expect.poll(tryClick, { ...POLL, interval: 600 }).toBe(true);
  }

  async function open(settings, hash = '') {
    // Any file of the site will do, to reach its storage before the game starts.
    await page.goto(`${inject('site')}sw.js`);
    await page.run(
      (text) => {
        localStorage.clear();
        localStorage.setItem('dumpster-dice/settings', text);
      },
      JSON.stringify({ version: 1, quality: 'low', ...settings }),
    );
    await page.goto(inject('site') + hash);
  }

  async function start(lastSetup) {
    await open({ lastSetup, motion: 'reduced' });
    for (const label of ['Games', GAMES[lastSetup.game].title, 'Start']) await click(label);
    await appears('.match');
  }

  const savedRecord = async () => JSON.parse((await page.run(findSavedMatch)).text);

  /** Checks the result on screen against the archived record, as Node replays it. */
  async function finishedRecord() {
    await expect.poll(async () => (await page.run(findSavedMatch)).archived, POLL).toBe(true);
    const { text } = await page.run(findSavedMatch);
    const { record, logic, state } = await readRecord(GAMES, Buffer.from(text));
    const [winner] = logic.rules.outcome(state).winners;
    expect(await textOf('.places [data-place="1"]')).toContain(record.seats[winner].name);
    return record;
  }

  check('a game of Classic is drawn, and played to its result', async () => {
    await start(setupOf('classic', 1, 1, { startingDice: 3, firstSeat: 0 }));
    await diceTableIsDrawn();
    while (!(await isShown('.result'))) {
      await page.press(' ');
      await appears('.actions .primary, .result');
    }
    expect((await finishedRecord()).moves.filter(({ seat }) => seat === 0).length).toBeGreaterThanOrEqual(3);
  });

  check('a scramble is played to its result, and the presses are timed', async () => {
    const setup = setupOf('dump-and-dash', 1, 1, { startingDice: 5, pace: 'relaxed', style: 'scramble' });
    setup.seats[0].oneKey = true;
    await start(setup);
    await click('Skip');
    await expect.poll(() => isShown('.coach'), POLL).toBe(false);
    for (;;) {
      await appears(`${CAN_PRESS}, .result, dialog[open]`);
      if (await isShown('.result')) break;
      await page.press((await isShown('dialog[open]')) ? 'Escape' : 'd');
      await appears('.race-hud[data-playable=false]');
    }
    const timed = (await finishedRecord()).moves.filter(({ seat, ms }) => seat === 0 && ms > 0 && ms < 4000);
    expect(timed.length).toBeGreaterThanOrEqual(3);
  });

  check('a turn of Dino Dump is played', async () => {
    await start(setupOf('dino-dump', 1, 1, { firstSeat: 0 }));
    await appears('[data-choosing=true] .usable:focus');
    await page.press('Enter');
    await expect.poll(async () => (await savedRecord()).moves.length, POLL).toBeGreaterThan(2);
    expect((await savedRecord()).moves[1]).toMatchObject({ type: 'play', seat: 0 });
    await appears('[data-choosing=true]');
  });

  check('a thousand throws are exactly those of Node', async () => {
    await page.goto('about:blank');
    await page.run(addScript, await throwHashScript());
    await expect.poll(() => page.run(() => window.throwHash ?? null), POLL).not.toBe(null);
    expect(await page.run(() => window.throwHash)).toBe(THOUSAND_THROWS);
  });

  check('a throw link of version 1 shows its faces', async () => {
    await open({}, `#${readFileSync('tests/samples/throw-link-v1.txt', 'utf8').trim()}`);
    await expect.poll(() => textOf('body'), POLL).toMatch(/Total\s*10/);
    await diceTableIsDrawn();
  });
});

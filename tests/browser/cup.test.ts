/** With CUP_PICTURES set to a folder, no game is skipped, and every step is saved there as a picture. */
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, inject, test } from 'vitest';
import { freePort, processesForTests } from '../online/processes';
import { exported, playToResult, resultOf, setupOf } from './dice';
import { findLayoutFaults } from './layout';
import { button, LAN_HOST, openMore, skipWarmUp, useGame, violations } from './page';
import { joinByPhone, lockPhone, onPlainHttp } from './phones';
import { giveName } from './rooms';

const open = useGame();
const { cli } = processesForTests();

const PICTURES = process.env.CUP_PICTURES;
const SCREEN = { width: 960, height: 540 };
const BIG_SCREEN = { viewport: SCREEN, draws: Boolean(PICTURES) };
const PHONE = { width: 320, height: 568 };
const tolerate = /Failed to load resource|WebSocket|colyseus/;
const cupOf = (page) => page.getByRole('region', { name: 'Cup', exact: true });
const podiumOf = (page) => page.getByRole('region', { name: 'Podium' });
const gameOf = (page) => cupOf(page).getByRole('heading', { level: 2 }).innerText();
const rowsOf = (page) => page.getByRole('list', { name: 'Standings' }).getByRole('listitem');
const pointsOf = async (page, name) =>
  Number.parseInt(await rowsOf(page).filter({ hasText: name }).first().locator('.points').innerText(), 10);

let step = 0;
/** Saves a picture of each page. A screen that stands still must also fit. */
async function look(name, pages, { isStill = true } = {}) {
  step++;
  for (const [nth, page] of pages.entries()) {
    if (isStill) {
      await page.evaluate(() => {
        for (const each of document.getAnimations())
          if (each.effect.getTiming().iterations === 1) each.finish();
      });
      expect.soft(await page.evaluate(findLayoutFaults), `${name} ${nth}`).toEqual([]);
    }
    const path = `${PICTURES}/${String(step).padStart(2, '0')}-${name}-${nth}-${page.viewportSize().width}.png`;
    if (PICTURES) await page.screenshot({ path });
  }
}

/** Runs in a phone's page, and plays whatever game it shows. In a race it guesses, and then tries the other button. */
function playByItself(everyMs) {
  let presses = 0;
  setInterval(() => {
    const keys = document.querySelectorAll('[data-playable=true][data-locked=false] .race-pad button');
    const others = [
      '.throw-pad[aria-disabled=false]',
      '[data-choosing=true] .card-actions .primary',
      '[data-choosing=true] .plain-hand .usable',
    ];
    const next =
      keys[presses++ % keys.length] ?? others.map((each) => document.querySelector(each)).find(Boolean);
    next?.click();
  }, everyMs);
}

async function getReady(phone, isFirstScramble) {
  await button(phone, 'Ready').tap();
  if (isFirstScramble) await skipWarmUp(phone);
}

test('three phones play a cup at a big screen: one is late, one sleeps, and the server is killed', {
  timeout: 1_200_000,
}, async () => {
  const port = await freePort();
  const flags = [
    '--site',
    inject('siteFolder'),
    '--port',
    `${port}`,
    '--public-url',
    `http://${LAN_HOST}:${port}/`,
  ];
  const server = await cli(...flags);
  const screen = await open({ url: `http://127.0.0.1:${port}/`, ...BIG_SCREEN, tolerate });
  await button(screen, 'Play together').press('Enter');
  await giveName(screen, 'Telly');
  await button(screen, 'Just watch').click();
  const link = onPlainHttp(screen.url());
  const join = (name, arrivesAt) =>
    joinByPhone(open, link, name, { viewport: PHONE, screen: PHONE, tolerate, arrivesAt });
  const [ann, ben] = [await join('Ann'), await join('Ben')];
  await look('lobby', [screen, ann]);
  await button(screen, 'Dumpster Cup').click();
  await look('length', [screen]);
  await button(screen, '10 min').click();
  await cupOf(ann).waitFor();
  await look('first-game', [screen, ann]);
  expect(await violations(ann)).toEqual([]);

  /** The result moves on by itself, but a press is quicker. */
  async function toStandings(phones) {
    await resultOf(screen).or(cupOf(screen)).or(podiumOf(screen)).waitFor({ timeout: 600_000 });
    await look('result', [screen, phones[0]], { isStill: false });
    for (const page of [screen, ...phones]) {
      await page.evaluate(() => document.querySelector('.result:not(.cup-ending) .primary')?.click());
      await cupOf(page).or(podiumOf(page)).waitFor();
    }
  }

  // A game of luck, in which Cat arrives and the server is killed.
  for (const phone of [ann, ben]) await getReady(phone);
  await ann.locator('.throw-pad[aria-disabled=false]').waitFor();
  await screen.getByRole('img', { name: 'QR code for this room' }).waitFor();
  expect((await screen.evaluate(findLayoutFaults)).filter((fault) => fault.startsWith('covered'))).toEqual(
    [],
  );
  const cat = await join('Cat', 'Room');
  const landed = screen.locator('.tossed-junk:not(.in-bar) [data-junk=tomato]').waitFor();
  await button(cat, 'Throw a tomato').tap();
  await landed;
  await look('luck', [screen, ann, cat], { isStill: false });
  await button(ben, 'Menu').tap();
  await look('menu', [ben]);
  await ben.getByLabel('Sound').uncheck();
  await button(ben, 'Back to the game').tap();
  const notesOf = (phone) => phone.evaluate(() => window.asked.notes);
  const notesWhenMuted = await notesOf(ben);
  await server.stop('SIGKILL');
  await cli(...flags);
  for (const phone of [ann, ben, cat]) await phone.getByRole('alert').waitFor({ state: 'detached' });
  for (const [nth, phone] of [ann, ben, cat].entries()) await phone.evaluate(playByItself, 300 + 130 * nth);
  await screen.evaluate(() => window.setTimeRate(6));
  await toStandings([ann, ben, cat]);
  await screen.reload();
  await cupOf(screen).waitFor();
  await look('standings', [screen, ann]);
  expect([await pointsOf(screen, 'Cat'), await rowsOf(ann).count()]).toEqual([7, 3]);
  expect([(await notesOf(ann)) > 6, await notesOf(ben)]).toEqual([true, notesWhenMuted]);

  // Ben sleeps through a scramble.
  const bensPoints = await pointsOf(screen, 'Ben');
  expect(await gameOf(screen)).toBe('Dump & Dash');
  const wake = await lockPhone(ben);
  for (const phone of [ann, cat]) await getReady(phone, true);
  await rowsOf(screen).getByText('Away').waitFor();
  await look('asleep', [screen, ann], { isStill: false });
  await screen.evaluate(() =>
    [...document.querySelectorAll('button')].find((each) => each.textContent === 'Start now')?.click(),
  );
  await ann.locator('[data-playable=true]').waitFor();
  expect(await ann.locator('.own-standing').textContent()).toMatch(/^\d\w\w · \d+ points$/);
  await look('scramble', [screen, ann], { isStill: false });
  await toStandings([ann, cat]);
  await wake();
  await cupOf(ben).getByText('Game 3 of').waitFor();
  expect(await pointsOf(ben, 'Ben')).toBe(bensPoints + 5);

  const heading = cupOf(screen).getByRole('heading', { level: 1 });
  while (!(await heading.innerText()).includes('The final')) {
    const game = await gameOf(screen);
    await look('standings', [screen, ben]);
    if (PICTURES) {
      for (const phone of [ann, ben, cat]) await getReady(phone);
      await ann.locator('.pad-status, .hand-controller').first().waitFor();
      await screen.waitForTimeout(12_000);
      await look('game', [screen, ann], { isStill: false });
      await toStandings([ann, ben, cat]);
    } else {
      await button(screen, 'Skip').click();
      await expect.poll(() => gameOf(screen), { timeout: 20_000 }).not.toBe(game);
      // A second press so soon would count as half of a double click.
      await screen.waitForTimeout(500);
    }
  }
  await look('final', [screen, ann]);
  expect(await rowsOf(screen).locator('small').count()).toBe(3);
  await cupOf(screen)
    .getByText(/The cup gives/)
    .waitFor();
  for (const phone of [ann, ben, cat]) await getReady(phone, phone === ben);

  // In a race, what a watcher throws stays in the bar beside the table.
  await ann.locator('[data-playable=true]').waitFor();
  const dan = await join('Dan', 'Room');
  const inBar = screen.waitForFunction(() => {
    const junk = document.querySelector('.tossed-junk');
    return junk && [junk.getBoundingClientRect().top - junk.closest('.bar').getBoundingClientRect().top];
  });
  await button(dan, 'Throw a sock').tap();
  expect((await (await inBar).jsonValue())[0]).toBeGreaterThanOrEqual(0);
  await look('final-race', [screen, ann, dan], { isStill: false });
  await dan.close();
  await toStandings([ann, ben, cat]);

  if (await button(screen, /^Throw$/).count()) await button(screen, /^Throw$/).click();
  for (const page of [screen, ann, ben, cat]) await page.getByText(/wins the Dumpster Cup/).waitFor();
  await button(ann, 'Throw a flower').tap();
  await look('podium', [screen, ann]);
  expect(await violations(ann)).toEqual([]);
  const awardsOn = (page) => podiumOf(page).getByRole('listitem').allTextContents();
  expect([(await awardsOn(screen)).length, await awardsOn(ben)]).toEqual([3, await awardsOn(screen)]);
  for (const [nth, page] of [screen, ann].entries()) {
    const picture = await exported(page, () => button(page, 'Save the picture').click());
    expect([picture.toString('latin1', 1, 4), picture.length > 20_000]).toEqual(['PNG', true]);
    if (PICTURES) writeFileSync(`${PICTURES}/saved-${nth}.png`, picture);
  }
  const champion = await podiumOf(screen).getByRole('heading').innerText();
  for (const [name, phone] of Object.entries({ Ann: ann, Ben: ben, Cat: cat })) {
    const { all } = await phone.evaluate(() => JSON.parse(localStorage.getItem('dumpster-dice/players')));
    expect(all[0].cupsWon?.length, name).toBe(champion.includes(name) ? 1 : undefined);
  }
  await button(screen, 'Back to the room').click();
  await ann.getByRole('region', { name: 'Lobby' }).waitFor();
});

test('a cup at one screen outlasts a reload in mid-game, and a game that has begun can be skipped', async () => {
  const page = await open({ ...BIG_SCREEN, settings: { lastSetup: setupOf('classic', 1, 1) } });
  await button(page, 'Games').click();
  await look('games', [page]);
  await button(page, 'Dumpster Cup').click();
  await button(page, '10 min').waitFor();
  await look('local-length', [page]);
  await button(page, '10 min').click();
  await cupOf(page).waitFor();
  await look('local-first-game', [page]);
  await button(page, 'Ready').click();
  await page.locator('.actions .primary').waitFor();
  await page.reload();
  await page.locator('.actions .primary').or(button(page, 'Continue')).waitFor();
  if (await button(page, 'Continue').count()) await button(page, 'Continue').click();
  await page.evaluate(() => window.setTimeRate(20));
  await playToResult(page);
  await look('local-result', [page], { isStill: false });
  await button(page, 'Standings').click();
  await cupOf(page).getByText('Game 2 of').waitFor();
  expect(await rowsOf(page).locator('.gained').allInnerTexts()).toEqual(['+10', '+7']);

  const standings = await rowsOf(page).allInnerTexts();
  // A button that was clicked doesn't take the Enter that Ready shows, until keys have led back to it.
  const swap = async (press) => {
    const next = cupOf(page).getByRole('region', { name: 'Game' }).getByRole('heading');
    const before = await next.innerText();
    await press();
    await expect.poll(() => next.innerText(), { timeout: 20_000 }).not.toBe(before);
  };
  await swap(() => button(page, 'Swap').click());
  for (const key of ['Tab', 'Shift+Tab']) await page.keyboard.press(key);
  await swap(() => page.keyboard.press('Enter'));
  await button(page, 'Swap').click();
  await page.keyboard.press('Enter');
  await button(page, 'Menu').waitFor();
  if (await button(page, 'Skip to game').count()) await skipWarmUp(page);
  await button(page, 'Menu').click();
  await button(page, 'Skip this game').click();
  await cupOf(page).waitFor();
  expect(await rowsOf(page).allInnerTexts()).toEqual(standings);
});

test('a tie among six is settled by a throw, and the cup is in the statistics', async () => {
  const stored = Object.fromEntries(
    ['cup', 'players'].map((key) => [key, readFileSync(`tests/samples/${key}-v1.json`, 'utf8')]),
  );
  const page = await open({ ...BIG_SCREEN, stored, settings: { motion: 'reduced' } });
  await button(page, 'Continue').click();
  await podiumOf(page).waitFor();
  await look('tie', [page]);
  await button(page, 'Throw').click();
  await page.getByText(/wins the Dumpster Cup/).waitFor();
  expect(await violations(page)).toEqual([]);
  await page.evaluate(() => {
    window.fonts = {};
    CanvasRenderingContext2D.prototype.fillText = function (text) {
      window.fonts[/Nguyễn|Wolfgang/.exec(text)] = this.font;
    };
  });
  await exported(page, () => button(page, 'Save the picture').click());
  expect(await page.evaluate(() => window.fonts)).toMatchObject({
    Nguyễn: expect.stringMatching(/px Nunito/),
    Wolfgang: expect.stringMatching(/px "Lilita One"/),
  });
  for (const size of [{ width: 1920, height: 1080 }, PHONE, SCREEN]) {
    await page.setViewportSize(size);
    await page.evaluate(() => window.afterFrames(3));
    await look('podium-of-six', [page]);
  }
  await button(page, 'Main menu').click();
  await openMore(page, 'Statistics');
  await page.getByText('Cups won').waitFor();
});

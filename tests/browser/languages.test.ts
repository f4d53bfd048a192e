import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, inject, test } from 'vitest';
import { speedRound } from '../../src/games/definitions';
import { dailySeed } from '../../src/games/dice/challenges/daily';
import { runUntilBlocked } from '../../src/match/host';
import { BOT_NAMES } from '../../src/match/seat';
import { seededRandom } from '../../src/physics/random';
import { hostFor } from '../match/matches';
import { play, until } from '../online/people';
import { codeOf, realClock, serverForTests } from '../online/sockets';
import { myTurn, playByEnter } from './cards';
import { wordsIn } from './catalogues';
import { CAN_PRESS, continued, exported, playToResult, recordOf, setupOf } from './dice';
import { copyIsKept, ownHost } from './own-host';
import { button, NO_OFFLINE_COPY, savedRecord, useGame } from './page';
import { joinByPhone, PHONE } from './phones';
import { findText, servePseudoLanguage } from './pseudo-language';
import { giveName } from './rooms';

const open = useGame();
const server = serverForTests({ site: inject('siteFolder'), deps: { random: seededRandom(1) } });

const [es, fr, de] = ['es', 'fr', 'de'].map(wordsIn);
const ON_A_PHONE = { viewport: PHONE, screen: PHONE, isMobile: true, hasTouch: true };
const ANN = { name: 'Ann', colour: 'pink', player: 'ann' };
const PLAYERS = JSON.stringify({
  version: 1,
  all: [{ id: 'ann', name: 'Ann', colour: 'pink' }],
  main: 'ann',
  migrated: true,
});

const languageOf = (page) => page.locator('html').getAttribute('lang');
const listOf = (scope) => scope.locator('select:has([lang=es])');
const cataloguesIn = (urls) => [
  ...new Set(urls.flatMap((url) => /language\.([\w.]+)-/.exec(url)?.[1] ?? [])),
];

async function titleIsIn(page, code) {
  await button(page, wordsIn(code)('Speed round')).waitFor();
  expect(await languageOf(page)).toBe(code);
}

/** A speed round that a quick bot has played in Ann's seat, whose result is still to be shown. */
async function playedRound(throws) {
  const { game, seats, options } = speedRound(ANN, 'scramble', throws);
  const host = await hostFor(
    game,
    seats.map(({ bot }) => bot ?? 'honest:500'),
    { options },
  );
  runUntilBlocked(host, 0);
  return { players: PLAYERS, 'match/round': JSON.stringify({ ...host.record, seats, open: true }) };
}

/** Makes a site into another build: every script and catalogue has a new name, and one French message is new. */
function release(outDir, from, to) {
  const isText = (name) => /\.(js|json|html)$/.test(name);
  const assets = readdirSync(join(outDir, 'assets')).filter(isText);
  const renamed = (text) =>
    assets.reduce((rest, name) => rest.replaceAll(name, name.replace(/\.\w+$/, '2$&')), text);
  for (const file of ['index.html', 'sw.js', ...assets.map((name) => join('assets', name))]) {
    let text = renamed(readFileSync(join(outDir, file), 'utf8'));
    if (file === 'sw.js') text = text.replace(/[^"]*(?=","url":"index\.html")/, 'newer');
    if (file.includes('language.fr')) text = text.replaceAll(`"${from}"`, `"${to}"`);
    rmSync(join(outDir, file));
    writeFileSync(join(outDir, renamed(file)), text);
  }
}

test.for([
  ['es-MX', 'es'],
  ['fi-FI', 'en'],
])('a browser in %s gets %s, and the offline copy fetches no other', async ([locale, code]) => {
  const { url, asked } = await ownHost();
  const page = await open({ url, locale });
  await titleIsIn(page, code);
  await copyIsKept(page);
  expect(cataloguesIn(asked)).toEqual([`${code}.full`]);
});

test('a browser that is too old is told so in its language', async () => {
  const page = await open({ locale: 'de-AT', init: 'delete Intl.Segmenter' });
  expect(await page.getByRole('heading').innerText()).toMatch(
    de('This browser is too old for Dumpster Dice'),
  );
  expect(await languageOf(page)).toBe('de');
});

test('a choice by the globe or in Settings takes effect at once, and lasts', async () => {
  const page = await open({ locale: 'es-MX' });
  await listOf(page).press('Enter');
  await page.keyboard.press('Escape');
  await listOf(page).selectOption('fr');
  await titleIsIn(page, 'fr');
  await button(page, fr('More')).click();
  await button(page.getByRole('dialog'), fr('Settings')).click();
  await listOf(page.getByRole('dialog')).selectOption('de');
  await page.getByRole('dialog', { name: de('Settings') }).waitFor();
  await page.reload();
  await titleIsIn(page, 'de');
});

test('the chosen language works offline, also after an update, and one that was never fetched is refused', async () => {
  const { outDir, server: host, url, asked } = await ownHost();
  const page = await open({ url, locale: 'es-MX', tolerate: /ERR_FAILED|Failed to fetch/ });
  await copyIsKept(page);
  await listOf(page).selectOption('fr');
  await titleIsIn(page, 'fr');
  const kept = () =>
    page.evaluate(async () => {
      const cache = await caches.open((await caches.keys()).find((name) => name.startsWith('languages')));
      return (await cache.keys()).map((request) => request.url);
    });
  await expect.poll(async () => cataloguesIn(await kept()), { timeout: 20_000 }).toContain('fr.full');

  release(outDir, await button(page, fr('Games')).innerText(), 'Nouveaux jeux');
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await button(page, fr('Update')).waitFor();
  await host.close();
  await page.reload();
  await titleIsIn(page, 'fr');
  await Promise.all([page.waitForEvent('load'), button(page, fr('Update')).click()]);
  await button(page, 'Nouveaux jeux').waitFor();
  expect([cataloguesIn(asked), (await kept()).length]).toEqual([['es.full', 'fr.full'], 2]);

  await listOf(page).selectOption('de');
  await page
    .getByText(fr('That language could not be downloaded. Check the connection, and try again.'))
    .waitFor();
  expect([await languageOf(page), await listOf(page).inputValue()]).toEqual(['fr', 'fr']);
  await page.reload();
  await titleIsIn(page, 'fr');
  await listOf(page).selectOption('es');
  await titleIsIn(page, 'es');
});

test('in a room each device reads its own language, and a typed name is the same on all', async () => {
  const host = await server.join(null, 'Ann');
  host.send({ type: 'lock', locked: true });
  await until(host, ({ room }) => room.locked);
  const link = { url: `${server.url}#room=${codeOf(host)}`, tolerate: /Failed to load/ };
  const LOCKED = 'This room is locked. Ask its host to unlock it, and try again.';
  const screen = await open({ ...link, locale: 'es-MX' });
  await giveName(screen, 'Ben');
  await screen.getByText(es(LOCKED)).waitFor();

  // Only a colour's name that the game chose is translated.
  const phone = await open({ ...link, ...ON_A_PHONE });
  await phone.getByLabel('Your name').fill('Re');
  await listOf(phone).selectOption('de');
  await phone.getByLabel(de('Your name')).press('End');
  await giveName(phone, 'd');
  await phone.getByText(de(LOCKED)).waitFor();

  host.send({ type: 'lock', locked: false });
  await until(host, ({ room }) => !room.locked);
  await button(screen, es('Join')).click();
  await button(phone, de('Join')).tap();
  for (const [page, say] of [
    [screen, es],
    [phone, de],
  ]) {
    await button(page, say('Ready')).waitFor();
    await page
      .getByRole('list', { name: say('Seats') })
      .getByText(/^Red\W?$/)
      .waitFor();
  }
  await phone.reload();
  await button(phone, de('Ready')).waitFor();
  const fetched = await phone.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  expect(cataloguesIn(fetched)).toEqual(['de.controller']);
});

test('a match, a round link and a backup that are made in one language open in another', async () => {
  const page = await open({ locale: 'fr', stored: await playedRound() });
  await button(page, fr('Continue')).click();
  await button(page, fr('Challenge a friend')).click();
  const url = await page.getByLabel(fr("The round's link")).inputValue();
  await page.keyboard.press('Escape');
  await button(page, fr('Main menu')).click();
  await button(page, fr('Games')).click();
  await button(page.getByRole('dialog'), fr('Classic')).click();
  await button(page, fr('Start')).click();
  await button(page, fr('Throw')).click();
  const record = await savedRecord(page);
  await page.reload();
  await listOf(page).selectOption('es');
  await button(page, es('Continue')).click();
  await page
    .getByRole('list', { name: es('Seats') })
    .getByText('Ann')
    .waitFor();
  expect((await savedRecord(page)).moves[0]).toEqual(record.moves[0]);
  await page.reload();
  await button(page, es("Who's playing: {name}")).click();
  const buffer = await exported(page, () => button(page, es('Back up everything')).click());
  await page.close();

  const other = await open({ url, locale: 'en-GB', seed: 2 });
  await other.getByRole('dialog', { name: /Ann\W* challenges you/ }).waitFor();
  await other.keyboard.press('Escape');
  await button(other, "Who's playing").click();
  await button(other, 'Restore a backup').waitFor();
  await other.locator('[type=file]').setInputFiles({ name: 'backup.jsonl', mimeType: 'text/plain', buffer });
  await other.getByText('Restored: 1 player and 2 matches added.').waitFor();
  await other.reload();
  await titleIsIn(other, 'en');
  await button(other, 'Continue.*Classic').waitFor();
});

describe('in the pseudo-language, no text is left out', () => {
  // Lists and dates are written by the browser, which takes the pseudo-language for English.
  const names = ['\u2069 and \u2068', 'Jan 31', 'Ann', 'Ben', ...BOT_NAMES, 'Dumpster Dice'];
  /** Much of what is said in play is gone in a moment, so the page is searched whenever it changes. */
  const watch = `
    window.leftOut = new Set();
    window.search = () => (${findText})(${JSON.stringify({ names })}).forEach((text) => leftOut.add(text));
    addEventListener('DOMContentLoaded', () => new MutationObserver(search).observe(document.body, {
      subtree: true, childList: true, characterData: true, attributeFilter: ['aria-label', 'title'],
    }));`;
  const PSEUDO = { ...NO_OFFLINE_COPY, prepare: servePseudoLanguage, init: watch };

  async function expectNothingLeftOut(page) {
    expect(await page.locator('body').textContent()).toContain('\u200b');
    expect(await page.evaluate(() => window.search() ?? [...window.leftOut])).toEqual([]);
  }

  /** It presses without looking, and so makes mistakes too. */
  async function playVolleys(page, canPress, press) {
    for (const action of ['DASH', 'DUMP', 'DUMP', 'DASH']) {
      await page.locator(canPress).waitFor();
      await press(action);
      await page.locator(canPress).waitFor({ state: 'detached' });
    }
  }

  test('in the volleys of a speed round', async () => {
    const page = await continued(open, recordOf(speedRound(ANN, 'scramble')), PSEUDO);
    await playVolleys(page, CAN_PRESS, (action) => page.keyboard.press(action === 'DASH' ? 'KeyD' : 'KeyA'));
    await expectNothingLeftOut(page);
  });

  test("in the Daily's copied result", async () => {
    const daily = '2027-01-31';
    const stored = await playedRound({ daily, seed: dailySeed(daily) });
    const page = await open({ ...PSEUDO, stored, permissions: ['clipboard-read', 'clipboard-write'] });
    await button(page, 'Continue').click();
    await button(page, 'Copy result').click();
    const copied = () => page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(copied, { timeout: 20_000 }).toMatch(/Daily/);
    await page.evaluate((text) => window.painted.add(text), await copied());
    await expectNothingLeftOut(page);
  });

  test('in a game of Classic, or on a video of it', async () => {
    const setup = setupOf('classic', 1, 1, { firstSeat: 0, startingDice: 2 });
    const page = await continued(open, recordOf(setup), PSEUDO);
    await playToResult(page);
    await button(page, 'Details').click();
    await button(page, 'Save th').first().click();
    await button(page, 'Square').click();
    await page.waitForFunction(() => window.painted.has('Dumpster Dice'));
    await expectNothingLeftOut(page);
  });

  test('in turns of Dino Dump, or on its cards', async () => {
    const page = await continued(open, recordOf(setupOf('dino-dump', 1, 1, { firstSeat: 0 })), PSEUDO);
    await playByEnter(page, 2);
    await myTurn(page);
    expect(await page.evaluate(() => window.painted.size)).toBeGreaterThan(5);
    await expectNothingLeftOut(page);
  });

  /** Presses the first of `controls` that is there until two turns are over. A card may take two presses. */
  async function playTurns(phone, inTurn, controls = [inTurn]) {
    const pressOrEnd = ([turn, all]) => {
      if (!document.querySelector(turn)) return true;
      all
        .map((each) => document.querySelector(each))
        .find(Boolean)
        ?.click();
    };
    for (let turn = 0; turn < 2; turn++) {
      await phone.locator(inTurn).waitFor();
      await phone.waitForFunction(pressOrEnd, [inTurn, controls], { polling: 100 });
    }
    await phone.locator(inTurn).waitFor();
  }

  const PADS = {
    'dump-and-dash': (phone) =>
      playVolleys(phone, '.race-controller[data-playable=true]', (action) => button(phone, action).tap()),
    classic: (phone) => playTurns(phone, '.throw-pad[aria-disabled=false]'),
    'dino-dump': (phone) =>
      playTurns(phone, '[data-choosing=true]', ['.card-actions .primary', '.plain-hand .usable']),
  };

  test.for(Object.keys(PADS))("on a phone's pad for %s", async (game) => {
    const host = await server.join(null, 'Ann');
    host.send({ type: 'choose', game, options: {} });
    const phone = await joinByPhone(open, `${server.url}#room=${codeOf(host)}`, 'Ben', PSEUDO);
    for (let seat = 5; seat > 1; seat--) host.send({ type: 'remove-seat', seat });
    host.send({ type: 'start' });
    await until(host, ({ match }) => match);
    play(host, realClock, { thinkMs: () => 500 });
    await PADS[game](phone);
    await expectNothingLeftOut(phone);
  });
});

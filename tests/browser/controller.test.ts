import { describe, expect, inject, test } from 'vitest';
import { holdsFittingDie } from '../../src/games/dice/rules/position';
import { seededRandom } from '../../src/physics/random';
import { play, sessionOf, stateOf, until } from '../online/people';
import { codeOf, realClock, serverForTests } from '../online/sockets';
import { handOf, labelsOf } from './cards';
import { largestCatalogue } from './catalogues';
import { appearsBeforeResult, resultOf } from './dice';
import { button, openMore, useGame, violations } from './page';
import { joinByPhone, lockPhone, onPlainHttp, PHONE, swipe } from './phones';
import { barOf, chooseGame, gameIs, giveName, headlineOf, inOptions, placesOn, TINY } from './rooms';

const open = useGame();
const server = serverForTests({ site: inject('siteFolder'), deps: { random: seededRandom(1) } });

const CAN_THROW = '.throw-pad[aria-disabled=false]';
const CAN_PRESS = '.race-controller[data-playable=true]';
const FLICK_UP = [700, 660, 610, 550, 480, 400, 310].map((y) => ({ x: 200, y }));

/** The phones here read English, so the budget must leave room for the language that takes most. */
const LARGEST = largestCatalogue('controller');

const bytesFetchedBy = (page) =>
  page.evaluate(() =>
    [...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')].reduce(
      (sum, { transferSize }) => sum + transferSize,
      0,
    ),
  );

/** A big screen with no browser, whose own seat is played by the test's model of a person. */
async function roomWithHost(game, options) {
  const host = await server.join(null, 'Ann', { device: '3d' });
  host.send({ type: 'choose', game, options });
  return { host, link: `${server.url}#room=${codeOf(host)}` };
}

async function start(host, model) {
  for (let seat = 5; seat > 1; seat--) host.send({ type: 'remove-seat', seat });
  host.send({ type: 'start' });
  await until(host, ({ match }) => match);
  return play(host, realClock, model);
}

test('a phone on plain http plays Classic at a big screen, and then opens the full game', async () => {
  const screen = await open({ url: server.url, viewport: TINY });
  await button(screen, 'Play together').press('Enter');
  await giveName(screen, 'Telly');
  await inOptions(screen, () => screen.getByRole('slider').press('Home'));
  await button(screen, 'Just watch').click();
  const phone = await joinByPhone(open, onPlainHttp(screen.url()), 'Ben');
  expect(await phone.evaluate(() => isSecureContext)).toBe(false);
  expect(await violations(phone)).toEqual([]);
  await button(phone, 'Ready').tap();
  await screen.getByText('Everyone is ready.').waitFor();
  await button(screen, 'Start').click();
  await barOf(screen).getByText('This is the big screen.').waitFor();

  const watcher = await server.join(new URL(screen.url()).hash.slice(6), 'Cat');
  await phone.locator(CAN_THROW).waitFor();
  expect(await violations(phone)).toEqual([]);
  await swipe(phone, FLICK_UP);
  await appearsBeforeResult(phone, '.pad-status p :not(:empty)');
  expect(await screen.getByRole('log').textContent()).toMatch(/highest|tie on/);
  while (await appearsBeforeResult(phone, CAN_THROW)) await swipe(phone, FLICK_UP);
  await resultOf(screen).waitFor();
  expect(await placesOn(phone)).toEqual(await placesOn(screen));
  const { moves } = stateOf(watcher).match.record();
  expect(moves[0].throw.gestures[0]).toMatchObject({ heading: 0, strength: 1 });

  const bytes = await bytesFetchedBy(phone);
  const [english, most] = [bytes, bytes + LARGEST.overEnglish].map((each) => (each / 1000).toFixed(1));
  console.log(
    `Downloaded by a controller for a whole match: ${english} kB, or ${most} kB in ${LARGEST.code}`,
  );
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes + LARGEST.overEnglish).toBeLessThan(250_000);
  const asked = await phone.evaluate(() => ({ ...window.asked, sockets: null }));
  expect([asked.contexts, asked.vibrations.length > 0]).toEqual([[], true]);

  expect(await phone.getByRole('button').count()).toBe(4);
  await button(screen, 'Back to the room').click();
  await chooseGame(screen, 'Tidy Trash');
  await gameIs(phone, 'Tidy Trash');

  await screen.close();
  await button(phone, 'Leave').tap();
  await button(phone.getByRole('dialog'), /^Leave$/).tap();
  await button(phone, 'Open the full game').tap();
  await button(phone, 'Games').waitFor();
  await openMore(phone, 'Matches');
  await phone.getByText(/^Classic: /).waitFor();
});

test('a race has two half-screen buttons, and a phone that was locked plays on', async () => {
  const { host, link } = await roomWithHost('dump-and-dash', { pace: 'relaxed', startingDice: 60 });
  const phone = await joinByPhone(open, link, 'Ben', { tolerate: /ERR_INTERNET_DISCONNECTED/ });
  await inOptions(phone, async () => {
    await button(phone, 'Change').click();
    await phone.getByRole('radio', { name: '200 ms' }).tap();
    await phone.getByRole('radio', { name: '200 ms', checked: true }).press('Escape');
  });
  const { moves } = await start(host, { reactionMs: () => 3000 });
  expect(sessionOf(host).setup.seats[1].headStartMs).toBe(200);
  const pressed = () =>
    moves().filter(({ events: [event] }) => event.seat === 1 && event.ms && event.type !== 'fined');

  const absencesBecome = (absences) =>
    expect.poll(() => stateOf(host).status.absences, { timeout: 30_000 }).toEqual(absences);

  async function playOneRace() {
    const before = pressed().length;
    while (pressed().length === before) {
      await phone.locator(CAN_PRESS).waitFor();
      const fits = holdsFittingDie(sessionOf(host).snapshot().view, 1);
      await phone.touchscreen.tap(fits ? PHONE.width - 3 : 3, PHONE.height - 3);
      await phone.locator(CAN_PRESS).waitFor({ state: 'detached' });
    }
  }

  await playOneRace();
  for (const name of ['DUMP', 'DASH']) {
    const { width, height } = await button(phone, name).boundingBox();
    expect([width > 0.48 * PHONE.width, height > 0.7 * PHONE.height]).toEqual([true, true]);
  }
  expect(await phone.getByRole('region', { name: 'Table' }).count()).toBe(0);
  expect(await phone.evaluate(() => window.asked.wakeLocks)).toBe(1);
  expect(await violations(phone)).toEqual([]);

  const wake = await lockPhone(phone);
  await absencesBecome([{ seat: 1, why: 'away' }]);
  await wake();
  await absencesBecome([]);
  await playOneRace();

  host.close();
  await phone.getByRole('region', { name: 'Table' }).waitFor();
});

test('a phone plays three volleys by itself before its first scramble, once, and is then ready', async () => {
  const { host, link } = await roomWithHost('dump-and-dash', {});
  const phone = await joinByPhone(open, link, 'Ben');
  await button(phone, 'Ready').tap();
  await button(phone, 'Try it').tap();
  for (const [index, action] of ['DASH', 'DUMP', 'DASH'].entries()) {
    await phone.getByText(`${index + 1} of 3.`).waitFor();
    await phone.locator(CAN_PRESS).waitFor();
    await button(phone, action).tap();
  }
  expect(stateOf(host).room.people[1].ready).toBe(false);
  await button(phone, 'Play for real').tap();
  await button(phone, 'Not ready').press('Enter');
  await until(host, ({ room }) => !room.people[1].ready);
  await phone.reload();
  await button(phone, 'Ready').tap();
  await until(host, ({ room }) => room.people[1].ready);
  expect(await phone.evaluate(() => window.asked.contexts)).toEqual([]);
});

test('a phone that comes late asks for a seat in the next match', async () => {
  const { host, link } = await roomWithHost('classic', {});
  await start(host, { thinkMs: () => 30_000 });
  const phone = await open({ url: link, viewport: PHONE, screen: PHONE, isMobile: true, hasTouch: true });
  await giveName(phone, 'Ben');
  await button(phone, 'Take a seat in the next match').tap();
  await phone.getByText('You are watching, and play next.').waitFor();
  expect(stateOf(host).room.seats.map(({ person }) => person)).toEqual([1, 2]);
});

test('under Hands only, the die is dragged or flicked across the phone', async () => {
  const { host, link } = await roomWithHost('dump-and-dash', { pace: 'relaxed', hands: true });
  const phone = await joinByPhone(open, onPlainHttp(link), 'Ben');
  const { moves } = await start(host, { reactionMs: () => 9000 });
  await phone.locator(CAN_PRESS).waitFor();
  const { face } = sessionOf(host).snapshot().view.held[1];
  const { x, y } = await phone.locator(`[data-drop="${face}"]`).boundingBox();
  await swipe(phone, [
    { x: 200, y: 500 },
    { x: 200, y: 400 },
    { x: x + 20, y: y + 20 },
  ]);
  await phone.getByRole('paragraph').getByText(`Your ${face} is on the lid`).first().waitFor();
  await expect.poll(() => moves()[1]?.events[0]).toMatchObject({ type: 'placed', seat: 1, face });

  await phone.locator(CAN_PRESS).waitFor();
  const fits = holdsFittingDie(sessionOf(host).snapshot().view, 1);
  await swipe(
    phone,
    [0, 25, 55, 90].map((dy) => ({ x: 200, y: 520 + (fits ? -dy : dy) })),
  );
  await phone
    .locator('.pad-status')
    .getByText(fits ? /is on the lid|got the \d first/ : /Good DUMP/)
    .waitFor();
});

test('a hand on a big screen that a phone watches shows only while its owner peeks', async () => {
  const screen = await open({ url: server.url, viewport: TINY, settings: { motion: 'reduced' } });
  await button(screen, 'Play together').press('Enter');
  await giveName(screen, 'Telly');
  await chooseGame(screen, 'Dino Dump');
  const small = { width: 375, height: 553 };
  const phone = await joinByPhone(open, screen.url(), 'Ben', { viewport: small, screen: small });
  await button(phone, 'Ready').tap();
  await screen.getByText('Everyone is ready.').waitFor();
  await button(screen, 'Start').click();
  await button(screen, 'Hold to peek').waitFor();
  const hidden = async () => (await labelsOf(handOf(screen))).filter((label) => /^Hidden/.test(label)).length;
  await expect.poll(hidden).toBe(3);
  await screen.keyboard.down('KeyH');
  await expect.poll(hidden).toBe(0);
  await screen.keyboard.up('KeyH');
  await expect.poll(hidden).toBe(3);

  // With no big screen, a small phone shows every rival itself.
  await screen.close();
  const rivals = phone.getByRole('list', { name: 'Seats' });
  await rivals.waitFor();
  expect(await rivals.evaluate((list) => list.scrollHeight - list.clientHeight)).toBe(0);
});

test('a phone changes to the 3D table and back, with the same hand of Dino Dump', async () => {
  const { host, link } = await roomWithHost('dino-dump', { swapping: true });
  const phone = await joinByPhone(open, onPlainHttp(link), 'Ben');
  await start(host);
  const hand = phone.getByRole('group', { name: 'Your hand' }).getByRole('button');
  async function labels() {
    await expect.poll(() => hand.count(), { timeout: 60_000 }).toBe(3);
    return hand.evaluateAll((cards) => cards.map(({ ariaLabel }) => ariaLabel.split(',')[0]));
  }
  const dealt = await labels();
  expect(await violations(phone)).toEqual([]);
  expect((await bytesFetchedBy(phone)) + LARGEST.overEnglish).toBeLessThan(250_000);

  await button(phone, 'Menu').tap();
  await button(phone, 'How to play').press('Enter');
  await phone.getByRole('dialog', { name: 'How to play Dino Dump' }).getByText('Swap first').waitFor();
  expect(await violations(phone)).toEqual([]);
  await phone.keyboard.press('Escape');
  await phone.locator('dialog').waitFor({ state: 'detached' });
  await button(phone, 'Menu').press('Enter');
  await phone.getByRole('radio', { name: '3D table' }).tap();
  await phone.locator('canvas').waitFor();
  expect(await labels()).toEqual(dealt);
  await button(phone, 'People').tap();
  await phone.getByRole('radio', { name: 'Controller' }).tap();
  await phone.locator('.hand-controller').waitFor();
  expect([await labels(), stateOf(host).room.people.length]).toEqual([dealt, 2]);
});

describe('without WebGL', () => {
  const openPlain = useGame(['--disable-3d-apis']);

  test('a guest plays Dino Dump to its end on the plain table', async () => {
    const { host, link } = await roomWithHost('dino-dump', {});
    const guest = await openPlain({ url: link });
    await giveName(guest, 'Ben');
    await inOptions(guest, () => guest.getByText(/has no WebGL 2/).waitFor());
    const { done } = await start(host, { thinkMs: () => 0 });
    await guest.getByRole('list', { name: 'Seats' }).getByText('3 in hand').waitFor();
    expect(await violations(guest)).toEqual([]);
    const next = ['.card-actions .primary', '.plain-hand .usable'].map(
      (each) => `[data-choosing=true] ${each}`,
    );
    while (await appearsBeforeResult(guest, next.join())) {
      // Clicked in the page, as a whole game has too many turns for the pace of real clicks.
      await guest.evaluate(
        (all) =>
          all
            .map((each) => document.querySelector(each))
            .find(Boolean)
            ?.click(),
        next,
      );
      await guest.waitForTimeout(30);
    }
    const { outcome } = await done;
    expect(await headlineOf(guest)).toMatch(outcome.winners[0] === 1 ? /^You beat .*Ann/ : /Ann.* beat you$/);
    expect(stateOf(host).match.currentSeats[1].bot).toBeUndefined();
  });
});

import { expect, inject, test } from 'vitest';
import { readRecord } from '../../src/match/read-record';
import { seededRandom } from '../../src/physics/random';
import { serverForTests } from '../online/sockets';
import { appearsBeforeResult, exported, plateOf, playRace, resultOf } from './dice';
import { button, useGame, violations } from './page';
import { BEN, barOf, headlineOf, lobby, start } from './rooms';

const open = useGame();
/** Played by the first card that fits, this deal is over in half the usual moves. */
const SHORT_DEAL = 1153;

let random = seededRandom(1);
const server = serverForTests({ site: inject('siteFolder'), deps: { random: () => random() } });

/** Takes a turn whenever `selector` says that one is due, until the result shows or `enough` are taken. */
async function playOn(page, selector, turn, enough = Infinity) {
  for (let turns = 0; turns < enough; turns++) {
    if (!(await appearsBeforeResult(page, selector))) return;
    await turn(page);
  }
}

test('two browsers finish Dump & Dash, with one reloading, and start a rematch', async () => {
  const [ann, ben] = await lobby(open, server, 'Dump & Dash');
  await ann.getByRole('slider').fill('9');
  await ann.getByRole('radio', { name: 'Relaxed' }).check();
  await ben.getByRole('radio', { name: 'Relaxed', checked: true }).waitFor();
  await button(ben, 'Nice!').click();
  await ann
    .getByRole('status')
    .filter({ hasText: `${BEN} Nice!` })
    .waitFor();
  await button(ben, 'How to play').click();
  await ben.getByRole('dialog', { name: 'How to play Dump & Dash' }).press('Escape');
  for (const page of [ann, ben]) expect(await violations(page)).toEqual([]);
  await start(ann, ben);

  const claims = [];
  ben.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => claims.push(Number(/"ms":([\d.]+)/.exec(payload)?.[1]))),
  );
  async function benPlays() {
    await playOn(ben, '[data-phase=race]', playRace, 1);
    await Promise.all([barOf(ann).getByText(/Ben/).waitFor(), ben.reload()]);
    await plateOf(ben, 1).getByText('you').waitFor();
    await playOn(ben, '[data-phase=race]', playRace);
  }
  await Promise.all([playOn(ann, '[data-phase=race]', playRace), benPlays()]);
  expect(await headlineOf(ben)).toBe(await headlineOf(ann));
  expect(await violations(ben)).toEqual([]);

  await button(ann, 'Menu').click();
  const { record, state } = await readRecord(
    await exported(ann, () => button(ann, 'Export the record').click()),
  );
  await ann.keyboard.press('Escape');
  expect(state.winners).not.toBeNull();
  // After the reload it was Ben who played, at the times that his own page measured.
  const isBens = ({ seat, ms }) => seat === 1 && claims.some((claim) => Math.abs(claim - ms) < 0.11);
  expect(record.moves.filter(isBens).length).toBeGreaterThan(0);

  await button(ben, 'Rematch').click();
  await barOf(ann)
    .getByText(/Ben.* wants a rematch/)
    .waitFor();
  await button(ann, 'Rematch').click();
  for (const page of [ann, ben]) await page.locator('[data-phase=tumble], [data-phase=race]').waitFor();
});

test('two browsers finish Dino Dump, with one reloading', async () => {
  const [ann, ben] = await lobby(open, server, 'Dino Dump');
  random = seededRandom(SHORT_DEAL);
  await start(ann, ben);
  const handOf = (page) => page.getByRole('group', { name: 'Your hand' }).getByRole('button');
  const hurry = (page) => page.evaluate(() => window.setTimeRate(20));
  // A turn opens with the focus on the first card that can be played, or else on picking up.
  const play = (page, turns) =>
    playOn(page, '[data-choosing=true]', () => page.keyboard.press('Enter'), turns);

  async function benPlays() {
    await play(ben, 3);
    await ben.locator('[data-choosing=true]').waitFor();
    const labels = () => handOf(ben).evaluateAll((cards) => cards.map((card) => card.ariaLabel));
    const hand = await labels();
    expect(hand.length).toBeGreaterThanOrEqual(3);
    await ben.reload();
    await ben.locator('[data-choosing=true]').waitFor();
    expect(await labels()).toEqual(hand);
    await hurry(ben);
    await play(ben);
  }
  await Promise.all([ann, ben].map(hurry));
  await Promise.all([play(ann), benPlays()]);
  expect(await headlineOf(ben)).toBe(await headlineOf(ann));
  expect(await resultOf(ann).innerText()).toMatch(/wears the dino-poo sticker/);

  await button(ann, 'Leave the room').click();
  await button(ben, 'Back to the room').click();
  await ben.getByText('you, host').waitFor();
  expect(new URL(ann.url()).hash).toBe('');
});

test('a static copy asks for nothing until Invite is pressed, and then says why it is off', async () => {
  const page = await open({ url: `${inject('site')}?server=${server.url}`, tolerate: /404/ });
  const asked = () => page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  await button(page, 'Invite').waitFor();
  expect((await asked()).filter((url) => /\/(online-[^/]*|health)$/.test(url))).toEqual([]);
  await button(page, 'Invite').click();
  await page
    .getByRole('dialog', { name: 'Invite is off' })
    .getByText(/hosted as plain files/)
    .waitFor();
  expect(await violations(page)).toEqual([]);
});

test('a static copy uses the server that its page names, and a wrong code is explained', async () => {
  const page = await open({ tolerate: /404/ });
  await page.evaluate((content) => {
    document.head.append(
      Object.assign(document.createElement('meta'), { name: 'dumpster-dice-server', content }),
    );
  }, server.url);
  await button(page, 'Invite').click();
  await page.getByLabel('Your name').fill('Ann');
  await page.getByLabel('room code').fill('bcdf-2345');
  await button(page, 'Join').click();
  await page.getByText('There is no room BCDF-2345').waitFor();
  expect(await violations(page)).toEqual([]);
  await button(page, 'Open a room').click();
  expect(await page.getByLabel("The room's link").inputValue()).toMatch(`${inject('site')}#room=`);
});

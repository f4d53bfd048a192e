import { expect, inject, test } from 'vitest';
import { GAMES } from '../../src/games/definitions';
import { readRecord } from '../../src/match/read-record';
import { seededRandom } from '../../src/physics/random';
import { serverForTests } from '../online/sockets';
import { handOf, labelsOf, myTurn, playByEnter } from './cards';
import { appearsBeforeResult, CAN_PRESS, exported, plateOf, playRace } from './dice';
import { button, skipWarmUp, useGame, violations } from './page';
import { BEN, barOf, chooseGame, gameIs, inOptions, lobby, placesOn, start } from './rooms';

const open = useGame();
const server = serverForTests({ site: inject('siteFolder'), deps: { random: seededRandom(1) } });

/** Takes a turn whenever `selector` says that one is due, until the result shows or `enough` are taken. */
async function playOn(page, selector, turn, enough = Infinity) {
  for (let turns = 0; turns < enough; turns++) {
    if (!(await appearsBeforeResult(page, selector))) return;
    await turn(page);
  }
}

test('two browsers finish a scramble, with one reloading, and start a rematch', async () => {
  const [ann, ben] = await lobby(open, server, 'Dump & Dash');
  await inOptions(ann, async () => {
    await ann.getByRole('slider').fill('9');
    await ann.getByRole('radio', { name: 'Relaxed' }).check();
  });
  // Looking at a game that has no pace, and coming back, loses neither choice.
  for (const game of ['Dino Dump', 'Dump & Dash']) {
    await chooseGame(ann, game);
    await gameIs(ben, game);
  }
  await inOptions(ben, async () => {
    await ben.getByRole('radio', { name: 'Relaxed', checked: true }).waitFor();
    expect(await ben.getByRole('slider').inputValue()).toBe('9');
    await button(ben, 'Nice!').click();
    await ann
      .getByRole('status')
      .filter({ hasText: `${BEN} Nice!` })
      .waitFor();
    await button(ben, 'How to play').click();
    await ben.getByRole('dialog', { name: 'How to play Dump & Dash' }).press('Escape');
    for (const page of [ann, ben]) expect(await violations(page)).toEqual([]);
  });
  await start(ann, ben, { warmUp: true });

  const claims = [];
  ben.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => claims.push(Number(/"ms":([\d.]+)/.exec(payload)?.[1]))),
  );
  async function benPlays() {
    await playOn(ben, CAN_PRESS, playRace, 1);
    await Promise.all([barOf(ann).getByText(/Ben/).waitFor(), ben.reload()]);
    await plateOf(ben, 1).getByText('you').waitFor();
    await playOn(ben, CAN_PRESS, playRace);
  }
  await Promise.all([playOn(ann, CAN_PRESS, playRace), benPlays()]);
  expect(await placesOn(ben)).toEqual(await placesOn(ann));
  expect(await ann.getByRole('button').count()).toBe(4);
  expect(await violations(ben)).toEqual([]);

  await button(ann, 'Details').click();
  const { record, state } = await readRecord(
    GAMES,
    await exported(ann, () => button(ann, 'Export the record').click()),
  );
  await ann.keyboard.press('Escape');
  expect(state.winners).not.toBeNull();
  // After the reload it was Ben who played, at the times that his own page measured.
  // A page measures from the throw, and a record from the landing, which is a whole number of milliseconds later.
  const isBens = ({ seat, ms }) =>
    seat === 1 &&
    claims.some(
      (claim) =>
        Math.abs(claim - ms - Math.round(claim - ms)) < 0.051 && claim - ms > 200 && claim - ms < 2000,
    );
  expect(record.moves.filter(isBens).length).toBeGreaterThan(0);

  await button(ben, 'Rematch').click();
  await barOf(ann)
    .getByText(/Ben.* wants a rematch/)
    .waitFor();
  await button(ann, 'Rematch').click();
  for (const page of [ann, ben]) await page.locator('[data-phase=scramble]').waitFor();
});

test("a host who finishes the warm-up first waits for a guest's, and the match then starts", async () => {
  const [ann, ben] = await lobby(open, server, 'Dump & Dash');
  await button(ben, 'Ready').click();
  await button(ann, 'Start anyway').click();
  await skipWarmUp(ann);
  await ann.getByText(/Waiting for\W+<i>Ben/).waitFor();
  await button(ben, 'Try it').click();
  await ben.locator(CAN_PRESS).waitFor();
  expect(await barOf(ann).count()).toBe(0);
  await skipWarmUp(ben);
  for (const page of [ann, ben]) await barOf(page).waitFor();
});

test('two browsers play Dino Dump, and a reload brings back the same hand', async () => {
  const [ann, ben] = await lobby(open, server, 'Dino Dump');
  await start(ann, ben);
  await Promise.all([ann, ben].map((page) => page.evaluate(() => window.setTimeRate(20))));
  const isChoosing = (page) => page.locator('[data-choosing=true]').isVisible();
  async function whoseTurn() {
    await expect.poll(async () => (await isChoosing(ann)) || isChoosing(ben), { timeout: 60_000 }).toBe(true);
    return (await isChoosing(ann)) ? ann : ben;
  }
  const first = await whoseTurn();
  const second = first === ann ? ben : ann;
  // A power card may give another go.
  while ((await whoseTurn()) === first) await playByEnter(first, 1);

  const hand = await labelsOf(handOf(second));
  expect(hand).toHaveLength(3);
  await second.reload();
  await myTurn(second);
  expect(await labelsOf(handOf(second))).toEqual(hand);
});

test('a static copy asks for nothing until Invite is pressed, and then says why it is off', async () => {
  const page = await open({ url: `${inject('site')}?server=${server.url}`, tolerate: /404/ });
  const asked = () => page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  await button(page, 'Play together').waitFor();
  expect((await asked()).filter((url) => /\/(views-in-3d-[^/]*|health)$/.test(url))).toEqual([]);
  await button(page, 'Play together').click();
  await page
    .getByRole('dialog', { name: 'Online play is off' })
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
  await button(page, 'Play together').click();
  await page.getByLabel('Your name').fill('Ann');
  await page.getByLabel('room code').fill('bcdf-2345');
  await button(page, 'Join').click();
  await page.getByText('There is no room BCDF-2345').waitFor();
  expect(await violations(page)).toEqual([]);
  await button(page, 'Open a room').click();
  expect(await page.getByLabel("The room's link").inputValue()).toMatch(`${inject('site')}#room=`);
});

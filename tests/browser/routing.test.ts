/** Back, Forward and reload in a real browser. The history's own logic is tested in `tests/app`. */
import { expect, inject, test } from 'vitest';
import { seededRandom } from '../../src/physics/random';
import { serverForTests } from '../online/sockets';
import { continued, plateOf, playToResult, recordOf, resultOf, setupOf, winsOf } from './dice';
import {
  button,
  NO_OFFLINE_COPY,
  noticesOf,
  openMore,
  savedRecord,
  startLastSetup,
  useGame,
  violations,
} from './page';
import { barOf, lobby, start } from './rooms';

const open = useGame();
const server = serverForTests({ site: inject('siteFolder'), deps: { random: seededRandom(1) } });

const HOT_SEAT = setupOf('classic', 2, 0, { firstSeat: 0 });
const ONE_THROW = recordOf(setupOf('classic', 2, 0, { firstSeat: 0, startingDice: 1 }));

const titleOf = (page) => page.getByRole('navigation', { name: 'Main menu' });
const dialogOf = (page, name) => page.getByRole('dialog', { name });

/** Presses Back (-1) or Forward (1) for each step, without giving the game time to show anything between them. */
function travel(page, ...steps) {
  return page.evaluate(async (all) => {
    for (const step of all) {
      const arrived = new Promise((resolve) => addEventListener('popstate', resolve, { once: true }));
      history.go(step);
      await arrived;
    }
  }, steps);
}

async function expectOneSavedMatch(page) {
  await openMore(page, 'Matches');
  await button(page, 'Export').first().waitFor();
  expect(await button(page, 'Export').count()).toBe(1);
}

test('Back leaves a match for the title and Forward continues it, also in mid-throw and in a hurry', async () => {
  const page = await continued(open, recordOf(HOT_SEAT));
  await page.evaluate(() => window.setTimeRate(0.01));
  await button(page, 'Throw').click();
  await page.locator('[data-phase=tumble]').waitFor();
  const { moves } = await savedRecord(page);
  await page.goBack();
  await button(page, 'Continue').waitFor();
  await page.evaluate(() => window.setTimeRate(1));
  await page.goForward();
  await page.getByText(/Blue\W*'s throw/).waitFor();

  await travel(page, -1, 1, -1, 1, -1, 1);
  await page.getByText(/Blue\W*'s throw/).waitFor();
  expect((await savedRecord(page)).moves).toEqual(moves);
  await button(page, 'Menu').click();
  await page.goBack();
  await expectOneSavedMatch(page);
  expect(await noticesOf(page).count()).toBe(0);
});

test('Back closes a dialog of the title, Forward opens it, and a closed one leaves no entry behind', async () => {
  const page = await open();
  for (const name of ['Games', 'Daily', "Who's playing", 'More']) {
    await button(page, name).click();
    await page.getByRole('dialog').waitFor();
    await page.goBack();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  }
  await page.goForward();
  await dialogOf(page, 'More').press('Escape');
  await page.waitForFunction(() => history.state.depth === 0);
  await page.goBack();
  expect(page.url()).toBe('about:blank');
});

test('Back from a replay returns to Matches, and Back twice to the title', async () => {
  const page = await open({ stored: { 'match/saved': JSON.stringify(recordOf(HOT_SEAT, '0:1 1:2')) } });
  await openMore(page, 'Matches');
  await button(page, 'Replay').click();
  await button(page, 'Close the replay').waitFor();
  await page.goBack();
  await dialogOf(page, 'Matches').waitFor();
  await page.goForward();
  await button(page, 'Close the replay').waitFor();
  await travel(page, -1, -1);
  await button(page, 'Continue').waitFor();
  expect([await titleOf(page).isVisible(), await page.getByRole('dialog').count()]).toEqual([true, 0]);
});

test('a match continued from Matches has no old replay ahead of it', async () => {
  const page = await open({ stored: { 'match/saved': JSON.stringify(recordOf(HOT_SEAT, '0:1 1:2')) } });
  await openMore(page, 'Matches');
  await button(page, 'Replay').click();
  await button(page, 'Close the replay').click();
  await button(dialogOf(page, 'Matches'), 'Continue').click();
  await button(page, 'Throw').waitFor();
  expect(await page.evaluate(() => navigation.canGoForward)).toBe(false);
  await page.goBack();
  await expectOneSavedMatch(page);
});

test('Back while a game loads stays on the title, and Forward starts it', async () => {
  const page = await open({ settings: { lastSetup: setupOf('dino-dump', 1, 1) }, ...NO_OFFLINE_COPY });
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/\/screen-.*\.js$/, (route) => released.then(() => route.continue()));
  const [request] = await Promise.all([page.waitForRequest(/\/screen-.*\.js$/), startLastSetup(page)]);
  await page.goBack();
  release();
  // As text, since Vitest would rewrite the import.
  await page.evaluate(`import('${request.url()}').then(() => window.afterFrames(3))`);
  expect([await titleOf(page).isVisible(), await savedRecord(page)]).toEqual([true, null]);
  await page.goForward();
  await page.getByRole('group', { name: 'Your hand' }).waitFor({ state: 'attached' });
  expect((await savedRecord(page)).game).toBe('dino-dump');
});

test('Back from the result and Forward again shows it, and counts the match once', async () => {
  const page = await continued(open, ONE_THROW);
  await playToResult(page);
  await button(page, 'Details').click();
  await button(page, 'See the last throw again').click();
  await resultOf(page).waitFor();
  for (const steps of [
    [-1, 1],
    [-1, 1, -1, 1],
  ]) {
    await travel(page, ...steps);
    await resultOf(page).waitFor();
    expect(await winsOf(page)).toEqual([1, 0]);
  }
  await page.goBack();
  await expectOneSavedMatch(page);
  expect(await button(page, 'Continue').count()).toBe(0);
});

test('a reload in a match shows the title, and Forward or Continue brings the same match back', async () => {
  const page = await continued(open, recordOf(HOT_SEAT, '0:1 1:2 0:2'));
  const { moves } = await savedRecord(page);
  for (const resume of [() => page.goForward(), () => button(page, 'Continue').click()]) {
    await page.reload();
    await button(page, 'Continue').waitFor();
    await page.waitForFunction(() => history.state.depth === 0);
    await resume();
    expect(await plateOf(page, 0).innerText()).toMatch(/18\s+dice/);
    expect((await savedRecord(page)).moves).toEqual(moves);
  }
  await page.goBack();
  await expectOneSavedMatch(page);
});

test('Back in an online match asks first: Stay stays, and Leave leaves', async () => {
  const [ann, ben] = await lobby(open, server, 'Classic');
  await start(ann, ben);
  const link = ben.url();
  const question = dialogOf(ben, 'Leave this match?');
  async function back() {
    await travel(ben, -1);
    await question.waitFor();
    await ben.waitForFunction((address) => location.href === address, link);
  }

  await back();
  expect(await violations(ben)).toEqual([]);
  await back();
  await button(question, 'Stay').click();
  await question.waitFor({ state: 'detached' });
  await back();
  await ben.keyboard.press('Escape');
  await question.waitFor({ state: 'detached' });
  expect([await barOf(ben).isVisible(), await ben.getByRole('dialog').count()]).toEqual([true, 0]);
  expect(await barOf(ann).getByText(/Ben/).count()).toBe(0);

  await back();
  await button(question, 'Leave').click();
  await titleOf(ben).waitFor();
  await ben.waitForFunction(() => location.hash === '');
  await barOf(ann).getByText(/Ben/).waitFor();
});

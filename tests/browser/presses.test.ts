/** One press does one thing: what a careless hand, an odd device or a meddling browser must not break. */
import { expect, test } from 'vitest';
import { gameUntil } from '../dino-dump/games';
import { continued, raceIsOn, recordOf, setupOf } from './dice';
import { button, savedRecord, tableIsDrawn, useGame } from './page';

const open = useGame();
const HOT_SEAT = setupOf('classic', 2, 0, { firstSeat: 0 });
const storedMatches = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('/match/')).length);

/** A double click whose second half arrives after `between`. Its own timestamps stay close together. */
async function slowDoubleClick(page, target, between) {
  const { x, y, width, height } = await target.boundingBox();
  const devtools = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const clickCount of [1, 2]) {
    const press = { x: x + width / 2, y: y + height / 2, timestamp: start + clickCount / 10, clickCount };
    for (const type of ['mousePressed', 'mouseReleased'])
      await devtools.send('Input.dispatchMouseEvent', { type, button: 'left', ...press });
    if (clickCount === 1) await between();
  }
}

test('a double click on Play starts one match and throws nothing, and nor does a cancelled touch', async () => {
  const page = await open({ hasTouch: true });
  await slowDoubleClick(page, button(page, 'Play'), async () => {
    await button(page, 'Throw').waitFor();
    await tableIsDrawn(page);
  });
  expect([await storedMatches(page), (await savedRecord(page)).moves]).toEqual([1, []]);

  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...xs) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints: xs.map((x) => ({ x, y: 200 })) });
  await touch('touchStart', 450);
  await touch('touchMove', 520);
  await touch('touchCancel');
  expect((await savedRecord(page)).moves).toEqual([]);
  await touch('touchStart', 450);
  await touch('touchEnd');
  await expect.poll(async () => (await savedRecord(page)).moves.length).toBeGreaterThan(0);
});

test('a double click in a menu acts once, and a held Enter does not press the next button', async () => {
  const page = await open({ settings: { lastSetup: setupOf('classic', 4, 0) } });
  await button(page, 'Choose a game').focus();
  await page.keyboard.down('Enter');
  await button(page, 'Start').waitFor();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await button(page, 'Remove seat 1').dblclick();
  expect(await button(page, 'Remove seat').count()).toBe(3);
  await button(page, 'Start').dblclick();
  await button(page, 'Throw').waitFor();
  expect([await storedMatches(page), (await savedRecord(page)).moves]).toEqual([1, []]);
});

test('in Dino Dump, Space neither lifts the curtain nor flips a card, and Enter does', async () => {
  const mustFlip = ({ turn, seats: [own] }) => turn === 0 && own.hand.length === 0 && !own.up.some(Boolean);
  const { record } = gameUntil([null, 'easy'], mustFlip);
  const blind = await continued(open, record);
  await blind.locator('.dino-card.usable:focus').waitFor();
  await blind.keyboard.press('Space');
  expect((await savedRecord(blind)).moves).toHaveLength(record.moves.length);
  await blind.keyboard.press('Enter');
  expect((await savedRecord(blind)).moves[record.moves.length].type).toBe('flip');
  await blind.close();

  const page = await continued(open, gameUntil([null, null], () => true).record);
  await page.locator('.dino-curtain .primary:focus').waitFor();
  await page.keyboard.press('Space');
  expect(await page.locator('.dino-curtain').count()).toBe(1);
  await page.keyboard.press('Enter');
  await page.locator('.dino-curtain').waitFor({ state: 'detached' });
});

test('closing Settings or the help goes back to the pause menu', async () => {
  const page = await continued(open, recordOf(HOT_SEAT));
  await button(page, 'Menu').click();
  const paused = page.getByRole('dialog', { name: 'Paused' });
  for (const name of ['Settings', 'How to play']) {
    await button(paused, name).click();
    await button(page.getByRole('dialog', { name }), 'Close').click();
    await paused.waitFor({ timeout: 5000 });
  }
});

test('a lone gamepad of any number plays the race, with the button that was chosen for it', async () => {
  const init = () => {
    window.pad = { index: 2, id: 'Odd pad', timestamp: 0, buttons: [] };
    navigator.getGamepads = () => [null, null, window.pad];
  };
  const setup = setupOf('dump-and-dash', 1, 1, { pace: 'relaxed' });
  const page = await open({ init, stored: { 'match/saved': JSON.stringify(recordOf(setup, 'v12')) } });
  const hold = (held) =>
    page.evaluate((down) => {
      window.pad.buttons = Array.from({ length: 10 }, (_, each) => ({ pressed: each === down }));
    }, held);
  for (const name of ['Settings', 'Keys and gamepads', 'Gamepad 3 dash']) await button(page, name).click();
  await hold(7);
  await button(page, 'Gamepad 3 dash button: Button 8').waitFor();
  await hold(null);
  for (const name of ['Keys and gamepads', 'Settings'])
    await button(page.getByRole('dialog', { name }), 'Close').click();
  await button(page, 'Continue').click();
  await tableIsDrawn(page);
  await raceIsOn(page);
  await hold(7);
  await expect
    .poll(async () => (await savedRecord(page)).moves, { timeout: 20_000 })
    .toContainEqual(expect.objectContaining({ type: 'dash', seat: 0 }));
});

test('a translated page plays on, and the screen is kept awake only while the match runs', async () => {
  const init = () => {
    if (!navigator.wakeLock) return;
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      window.locks++;
      return { release: () => window.locks-- };
    };
  };
  const page = await continued(open, recordOf(setupOf('classic', 3, 0, { firstSeat: 0, startingDice: 1 })), {
    init,
  });
  await page.waitForFunction(() => window.locks === 1);
  // As Chrome does, though it would leave the HUD alone.
  await page.evaluate(() => {
    const walker = document.createTreeWalker(document.querySelector('.overlay'), NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts)
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
    window.setTimeRate(10);
  });
  await page.keyboard.press('Space');
  await page.locator('.plate.out').waitFor({ timeout: 20_000 });
  expect(await page.getByRole('alert').count()).toBe(0);
  await button(page, 'Menu').click();
  await page.waitForFunction(() => window.locks === 0);
});

test('Redraw fetches a model whose download failed', async () => {
  const page = await open({ tolerate: /Failed to|Could not load/ });
  await page.route(/\.glb$/, (route) => route.abort());
  await page.reload();
  await button(page, 'Redraw the table').waitFor();
  await page.unrouteAll({ behavior: 'wait' });
  await button(page, 'Redraw the table').click();
  await page.waitForFunction(() => window.drawnObject('dice'), null, { timeout: 20_000 });
});

test('a browser that is too old is told so', async () => {
  const page = await open({ init: () => delete Array.prototype.toSorted, tolerate: /toSorted/ });
  expect(await page.getByRole('heading').innerText()).toContain('too old');
});

test('Continue says when a throw was not seen, and a second tab takes the match from the first', async () => {
  const page = await continued(open, recordOf(HOT_SEAT));
  await page.evaluate(() => window.setTimeRate(0.01));
  await button(page, 'Throw').click();
  await page.reload();
  await button(page, 'Continue').click();
  await page.getByText('You left before the last moves were shown').waitFor();

  const second = await page.context().newPage();
  await second.goto(page.url());
  await button(second, 'Continue').click();
  await page.getByText('continued in another tab').waitFor();
  await button(page, 'Choose a game').waitFor();
  expect([await storedMatches(second), await second.getByRole('alert').count()]).toEqual([1, 0]);
});

import { readFileSync } from 'node:fs';
import { Matrix4, Vector3 } from 'three';
import { expect, inject, test } from 'vitest';
import { DOUBLE_PRESS_MS } from '../../src/input/double-press';
import { drawnDice, exported, freeRollAtRest } from './dice';
import { button, NO_OFFLINE_COPY, useGame } from './page';
import { savedVideo } from './video';

const open = useGame();

/** Notes the camera with which the scene is drawn. */
function watchFreeRoll() {
  window.__THREE_DEVTOOLS__.addEventListener('observe', ({ detail }) => {
    if (detail.isScene)
      detail.onBeforeRender = (_renderer, _scene, camera) => Object.assign(window, { camera });
  });
}

async function openFreeRoll(options) {
  const page = await open({ init: watchFreeRoll, settings: { motion: 'reduced' }, ...options });
  if (!options?.url) await button(page, 'Free Roll').click();
  await page.waitForFunction(() => window.drawnObject('tins')?.count > 0);
  return page;
}

const openDrawer = (page) => button(page, 'Dice, scores and views').click();

async function thrown(options) {
  const page = await openFreeRoll(options);
  await button(page, 'Throw').click();
  return { page, dice: await freeRollAtRest(page) };
}

/** Where a point of the alley is on the screen. */
async function onScreen(page, point) {
  const matrices = await page.evaluate(() =>
    [window.camera.matrixWorldInverse, window.camera.projectionMatrix].map(({ elements }) => elements),
  );
  const { x, y } = matrices.reduce(
    (at, matrix) => at.applyMatrix4(new Matrix4().fromArray(matrix)),
    new Vector3(...point),
  );
  const { width, height } = page.viewportSize();
  return { x: ((1 + x) * width) / 2, y: ((1 - y) * height) / 2 };
}

const framesDrawn = (page) => page.evaluate(() => window.drawnInfo().render.frame);

async function expectNoMoreFrames(page) {
  await page.evaluate(() => window.afterFrames(4));
  const frames = await framesDrawn(page);
  await page.evaluate(() => window.afterFrames(10));
  expect(await framesDrawn(page)).toBe(frames);
}

test('it opens on a handful and few controls, a mouse flings a die into the cans, and the best is kept', async () => {
  const page = await openFreeRoll();
  await page.getByText('Grab one, and flick it!').waitFor();
  await page.waitForFunction(() => window.drawnObject('dice').count === 5 && window.drawnObject('raccoon'));
  const dice = await drawnDice(page);
  expect(await page.locator('button, input, select, a').count()).toBeLessThanOrEqual(10);
  await expectNoMoreFrames(page);
  const cdp = await page.context().newCDPSession(page);
  // The events carry their own times, so that the flick is as fast on a slow machine.
  const start = Date.now() / 1000;
  const mouse = async (type, point, seconds) =>
    cdp.send('Input.dispatchMouseEvent', {
      type,
      ...(await onScreen(page, point)),
      button: 'left',
      buttons: type === 'mouseReleased' ? 0 : 1,
      timestamp: start + seconds,
    });
  await mouse('mousePressed', dice[0].position.toArray(), 0);
  await mouse('mouseMoved', [-4, 1.75, 11], 0.5);
  await page.getByText('Holding 1').waitFor();
  await expect
    .poll(async () => (await drawnDice(page))[0].position.x, { timeout: 60_000 })
    .toBeLessThan(-3.9);
  await mouse('mouseMoved', [-4.01, 1.75, 11], 1);
  await mouse('mouseMoved', [-10, 1.75, 11], 1.07);
  await mouse('mouseReleased', [-10, 1.75, 11], 1.07);
  const [, score] = (await page.locator('.banner').innerText()).match(/Tin cans: (\d+), a new best/);

  await page.reload();
  await button(page, 'Free Roll').click();
  await page.locator('.hints').waitFor({ state: 'attached' });
  expect(await page.getByText('Grab one').count()).toBe(0);
  await openDrawer(page);
  expect(await page.getByRole('listitem').filter({ hasText: 'Tin cans' }).innerText()).toContain(score);
});

test('on a phone, a cancelled touch puts the die back, and a finger slams the lid', async () => {
  const { page, dice } = await thrown({ viewport: { width: 390, height: 844 }, hasTouch: true });
  const cdp = await page.context().newCDPSession(page);
  const touch = async (type, point) =>
    cdp.send('Input.dispatchTouchEvent', { type, touchPoints: point ? [await onScreen(page, point)] : [] });
  await touch('touchStart', dice[0].position.toArray());
  await touch('touchMove', [6, 4, 2]);
  await page.getByText('Holding 1').waitFor();
  await touch('touchCancel');
  expect((await freeRollAtRest(page)).map(({ face }) => face)).toEqual(dice.map(({ face }) => face));

  await button(page, 'Whole alley').tap();
  await page.evaluate(() => window.afterFrames(3));
  await touch('touchStart', [13, 6.4, -5]);
  await touch('touchMove', [-12, 6.4, -5]);
  await button(page, 'Open lid').waitFor();
  await touch('touchEnd');
  await page.locator('.banner', { hasText: 'Slam dunk' }).waitFor();
});

test('500 dice are poured by keys, while the page answers, and a link shows how they lie', async () => {
  const page = await openFreeRoll({ viewport: { width: 770, height: 450 } });
  await openDrawer(page);
  const count = page.getByRole('spinbutton', { name: 'Dice to pour' });
  await count.fill('501');
  await page.getByText('That is too many. Type a number from 1 to 500.').waitFor();
  await count.fill('500');
  await page.keyboard.press('Enter');
  await page.getByText(/^[1-3]\d\d dice in the bucket/).waitFor();
  await page.keyboard.press('KeyP');
  await page.getByText('Hold the bucket to tilt it').waitFor();
  await page.waitForTimeout(DOUBLE_PRESS_MS);
  await page.keyboard.press('KeyP');
  await page.getByText(/^500 dice, \d+ leaning/).waitFor({ timeout: 300_000 });
  const dice = await freeRollAtRest(page);
  await page.getByText('Dice thrown: 500.').waitFor();
  await expectNoMoreFrames(page);

  await button(page, 'Share').click();
  const url = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await page.close();
  const reader = await openFreeRoll({ url });
  expect((await freeRollAtRest(reader)).map(({ face }) => face)).toEqual(dice.map(({ face }) => face));
  expect(reader.url()).toBe(url);
  await reader.keyboard.press('KeyX');
  await reader.waitForURL(inject('site'));
  await reader.goBack();
  await button(reader, 'Games').waitFor();
  await expect.poll(() => reader.workers(), { timeout: 60_000 }).toEqual([]);
});

test('a throw is scrubbed, and saved as a picture and a video', async () => {
  const { page } = await thrown();
  const picture = await exported(page, () => button(page, 'Picture').click());
  expect([picture.toString('latin1', 1, 4), picture.length > 50_000]).toEqual(['PNG', true]);

  await button(page, 'Slow motion').click();
  await page.getByRole('slider', { name: 'Seconds into the replay' }).fill('0.2');
  await page.evaluate(() => window.afterFrames(3));
  expect((await drawnDice(page)).filter((die) => die.onTray)).toEqual([]);
  await button(page, 'Back to now').click();
  await openDrawer(page);
  await button(page, 'Finish').click();
  await page.getByRole('radio', { name: 'Marble' }).click();
  await button(page, 'Done').click();
  await button(page, 'Finish: Marble').waitFor();
  expect(await freeRollAtRest(page)).toHaveLength(5);

  const { seconds, size } = await savedVideo(page, 'Video', 'Upright');
  expect([seconds > 4, size]).toEqual([true, [480, 854]]);
});

test('on a phone, the Dice tray holds a tapped die, throws the rest by a fling, and survives a reload', async () => {
  const page = await openFreeRoll({ viewport: { width: 390, height: 844 }, hasTouch: true });
  await button(page, 'Dice tray').tap();
  await page.waitForFunction(() => !window.drawnObject('tins'));
  const [first] = await freeRollAtRest(page);
  const { x, y } = await onScreen(page, first.position.toArray());
  await page.touchscreen.tap(x, y);
  await page.getByText('1 held, 4 to throw.').waitFor();
  const cdp = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const [step, type] of ['touchStart', 'touchMove', 'touchEnd'].entries()) {
    const touchPoints = step < 2 ? [{ x: 200, y: 500 - 200 * step }] : [];
    await cdp.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + 0.04 * step });
  }
  // Chromium may take a tap that comes straight after a fling as the end of a scroll, and send no click for it.
  await button(page, 'History').click();
  await page
    .getByRole('dialog')
    .getByRole('img', { name: /^1 held, \d, \d, \d, \d\. Total/ })
    .waitFor();
  const dice = await freeRollAtRest(page);
  expect([dice[0].position, page.url()]).toEqual([first.position, `${inject('site')}#tray`]);

  await page.reload();
  await page.getByText('1 held, 4 to throw.').waitFor();
  await page.waitForFunction(() => window.drawnObject('dice')?.count === 5);
  expect((await freeRollAtRest(page)).map(({ face }) => face)).toEqual(dice.map(({ face }) => face));
});

test('a link says that it is loading, and can be tried again if a download fails', async () => {
  const page = await open({ tolerate: /ERR_FAILED/, ...NO_OFFLINE_COPY });
  await page.context().route('**/worker-*.js', (route) => route.abort(), { times: 1 });
  const download = new Promise((hold) => void page.context().route('**/free-roll-*.js', hold, { times: 1 }));
  await page.goto(`${inject('site')}#${readFileSync('tests/samples/throw-link-v1.txt', 'utf8').trim()}`);
  await page.getByText('Loading the shared throw…').waitFor();
  await (await download).continue();
  await page.getByRole('alert').getByRole('button', { name: 'Try again' }).click();
  expect(await freeRollAtRest(page)).toHaveLength(2);
});

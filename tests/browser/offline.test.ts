import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { continued, freeRollAtRest, recordOf, setupOf } from './dice';
import { copyIsKept, ownHost } from './own-host';
import { button, openMore, savedRecord, startGame, tableIsDrawn, useGame } from './page';

const open = useGame();

test('after one visit it can be installed, and plays with its host gone', async () => {
  const { server, url } = await ownHost();
  const page = await open({ url });
  await page.getByText('can be played offline').waitFor();
  await copyIsKept(page);
  const { errors, data } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
  expect([errors, JSON.parse(data)]).toMatchObject([
    [],
    { display: 'standalone', start_url: './', icons: [{}, {}] },
  ]);
  await server.close();

  await page.reload();
  await button(page, 'Free Roll').click();
  await button(page, 'Throw').click();
  expect(await freeRollAtRest(page)).toHaveLength(5);
  await page.reload();
  await startGame(page);
  await tableIsDrawn(page);
  await button(page, 'Throw').click();
  expect((await savedRecord(page)).moves[0].type).toBe('roll-off');
  await page.reload();
  await startGame(page, 'dino-dump');
  await expect.poll(async () => (await savedRecord(page)).moves[0]?.type, { timeout: 30_000 }).toBe('deal');
});

test('an update waits until the match is left', async () => {
  const { outDir, url } = await ownHost();
  const page = await continued(open, recordOf(setupOf('classic', 2, 0, { firstSeat: 0 })), {
    url,
  });
  await copyIsKept(page);
  appendFileSync(join(outDir, 'sw.js'), '\n// A newer release.');
  await page.evaluate(async () => {
    window.registration = await navigator.serviceWorker.ready;
    await window.registration.update();
  });
  await page.waitForFunction(() => window.registration.waiting);
  await button(page, 'Throw').click();
  expect(await page.getByRole('alert').count()).toBe(0);

  await button(page, 'Menu').click();
  await button(page, 'Main menu').click();
  await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
  await button(page, 'Continue').waitFor();
  expect((await savedRecord(page)).moves).toHaveLength(1);
});

test('an update goes through offline, though it is pressed twice and requests restart the old worker', async () => {
  const { outDir, server, url } = await ownHost();
  const page = await open({ url });
  await copyIsKept(page);
  appendFileSync(join(outDir, 'sw.js'), '\n// A newer release.');
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await button(page, 'Update').waitFor();
  await server.close();

  const loaded = page.waitForEvent('load');
  const said = await button(page, 'Update').evaluate(async (update) => {
    const notice = update.parentElement;
    const requests = setInterval(() => fetch('index.html').catch(() => undefined), 1);
    setTimeout(clearInterval, 900, requests);
    update.click();
    update.click();
    await new Promise((changed) => new MutationObserver(changed).observe(notice, { childList: true }));
    return notice.textContent;
  });
  expect(said).toBe('Updating the game…');
  await loaded;
  await button(page, 'Speed round').waitFor();
  expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting)).toBe(null);
});

test('a first visit plays on when the copy is finished during the practice', async () => {
  const page = await open();
  await openMore(page, 'Practice');
  await copyIsKept(page);
  await button(page, 'Skip to game').click();
  await button(page, 'Skip to game').waitFor({ state: 'detached' });
  await button(page, 'Menu').click();
  await button(page, 'Main menu').click();
  await page.getByText('can be played offline').waitFor();
});

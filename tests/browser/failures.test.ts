/** What a player is told, and offered, when a room or its server fails. */
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { createConnector } from '../../src/net/connection';
import { joinRoom } from '../../src/net/room-client';
import { freePort, processesForTests } from '../online/processes';
import { codeOf, realClock } from '../online/sockets';
import { button, noticesOf, startGame, tableIsDrawn, useGame, violations } from './page';
import { onPlainHttp, PHONE } from './phones';
import { giveName, inOptions } from './rooms';

const open = useGame();
const { cli } = processesForTests();
const tolerate = /Failed to load resource|WebSocket|colyseus/;
const lobbyOf = (page) => page.getByRole('region', { name: 'Lobby' });
const noticeOf = (page, text) => page.getByRole('alert').filter({ hasText: text });

async function serve(site = inject('siteFolder'), port = 0) {
  const server = await cli('--no-save', '--site', site, '--port', String(port));
  onTestFinished(() => server.stop('SIGKILL'));
  return server;
}

test('a closed room, a hung server and a killed one are each explained, with a way on', async () => {
  const port = await freePort();
  const server = await serve(undefined, port);
  const phone = { viewport: PHONE, screen: PHONE, isMobile: true, hasTouch: true };
  const page = await open({ url: onPlainHttp(`${server.url}#room=BCDF2345`), tolerate, ...phone });
  await page.getByText('Room BCDF-2345 has closed').waitFor();
  expect([await page.getByLabel('Your name').count(), await violations(page)]).toEqual([0, []]);
  await button(page, 'Type a code, or open a room').click();
  await giveName(page, 'Ann');
  await lobbyOf(page).waitFor();

  server.signal('SIGSTOP');
  await noticeOf(page, 'The server is not answering').waitFor();
  server.signal('SIGCONT');
  await page.getByText('Invite your friends').waitFor();
  expect(await noticesOf(page).count()).toBe(0);

  await server.stop('SIGKILL');
  await noticeOf(page, /The server has stopped.*this room is gone.*Leave the room/).waitFor();
  expect(await page.getByText('Trying again').count()).toBe(0);
  const restarted = await serve(undefined, port);
  await noticeOf(page, 'The room has closed').waitFor();

  restarted.signal('SIGSTOP');
  await button(page, 'Open a new room').click();
  await noticeOf(page, 'Waiting for the server').waitFor();
  const dialog = page.getByRole('dialog', { name: 'No answer from the server' });
  await dialog.getByText('is not answering').waitFor();
  await restarted.stop('SIGKILL');
  await button(page, 'Try again').click();
  await dialog.getByText('has stopped').waitFor();
});

test('Invite says that the server has stopped, even if its own code has not been fetched yet', async () => {
  const server = await serve();
  const page = await open({ url: server.url, tolerate });
  await tableIsDrawn(page);
  await server.stop('SIGKILL');
  await button(page, 'Play together').click();
  await noticeOf(page, /server has stopped.*Reload/).waitFor();
});

describe('a page that is older than the server', () => {
  /** Once `window.behind` is set, the page treats the server as a later version, and asks as version 0. */
  function pretendOld() {
    const { fetch } = window;
    window.fetch = async (url, init) => {
      const { behind } = window;
      if (!behind) return fetch(url, init);
      const body = init?.body?.replace(/"version":\d+/, '"version":0');
      const response = await fetch(url, { ...init, body });
      return new Response(response.body, {
        status: response.status,
        headers: { 'Dumpster-Dice-Version': '99' },
      });
    };
    window.WebSocket = class extends WebSocket {
      constructor(url) {
        super(url);
        window.socket = this;
      }
    };
  }

  async function fallBehind(page) {
    await page.evaluate(() => {
      window.behind = true;
      window.socket?.close();
    });
  }

  /** An update may drop the offline copy and make another, which must not overlap the next release. */
  const copyIsCurrent = (page) =>
    page.evaluate(async () => {
      await (await navigator.serviceWorker.ready).update();
    });

  const releaseOf = (page) => page.evaluate(() => Number(document.documentElement.dataset.release));

  test('updates itself past the offline copy: at Invite, and when its room refuses it', async () => {
    const site = mkdtempSync(join(tmpdir(), 'dumpster-dice-releases-'));
    onTestFinished(() => rmSync(site, { recursive: true }));
    cpSync(inject('siteFolder'), site, { recursive: true });
    const edit = (file, from, to) =>
      writeFileSync(join(site, file), readFileSync(join(site, file), 'utf8').replace(from, to));
    function release(number) {
      edit('index.html', /<html[^>]*/, `<html lang="en" data-release="${number}"`);
      edit('sw.js', /[^"]*(?=","url":"index\.html")/, `release-${number}`);
    }

    release(1);
    const { url } = await serve(site);
    const page = await open({
      url,
      tolerate,
      init: pretendOld,
      viewport: { width: 640, height: 420 },
    });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    release(2);
    await page.reload();
    expect(await releaseOf(page)).toBe(1);

    await fallBehind(page);
    await Promise.all([page.waitForEvent('load'), button(page, 'Play together').click()]);
    expect(await releaseOf(page)).toBe(2);
    await giveName(page, 'Ann');
    const link = await page.getByLabel("The room's link").inputValue();

    await copyIsCurrent(page);
    release(3);
    await Promise.all([page.waitForEvent('load'), fallBehind(page)]);
    await lobbyOf(page).getByText('you, host').waitFor();
    expect([await releaseOf(page), page.url()]).toEqual([3, link]);

    // Another tab's match would lose its files.
    const other = await page.context().newPage();
    await other.goto(url);
    await startGame(other);
    await button(other, 'Throw').waitFor();
    await copyIsCurrent(page);
    release(4);
    await fallBehind(page);
    await noticeOf(page, 'the match in another tab').waitFor();
    await other.close();
    const isInMatch = async () =>
      (await navigator.locks.query()).held.some(({ name }) => name.includes('match'));
    await expect.poll(() => page.evaluate(isInMatch), { timeout: 30_000 }).toBe(false);
    await Promise.all([page.waitForEvent('load'), button(page, 'Back to the room').click()]);
    await button(page, 'Continue as').click();
    await lobbyOf(page).getByText('you, host').waitFor();
    expect(await releaseOf(page)).toBe(4);
    await page.waitForFunction(() => navigator.serviceWorker.controller);

    // With nothing newer to fetch, it says so instead of reloading for ever.
    await fallBehind(page);
    await noticeOf(page, 'its site has nothing newer').waitFor();
  });
});

test('a phone that types a code gets the controller, which offers nothing that needs a stopped server', async () => {
  const server = await serve();
  const host = await joinRoom(createConnector(server.url), realClock, null, { name: 'Ann', device: '3d' });
  onTestFinished(host.close);
  const phone = await open({
    url: onPlainHttp(server.url),
    tolerate,
    viewport: PHONE,
    screen: PHONE,
    isMobile: true,
    hasTouch: true,
  });
  await button(phone, 'Play together').tap();
  await phone.getByLabel('Your name').fill('Ann');
  await phone.getByLabel("Or a friend's room code").fill(codeOf(host));
  await button(phone, 'Join').tap();
  await inOptions(phone, () => phone.getByRole('radio', { name: 'Controller', checked: true }).waitFor());
  expect(await phone.locator('canvas').count()).toBe(0);

  await server.stop('SIGKILL');
  await button(phone, 'Leave the room').tap();
  await button(phone, 'Join or open a room').tap();
  await button(phone, 'Try again').waitFor();
  expect(await button(phone, 'Play here').count()).toBe(0);
  await button(phone, 'Close').tap();
  await button(phone, 'Open the full game').tap();
  await noticeOf(phone, /server has stopped.*can't be loaded/).waitFor();
});

test('a phone whose socket is blocked is told of Private Relay', async () => {
  const { url } = await serve();
  function blockSockets() {
    window.WebSocket = class extends WebSocket {
      constructor(address) {
        super(address);
        this.close();
      }
    };
  }
  const page = await open({ url, tolerate, init: blockSockets, viewport: PHONE });
  await button(page, 'Play together').click();
  await giveName(page, 'Ann');
  await page.getByText(/WebSocket can't be opened.*Private Relay/).waitFor();
});

test('Share says that the server has stopped', async () => {
  const server = await serve();
  const page = await open({ url: server.url, tolerate });
  await button(page, 'Free Roll').click();
  await button(page, 'Throw').click();
  await button(page, 'Share').waitFor();
  await server.stop('SIGKILL');
  await button(page, 'Share').click();
  await page.getByText(/server has stopped.*only once it is back/).waitFor();
});

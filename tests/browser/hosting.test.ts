/** The game as others publish it: inside another site's page, and on a server that fails and comes back. */
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, inject, onTestFinished, test } from 'vitest';
import { freePort, processesForTests } from '../online/processes';
import { enter } from '../online/redis-setup';
import { codeOf } from '../online/sockets';
import { launchChromium } from './launch';
import { button, startGame, useGame } from './page';
import { joinByPhone, onPlainHttp } from './phones';

const open = useGame();
const { cli } = processesForTests();

test("the static site plays from a subfolder, inside an iframe on another site's page", async () => {
  const html = `<link rel="icon" href="data:,"><iframe src="${inject('site')}" width="640" height="420"></iframe>`;
  const blog = createServer((_, response) => response.setHeader('Content-Type', 'text/html').end(html));
  onTestFinished(() => blog.close());
  await once(blog.listen(0, '127.0.0.1'), 'listening');
  // The browser denies such a frame all storage, which the usual set-up of a page needs.
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const [page, errors] = [await browser.newPage(), []];
  page.setDefaultTimeout(120_000);
  page.on('pageerror', (error) => errors.push(error.stack));
  page.on('response', (response) => response.ok() || errors.push(response.url()));
  await page.goto(`http://localhost:${blog.address().port}/`);
  const game = page.frames()[1];
  expect(new URL(game.url()).pathname).toBe('/games/dice/');
  await startGame(game);
  await button(game, 'Throw').click();
  await button(game, 'Throw').waitFor({ state: 'hidden' });
  await button(game, 'Throw').waitFor();
  expect(errors).toEqual([]);
});

// util-linux's `prlimit` stands for a full disk.
test.runIf(process.platform === 'linux')(
  "a phone is told when its room can't save, and comes back by itself after the server is killed",
  async () => {
    const flags = ['--site', inject('siteFolder'), '--port', String(await freePort())];
    const server = await cli(...flags);
    const ann = await enter([server], null, 'Ann');
    const tolerate = /Failed to load resource|WebSocket|colyseus/;
    const phone = await joinByPhone(open, onPlainHttp(`${server.url}#room=${codeOf(ann)}`), 'Ben', {
      tolerate,
    });
    const notice = (text) => phone.getByRole('alert').filter({ hasText: text });

    execFileSync('prlimit', ['--pid', String(server.pid), '--fsize=100:']);
    ann.send({ type: 'lock', locked: true });
    await notice(/can't save the game.*paused/).waitFor();
    await server.stop('SIGKILL');
    await notice(/has stopped.*The room is saved/).waitFor();
    await cli(...flags);
    await phone.getByRole('alert').waitFor({ state: 'detached' });
    await button(phone, 'Ready').tap();
    await expect
      .poll(() => ann.state.getState().room, { timeout: 30_000 })
      .toMatchObject({ locked: false, people: [{ name: 'Ann' }, { name: 'Ben', ready: true }] });
  },
);

/** Getting in: the command line's real output, the lobby's QR code, and a real HTTPS proxy, all on loopback. */
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import jsQR from 'jsqr';
import { afterAll, beforeAll, expect, inject, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '../../src/net/limits';
import { freePort, processesForTests } from '../online/processes';
import { readTerminalQr } from '../online/qr';
import { launchChromium } from './launch';
import { button, violations } from './page';

const NAME = 'dice.example.org';
const { cli, launch } = processesForTests();
const hasCaddy = spawnSync('caddy', ['version']).status === 0;

let browser;
beforeAll(async () => {
  browser = await launchChromium([`--host-resolver-rules=MAP ${NAME} 127.0.0.1`, '--no-proxy-server']);
});
afterAll(() => browser.close());

async function serve(...flags) {
  const server = await cli('--site', inject('siteFolder'), ...flags);
  onTestFinished(() => server.stop('SIGKILL'));
  return server;
}

async function open(url, viewport = { width: 640, height: 420 }) {
  // No service worker can be installed through a proxy whose certificate the browser doesn't trust.
  const context = await browser.newContext({ viewport, serviceWorkers: 'block', ignoreHTTPSErrors: true });
  onTestFinished(() => context.close());
  context.setDefaultTimeout(60_000);
  await context.addInitScript(() =>
    localStorage.setItem('dumpster-dice/settings', '{"version":1,"quality":"low"}'),
  );
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

const linkOf = (page) => page.getByLabel("The room's link").inputValue();

async function giveName(page, name) {
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
  await page.getByRole('region', { name: 'Lobby' }).waitFor();
}

/** Reads it from a picture of the whole window. */
async function scan(page) {
  await page.getByRole('img', { name: 'QR code' }).waitFor();
  const picture = await loadImage(await page.screenshot());
  const canvas = createCanvas(picture.width, picture.height).getContext('2d');
  canvas.drawImage(picture, 0, 0);
  return jsQR(canvas.getImageData(0, 0, picture.width, picture.height).data, picture.width, picture.height)
    ?.data;
}

test('a private server offers the Wi-Fi button only to whoever has its key, and Share says what to do', async () => {
  const server = await serve('--port', '0');
  expect(server.output).toMatch(/The host key is (\w{4}-){3}\w{4}\./);
  const page = await open(server.url);
  const warning = page.getByText(/^Nobody else can open this link.*let phones join/);
  await button(page, 'Play together').click();
  await giveName(page, 'Ann');
  await button(page, 'Let phones on my Wi-Fi join').click();
  await page.getByLabel('Host key').fill('BCDF-2345');
  await page.keyboard.press('Enter');
  await page.getByText("That is not this server's key.").waitFor();
  expect(await button(page, 'QR code').count()).toBe(0);
  await button(page, 'Leave').click();
  await button(page, 'Free Roll').click();
  await button(page, 'Throw').click();
  await button(page, 'Share').click();
  await warning.waitFor();
});

test("a party's QR code is the same in the terminal and the lobby, and the host can change its address", async () => {
  const port = String(await freePort());
  const address = `http://${NAME}:${port}/`;
  const server = await serve('--party', '--host', '127.0.0.1', '--port', port, '--public-url', address);
  const link = readTerminalQr(server.output);
  expect(link).toMatch(new RegExp(`^${address}#room=\\w{8}$`));

  const ann = await open(server.url, { width: 1100, height: 620 });
  // It stands for a machine with two adapters, which a test can't count on.
  await ann.route('**/links', async (route) => {
    const { addresses } = await (await route.fetch()).json();
    const vpn = { url: 'http://10.8.0.2:2567/', kind: 'vpn', adapter: 'wg0' };
    await route.fulfill({ json: { addresses: [...addresses, vpn] } });
  });
  await button(ann, 'Play together').click();
  await giveName(ann, 'Ann');
  expect([await scan(ann), await linkOf(ann)]).toEqual([link, link]);
  expect(await violations(ann)).toEqual([]);

  // A chat app has escaped the "#".
  const ben = await open(link.replace('#', '%23'));
  await giveName(ben, 'Ben');
  await ann.getByRole('list', { name: 'Seats' }).getByText('Ben').waitFor();
  await button(ben, 'QR code').click();
  expect(await scan(ben)).toBe(link);

  await ann.getByLabel('try another address').selectOption('10.8.0.2 (wg0, VPN)');
  await ann.getByText('Only people on the same VPN').waitFor();
  expect(await scan(ann)).toBe(link.replace(address, 'http://10.8.0.2:2567/'));
  await ann.reload();
  await ann.getByText('Only people on the same VPN').waitFor();
});

/** Each gives a Caddyfile's sites, for the public port, the game's port and a spare one. */
const PROXIES = {
  // The Caddyfile in the manual, at a port of its own.
  Caddy: (outer, game) =>
    /```caddyfile\n([^`]*)/
      .exec(readFileSync('docs/hosting.md', 'utf8'))[1]
      .replace(NAME, `${NAME}:${outer}`)
      .replace('2567', game),
  // A far end that has the certificate, and a near end that passes on its headers.
  'a tunnel': (outer, game, near) => `
${NAME}:${outer} {
  reverse_proxy 127.0.0.1:${near}
}
http://:${near} {
  reverse_proxy 127.0.0.1:${game} {
    header_up Host localhost:${game}
    trusted_proxies 127.0.0.1
  }
}`,
};

test.for(Object.keys(PROXIES))(
  'behind %s, a friend joins by HTTPS and a chat app gets a picture',
  async (shape, { skip }) => {
    skip(!hasCaddy && process.env.CI !== 'true', 'caddy is not installed');
    const [outer, game, near] = [await freePort(), await freePort(), await freePort()];
    const folder = mkdtempSync(join(tmpdir(), 'dumpster-dice-caddy-'));
    const settings = [
      'admin off',
      'local_certs',
      'skip_install_trust',
      'auto_https disable_redirects',
      'default_bind 127.0.0.1',
    ];
    writeFileSync(
      join(folder, 'Caddyfile'),
      `{\n${settings.join('\n')}\n}\n${PROXIES[shape](outer, game, near)}`,
    );
    const env = { ...process.env, HOME: folder, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
    const caddy = await launch('caddy', ['run'], /certificate obtained/, { cwd: folder, env });
    onTestFinished(async () => {
      await caddy.stop('SIGKILL');
      rmSync(folder, { recursive: true });
    });
    const address = `https://${NAME}:${outer}/`;
    const server = await serve('--port', String(game), '--public-url', address, '--trust-proxy', 'loopback');

    /** Only Linux has every address from 127.0.0.2 up. */
    async function ask(path, localAddress) {
      const options = {
        host: '127.0.0.1',
        port: outer,
        servername: NAME,
        rejectUnauthorized: false,
        localAddress,
      };
      const [response] = await once(
        request({ ...options, path, headers: { host: `${NAME}:${outer}` } }).end(),
        'response',
      );
      return { status: response.statusCode, ...(await json(response)) };
    }
    expect(await vi.waitFor(() => ask('/links'), { timeout: 30_000 })).toEqual({
      status: 200,
      addresses: [{ url: address, kind: 'public' }],
    });

    // The plain table loads much faster than the 3D one.
    const ann = await open(`${server.url}?view=plain#room=`);
    await giveName(ann, 'Ann');
    await ann.getByText('Anyone on the internet can open this link.').waitFor();
    const link = await linkOf(ann);
    expect(link).toMatch(`${address}#room=`);
    const ben = await open(link.replace('#', '?view=plain#'));
    const socket = ben.waitForEvent('websocket');
    await giveName(ben, 'Ben');
    await ann.getByRole('list', { name: 'Seats' }).getByText('Ben').waitFor();
    expect((await socket).url()).toMatch(address.replace('https', 'wss'));

    const meta = (name) => ben.locator(`meta[property="og:${name}"]`).getAttribute('content');
    expect([await meta('title'), await meta('image')]).toEqual([
      expect.stringContaining('Dumpster Dice'),
      expect.stringContaining(`${address}assets/`),
    ]);
    const size = await ben.evaluate(
      async (src) => {
        const picture = Object.assign(new Image(), { src });
        await picture.decode();
        return [picture.width, picture.height].map(String);
      },
      await meta('image'),
    );
    expect(size).toEqual([await meta('image:width'), await meta('image:height')]);

    if (process.platform !== 'linux') return;
    for (const letter of 'BCDFGHJKMNPQ'.slice(0, LIMITS.wrongCodesPerMinute))
      await ask(`/rooms/${letter}CDF2345`, '127.0.0.2');
    const room = `/rooms/${link.slice(-8)}`;
    expect([(await ask(room, '127.0.0.2')).status, (await ask(room, '127.0.0.3')).status]).toEqual([
      429, 200,
    ]);
  },
);

/** Starts Firefox and WebKit, and gives each the same few commands. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { vi } from 'vitest';

const WINDOW = { width: 800, height: 500 };

const onPath = (program) =>
  spawnSync('sh', ['-c', `command -v ${program}`], { encoding: 'utf8' }).stdout?.trim();

/** Debian keeps it in a folder that is named for the processor. */
function findMiniBrowser() {
  const folders = existsSync('/usr/lib') ? readdirSync('/usr/lib') : [];
  return folders.map((folder) => join('/usr/lib', folder, 'webkit2gtk-4.1', 'MiniBrowser')).find(existsSync);
}

/** Without a GPU, neither engine has WebGL unless it has an X display. */
async function startDisplay(signal) {
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x800x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  signal.addEventListener('abort', () => server.kill());
  const [number] = await once(server.stdout, 'data');
  return { ...process.env, DISPLAY: `:${String(number).trim()}` };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function launchFirefox(signal) {
  const env = await startDisplay(signal);
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: onPath('firefox-esr') || onPath('firefox'),
    headless: false,
    env,
    defaultViewport: WINDOW,
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    run: (script, ...args) => page.evaluate(script, ...args),
    press: (key) => page.keyboard.press(key),
    click: ({ x, y }) => page.mouse.click(x, y),
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}

/** WebKitGTK speaks only W3C WebDriver, which is JSON over HTTP. */
async function launchWebKit(signal) {
  const env = await startDisplay(signal);
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], { env, stdio: 'ignore' });
  signal.addEventListener('abort', () => driver.kill());

  async function send(path, body, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  await vi.waitFor(() => send('/status'), { timeout: 30_000 });
  const options = { binary: findMiniBrowser(), args: ['--automation'] };
  const { sessionId } = await send('/session', {
    capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': options } },
  });
  const session = `/session/${sessionId}`;
  const act = (type, ...actions) => send(`${session}/actions`, { actions: [{ type, id: type, actions }] });
  return {
    goto: (url) => send(`${session}/url`, { url }),
    run: (script, ...args) =>
      send(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args }),
    press(key) {
      const value = { Enter: '\ue006', Escape: '\ue00c' }[key] ?? key;
      return act('key', { type: 'keyDown', value }, { type: 'keyUp', value });
    },
    click: ({ x, y }) =>
      act(
        'pointer',
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ),
    screenshot: async () => Buffer.from(await send(`${session}/screenshot`), 'base64'),
    close: () => send(session, undefined, 'DELETE'),
  };
}

/** `packages` are Debian's. The signal given to `launch` stops the processes that it started. */
export const ENGINES = [
  {
    name: 'Firefox',
    packages: 'firefox-esr and xvfb',
    isInstalled: Boolean(onPath('Xvfb') && (onPath('firefox-esr') || onPath('firefox'))),
    launch: launchFirefox,
  },
  {
    name: 'WebKit',
    packages: 'webkit2gtk-driver and xvfb',
    isInstalled: Boolean(onPath('Xvfb') && onPath('WebKitWebDriver') && findMiniBrowser()),
    launch: launchWebKit,
  },
];

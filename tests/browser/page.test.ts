import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { createServer } from 'vite';
import { expect, inject, onTestFinished, test } from 'vitest';
import { largestCatalogue, wordsIn } from './catalogues';
import { continued, drawnDice, plateOf, recordOf, setupOf, winsOf } from './dice';
import { button, savedRecord, startLastSetup, tableIsDrawn, useGame } from './page';

const open = useGame();
const HOT_SEAT = recordOf(setupOf('classic', 2, 0, { firstSeat: 0 }));
const framesDrawn = (page) => page.evaluate(() => window.drawnInfo().render.frame);

/** Waits until a whole second passes with no frame drawn. */
function comesToRest(page) {
  let last = -1;
  const still = async () => {
    const before = last;
    await page.evaluate(() => window.afterFrames(2));
    last = await framesDrawn(page);
    return last === before;
  };
  return expect.poll(still, { interval: 1000, timeout: 60_000 }).toBe(true);
}

test('a full Bin Battle table takes few draw calls, no React render a frame, and no frames at rest', async () => {
  const init = () => {
    window.commits = 0;
    window.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
      supportsFiber: true,
      inject: () => 1,
      onCommitFiberRoot: () => window.commits++,
    };
  };
  const throws = Array.from({ length: 60 }, (_, turn) => `${turn % 6}:${1 + (turn % 5)}`).join(' ');
  const record = recordOf(setupOf('bin-battle', 6, 0, { firstSeat: 0 }), throws);
  const page = await continued(open, record, {
    init,
    settings: { quality: 'high' },
    viewport: { width: 640, height: 400 },
  });
  await page.waitForFunction(() => window.drawnObject('can'));
  await comesToRest(page);
  const calls = await page.evaluate(() => window.drawnInfo().render.calls);
  console.log(`Draw calls for a full Bin Battle table: ${calls}`);
  expect(await drawnDice(page)).toHaveLength(120);
  expect(calls).toBeLessThanOrEqual(60);

  await page.evaluate(() => window.setTimeRate(0.001));
  await page.keyboard.press('Space');
  await page.evaluate(() => window.afterFrames(2));
  const [commits, frames] = [await page.evaluate(() => window.commits), await framesDrawn(page)];
  await page.evaluate(() => window.afterFrames(6));
  expect(commits).toBeGreaterThan(0);
  expect(await framesDrawn(page)).toBeGreaterThan(frames + 4);
  expect(await page.evaluate(() => window.commits)).toBe(commits);
});

test('memory is flat over 50 rematches, which are over 500 throws', async () => {
  const page = await open({
    settings: { lastSetup: setupOf('classic', 0, 2, { startingDice: 6 }), motion: 'reduced' },
    viewport: { width: 480, height: 320 },
  });
  const devtools = await page.context().newCDPSession(page);
  await startLastSetup(page);
  await tableIsDrawn(page);

  async function measureAfter(rematches) {
    await page.evaluate(async (count) => {
      window.setTimeRate(200);
      // A result stays on screen while the next match loads, and must not be counted again.
      let counted;
      for (let played = 0; played <= count; ) {
        await window.afterFrames(2);
        const rematch = document.querySelector('.result .primary');
        if (!rematch || rematch === counted) continue;
        counted = rematch;
        if (played++ < count) rematch.click();
      }
    }, rematches);
    await comesToRest(page);
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await devtools.send('Runtime.getHeapUsage');
    const { result: prototype } = await devtools.send('Runtime.evaluate', { expression: 'Object.prototype' });
    const { objects } = await devtools.send('Runtime.queryObjects', {
      prototypeObjectId: prototype.objectId,
      objectGroup: 'all',
    });
    const functionDeclaration =
      "function () { return this.filter((each) => Object.hasOwn(each, 'invInertiaWorld')).length; }";
    const { result: bodies } = await devtools.send('Runtime.callFunctionOn', {
      objectId: objects.objectId,
      functionDeclaration,
    });
    await devtools.send('Runtime.releaseObjectGroup', { objectGroup: 'all' });
    return {
      heap: usedSize,
      bodies: bodies.value,
      ...(await page.evaluate(() => window.drawnInfo().memory)),
    };
  }

  const before = await measureAfter(25);
  const after = await measureAfter(50);
  console.log('Before and after 50 rematches:', JSON.stringify(before), JSON.stringify(after));
  expect((await winsOf(page)).reduce((sum, wins) => sum + wins)).toBe(76);
  expect([after.geometries, after.textures]).toEqual([before.geometries, before.textures]);
  expect(before.bodies).toBeGreaterThan(0);
  // The last game's pile holds anything from none to all of its 12 dice.
  expect(after.bodies).toBeLessThanOrEqual(before.bodies + 12);
  expect(after.heap).toBeLessThan(before.heap * 1.05);
});

test('the canvas survives being resized to nothing and back, in mid-throw', async () => {
  const page = await continued(open, HOT_SEAT);
  await tableIsDrawn(page);
  await page.keyboard.press('Space');
  for (const display of ['none', '']) {
    await page.evaluate(
      (value) => document.getElementById('root').style.setProperty('display', value),
      display,
    );
    await page.evaluate(() => window.afterFrames(3));
  }
  await page.getByText(/Blue\W*'s throw/).waitFor();
  await comesToRest(page);
  expect(
    await page.evaluate(() => [document.querySelector('canvas').width, window.drawnInfo().render.calls > 8]),
  ).toEqual([800, true]);
});

test("the game's keys do nothing else, and browser shortcuts still work", async () => {
  const page = await continued(open, HOT_SEAT);
  await page.evaluate(() => {
    window.prevented = [];
    addEventListener(
      'keydown',
      ({ code, defaultPrevented }) => !/Control/.test(code) && window.prevented.push(defaultPrevented),
    );
  });
  await button(page, 'Mute').focus();
  for (const key of ['Control+Space', 'Control+KeyC', 'KeyC']) await page.keyboard.press(key);
  const muted = await button(page, 'Mute').getAttribute('aria-pressed');
  await page.keyboard.press('Space');
  expect(await page.evaluate(() => window.prevented)).toEqual([false, false, true, true]);
  expect(await button(page, 'Mute').getAttribute('aria-pressed')).toBe(muted);
  expect((await savedRecord(page)).moves).toHaveLength(1);
});

test("the development build, under React's StrictMode, draws and plays", async () => {
  const cacheDir = mkdtempSync(join(tmpdir(), 'dumpster-dice-dev-'));
  const server = await createServer({
    cacheDir,
    logLevel: 'error',
    server: { host: '127.0.0.1', port: 0, watch: null },
  });
  onTestFinished(async () => {
    await server.close();
    rmSync(cacheDir, { recursive: true, force: true });
  });
  await server.listen();
  const page = await continued(open, HOT_SEAT, { url: server.resolvedUrls.local[0] });
  await tableIsDrawn(page);
  await page.keyboard.press('Space');
  await page.getByText(/Blue\W*'s throw/).waitFor();
  await comesToRest(page);
  const { moves } = await savedRecord(page);
  expect([moves.length, await plateOf(page, 0).innerText()]).toEqual([1, expect.stringMatching(/19\s+dice/)]);
  expect((await drawnDice(page)).find(({ position }) => position.z < -4)?.face).toBe(moves[0].face);
});

test.for(['en', largestCatalogue('full').code])(
  'in %s, at most 700 kB, compressed, is downloaded before the first throw',
  async (locale) => {
    const page = await open({ locale, settings: { quality: 'high' }, viewport: { width: 500, height: 400 } });
    const say = wordsIn(locale);
    await button(page, say('Games')).click();
    await button(page.getByRole('dialog'), say('Classic')).click();
    await button(page, say('Start')).click();
    await tableIsDrawn(page);
    await button(page, say('Throw')).click();
    const urls = await page.evaluate(() =>
      performance.getEntriesByType('resource').map((entry) => entry.name),
    );
    const files = new Set(['index.html', ...urls.map((url) => url.replace(inject('site'), ''))]);
    const bytes = [...files].reduce(
      (sum, file) => sum + gzipSync(readFileSync(join(inject('siteFolder'), file))).length,
      0,
    );
    console.log(`Downloaded before the first throw, in ${locale}: ${(bytes / 1000).toFixed(1)} kB`);
    expect([...files].filter((file) => file.endsWith('.glb')).length).toBeGreaterThan(2);
    expect(bytes).toBeLessThanOrEqual(700_000);
  },
);

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { continued, drawnDice, exported, playToResult, recordOf, setupOf } from './dice';
import { button, noticesOf, openMore, savedRecord, startGame, tableIsDrawn, useGame } from './page';

const open = useGame();
const HOT_SEAT = setupOf('classic', 2, 0, { firstSeat: 0 });
const notice = (page) => noticesOf(page).first().innerText();

test.each([
  [
    'full',
    () => {
      Storage.prototype.setItem = () => {
        throw new DOMException('', 'QuotaExceededError');
      };
    },
  ],
  [
    'blocks',
    () => {
      const get = () => {
        throw new DOMException('', 'SecurityError');
      };
      for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
        Object.defineProperty(window, name, { get });
    },
  ],
])('when the browser says storage is %s, the game plays and says so', async (word, init) => {
  const page = await open({ init });
  await startGame(page);
  await button(page, 'Throw').click();
  expect(await notice(page)).toContain(word);
  const record = JSON.parse(await exported(page, () => button(page, 'Export the record').click()));
  expect(record.moves[0].type).toBe('roll-off');
});

test('damaged data is announced, and can be downloaded', async () => {
  const damaged = '{"format":"dumpster-d';
  const page = await open({ stored: { 'match/a': damaged } });
  expect(await notice(page)).toContain('damaged, or from a newer version');
  await openMore(page, 'Matches');
  await page.getByText('It is damaged or cut short').waitFor();
  expect(String(await exported(page, () => button(page, 'Download').click()))).toBe(damaged);
});

test('a lost WebGL context comes back with the game intact', async () => {
  const page = await continued(open, recordOf(HOT_SEAT, '0:1 1:1'));
  await tableIsDrawn(page);
  await page.evaluate(() => {
    window.loser = document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context');
    window.loser.loseContext();
  });
  expect(await notice(page)).toContain('your game is safe');
  await page.keyboard.press('Space');
  await page.evaluate(() => window.loser.restoreContext());
  await noticesOf(page).waitFor({ state: 'detached' });
  await page.waitForFunction(() => window.drawnInfo().render.calls > 0);
  expect([(await drawnDice(page)).length, (await savedRecord(page)).moves.length]).toEqual([40, 3]);
});

test('a fault in the scene leaves a way to play on, to export and to draw again', async () => {
  const page = await continued(open, recordOf(HOT_SEAT), { tolerate: /broken on purpose/ });
  await tableIsDrawn(page);
  await page.evaluate(() => {
    window.drawnObject('dice').onBeforeRender = () => {
      throw new Error('broken on purpose');
    };
  });
  for (let turn = 0; turn < 2; turn++) await button(page, 'Throw').click();
  expect(await notice(page)).toContain('Your game is safe');
  expect(
    JSON.parse(await exported(page, () => button(page, 'Export the record').click())).moves,
  ).toHaveLength(2);
  await button(page, 'Redraw the table').click();
  await page.waitForFunction(
    () => window.drawn.renderers.length === 2 && window.drawnInfo().render.frame > 0,
  );
  expect(await noticesOf(page).count()).toBe(0);
});

test('a finished match is listed, counted, exported, and replayed with pause, step and scrub', async () => {
  const page = await continued(
    open,
    recordOf({ ...HOT_SEAT, options: { firstSeat: 0, startingDice: 2 } }, '0:4 1:4'),
  );
  await playToResult(page);
  await page.reload();
  await openMore(page, 'Statistics');
  expect(await page.getByRole('listitem').filter({ hasText: 'Blue' }).innerText()).toMatch(
    /won 1 of 1[\s\S]*Dice thrown: 1/,
  );
  await page.keyboard.press('Escape');
  await openMore(page, 'Matches');
  expect(JSON.parse(await exported(page, () => button(page, 'Export').click())).moves).toHaveLength(3);
  await button(page, 'Replay').click();
  await button(page, 'Pause').click();
  await page.getByRole('slider', { name: 'Move' }).fill('0');
  await button(page, 'Forward one move').click();
  await page
    .getByText(/Red\W* puts a 4 on the lid/)
    .first()
    .waitFor();
  await page.getByText('Move 1 of 3').waitFor();
  await button(page, 'Play').click();
  await page.locator('.table-message', { hasText: /Blue\W* wins/ }).waitFor();
});

test('a record is imported by picker or by drop, and a bad one is refused', async () => {
  const page = await open();
  const text = readFileSync('tests/samples/record-v1/plain.json', 'utf8');
  const pick = (content) =>
    page.locator('[type=file]').setInputFiles({ name: 'game.json', mimeType: 'text/plain', buffer: content });
  await openMore(page, 'Matches');
  await pick(Buffer.from(text.replace(/"face": *3/, '"face": 7')));
  await page.getByText(/game\.json.* was not imported/).waitFor();
  await pick(Buffer.from(`\ufeff${text}`, 'utf16le'));
  await page
    .getByText(/Red\W* puts a 3 on the lid/)
    .first()
    .waitFor();
  await button(page, 'Close the replay').click();
  const drop = (dropped) =>
    page.evaluate((content) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], 'dropped.json'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    }, dropped);
  await drop(text);
  await button(page, 'Close the replay').click();
  await expect.poll(() => page.getByText(/· imported/).count(), { timeout: 20_000 }).toBe(1);
  await drop('Dear Sam');
  await page
    .getByRole('dialog')
    .getByText(/dropped\.json.* was not imported/)
    .waitFor();

  await button(page, 'Delete').dblclick();
  await button(page, 'Undo').click();
  await button(page, 'Replay').waitFor();
  await page.reload();
  await openMore(page, 'Statistics');
  await page.getByText('Imported matches are not counted').waitFor();
});

test('both volumes and mute are kept', async () => {
  const page = await open();
  await button(page, 'Mute').click();
  await openMore(page, 'Settings');
  await page.getByRole('slider', { name: 'Effects volume' }).fill('0.25');
  await page.getByRole('slider', { name: 'Music volume' }).fill('0.9');
  await page.reload();
  expect(await button(page, 'Mute').getAttribute('aria-pressed')).toBe('true');
  await openMore(page, 'Settings');
  expect(await page.getByRole('slider', { name: 'Effects volume' }).inputValue()).toBe('0.25');
  expect(await page.getByRole('slider', { name: 'Music volume' }).inputValue()).toBe('0.9');
});

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GAME_IDS } from '../../src/games/definitions';
import { finishedGame } from '../match/matches';
import { continued, drawnDice, exported, playToResult, recordOf, setupOf } from './dice';
import { button, savedRecord, tableIsDrawn, useGame } from './page';

const open = useGame();
const HOT_SEAT = setupOf('classic', 2, 0, { firstSeat: 0 });
const notice = (page) => page.getByRole('alert').first().innerText();

test.each(GAME_IDS)('after a reload, Continue brings back the same game of %s', async (game) => {
  const { record } = await finishedGame(game);
  const seats = record.seats.map((seat, index) => ({ ...seat, bot: index === 0 ? undefined : seat.bot }));
  const page = await continued(open, { ...record, seats, moves: record.moves.slice(0, 9) });
  await page.keyboard.press('Space');
  await page.reload();
  const before = await savedRecord(page);
  expect(before.moves.slice(0, 9)).toEqual(JSON.parse(JSON.stringify(record.moves.slice(0, 9))));
  await button(page, 'Continue').click();
  await button(page, 'Menu').waitFor();
  const after = await savedRecord(page);
  expect({ ...after, moves: after.moves.slice(0, before.moves.length), savedAt: 0 }).toEqual({
    ...before,
    savedAt: 0,
  });
});

test('Continue takes a match as it is now, not as it was when the menu opened', async () => {
  const first = await continued(open, recordOf(HOT_SEAT));
  const second = await first.context().newPage();
  await second.goto(first.url());
  await button(second, 'Continue').waitFor();
  for (let turn = 0; turn < 2; turn++) await button(first, 'Throw').click();
  await first.close();
  await button(second, 'Continue').click();
  await button(second, 'Menu').waitFor();
  expect((await savedRecord(second)).moves).toHaveLength(2);
});

test('two tabs that continue one game each keep their own', async () => {
  const first = await continued(open, recordOf(HOT_SEAT, '0:1'));
  const second = await first.context().newPage();
  await second.goto(first.url());
  await button(second, 'Continue').click();
  for (const page of [second, first, second]) await button(page, 'Throw').click();
  const lengths = await Promise.all(
    [first, second].map(async (page) => (await savedRecord(page)).moves.length),
  );
  expect(lengths).toEqual([2, 3]);
});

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
  await button(page, 'Play').click();
  await button(page, 'Throw').click();
  expect(await notice(page)).toContain(word);
  const record = JSON.parse(await exported(page, () => button(page, 'Export the record').click()));
  expect(record.moves[0].type).toBe('roll-off');
});

test('damaged data, and data from a newer version, is kept and can be downloaded', async () => {
  const stored = {
    'match/a': '{"format":"dumpster-d',
    'match/b': JSON.stringify({ ...recordOf(HOT_SEAT), version: 9 }),
    settings: '{"version":9}',
  };
  const page = await open({ stored });
  expect(await notice(page)).toContain('damaged, or from a newer version');
  await button(page, 'Matches').click();
  await page.getByText('newer version (9)').waitFor();
  const texts = [];
  for (const each of await button(page, 'Download').all())
    texts.push(String(await exported(page, () => each.click())));
  expect(texts.sort()).toEqual(Object.values(stored).sort());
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
  await page.getByRole('alert').waitFor({ state: 'detached' });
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
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('a finished match is listed, counted, exported, and replayed with pause, step and scrub', async () => {
  const page = await continued(
    open,
    recordOf({ ...HOT_SEAT, options: { firstSeat: 0, startingDice: 2 } }, '0:4 1:4'),
  );
  await playToResult(page);
  await page.reload();
  await button(page, 'Statistics').click();
  expect(await page.getByRole('listitem').filter({ hasText: 'Blue' }).innerText()).toMatch(
    /won 1 of 1[\s\S]*Dice thrown: 1/,
  );
  await page.keyboard.press('Escape');
  await button(page, 'Matches').click();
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
  await page.getByText('Game over').waitFor();
});

test('a record is imported by picker or by drop, and a bad one is refused with its cause', async () => {
  const page = await open();
  const text = readFileSync('tests/samples/record-v1/plain.json', 'utf8');
  const pick = (content) =>
    page.locator('[type=file]').setInputFiles({ name: 'game.json', mimeType: 'text/plain', buffer: content });
  await button(page, 'Matches').click();
  await pick(Buffer.from(text.replace(/"face": *3/, '"face": 7')));
  await page.getByText(/Move 0: "face" must be a whole number from 1 to 6, not 7/).waitFor();
  await pick(Buffer.from(`\ufeff${text}`, 'utf16le'));
  await page
    .getByText(/Red\W* puts a 3 on the lid/)
    .first()
    .waitFor();
  await button(page, 'Close the replay').click();
  await page.evaluate((content) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([content], 'dropped.json'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, text);
  await button(page, 'Close the replay').click();
  await expect.poll(() => page.getByText(/· imported/).count(), { timeout: 20_000 }).toBe(2);
});

test('volume and mute are kept', async () => {
  const page = await open();
  await button(page, 'Mute').click();
  await button(page, 'Settings').click();
  await page.getByRole('slider', { name: 'Volume' }).fill('0.25');
  await page.reload();
  expect(await button(page, 'Mute').getAttribute('aria-pressed')).toBe('true');
  await button(page, 'Settings').click();
  expect(await page.getByRole('slider', { name: 'Volume' }).inputValue()).toBe('0.25');
});

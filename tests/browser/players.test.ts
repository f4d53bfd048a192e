import { readFileSync } from 'node:fs';
import { expect, inject, test } from 'vitest';
import { LADDER, rivalMatch } from '../../src/games/dice/challenges/ladder';
import { speedRound } from '../../src/games/dice/challenges/speed-round';
import { runUntilBlocked } from '../../src/match/host';
import { hostFor } from '../match/matches';
import { exported, plateOf, playToResult, recordOf, resultOf, setupOf } from './dice';
import { button, openMore, openSetup, savedRecord, skipWarmUp, useGame, violations } from './page';

const open = useGame();
const ANN = { name: 'Ann', colour: 'pink', player: 'ann' };
const players = readFileSync('tests/samples/players-v1.json', 'utf8');
const dialogText = (page) => page.getByRole('dialog').innerText();

/** Opens the result of a match that a quick bot has played in Ann's seat. */
async function resultAfter(setup) {
  const host = await hostFor(
    setup.game,
    setup.seats.map(({ bot }) => bot ?? 'honest:500'),
    { options: setup.options },
  );
  runUntilBlocked(host, 0);
  const record = { ...host.record, seats: setup.seats, open: true };
  const stored = { 'match/saved': JSON.stringify(record), players: players.replace('"finish":"pearl",', '') };
  const page = await open({ stored });
  await button(page, 'Continue').click();
  await resultOf(page).waitFor();
  return page;
}

async function deleteTheMatch(page) {
  await openMore(page, 'Matches');
  await button(page, 'Delete').click();
  await page.getByText('Deleted.').waitFor();
  await page.keyboard.press('Escape');
}

test('old matches get players, whose score survives a new colour and a reload, and a backup moves them', async () => {
  const setup = setupOf('classic', 2, 0, { startingDice: 1, firstSeat: 0 });
  for (const seat of setup.seats) seat.name = 'Sam';
  const stored = { 'match/old': JSON.stringify(recordOf(setup, '0:3')) };
  const page = await open({ stored, settings: { lastSetup: setup } });
  for (const wins of [1, 2]) {
    await openSetup(page, 'classic');
    await button(page, 'Options').click();
    await page.getByLabel('Seat 2 colour').selectOption(wins === 1 ? 'green' : 'white');
    await button(page, 'Start').click();
    await playToResult(page);
    expect(await resultOf(page).innerText()).toMatch(
      new RegExp(`Sam 2\\W* wins!.*Sam 2\\s+${wins} win.*Sam\\s+0 wins`, 's'),
    );
    await button(page, 'Main menu').click();
    await page.reload();
  }
  await button(page, "Who's playing").click();
  const file = await exported(page, () => button(page, 'Back up everything').click());
  expect(await violations(page)).toEqual([]);

  const other = await open();
  await button(other, "Who's playing").click();
  await button(other, 'Restore a backup').waitFor();
  await other
    .locator('[type=file]')
    .setInputFiles({ name: 'backup.jsonl', mimeType: 'text/plain', buffer: file });
  await other.getByText('Restored: 2 players and 3 matches added.').waitFor();
  await other.keyboard.press('Escape');
  await openMore(other, 'Statistics');
  await other.getByText('won 3 of 3').waitFor();
  expect(await dialogText(other)).toMatch(/Sam\s.*won 0 of 3.*Sam 2.*won 3 of 3/s);
});

test('beating a rival earns its finish and the next rival, and deleting the match loses neither', async () => {
  const page = await resultAfter(rivalMatch(ANN, LADDER[0]));
  expect(await resultOf(page).innerText()).toMatch(/Back to my ledge.*earned the Pearl finish/s);
  await button(page, 'Use Pearl dice').click();
  await button(page, 'Main menu').click();
  await deleteTheMatch(page);
  await openMore(page, 'Alley Ladder');
  await page.getByText('has beaten 1 of 8').waitFor();
  expect(await violations(page)).toEqual([]);
  await button(page, 'Play Biscuit').click();
  await skipWarmUp(page);
  await page.getByRole('region', { name: 'Rival' }).waitFor();
  expect((await savedRecord(page)).seats).toMatchObject([{ player: 'ann', finish: 'pearl' }, { bot: 'dog' }]);
  expect(await page.locator('.race-keys').innerText()).toMatch(/DUMP\s+Q/);
});

test('a speed round sets a best that outlives its match, and leads to a race against a ghost', async () => {
  const page = await resultAfter(speedRound(ANN, 'scramble'));
  expect(await resultOf(page).innerText()).toContain('New best!');
  await button(page, 'Details').click();
  const [, points] = /Most points: ([\d,]+)/.exec(await dialogText(page));
  await page.reload();
  await deleteTheMatch(page);
  await openMore(page, 'Your bests');
  await page.getByRole('img', { name: /^Time to play a die.*\d ms$/ }).waitFor();
  expect(await dialogText(page)).toMatch(new RegExp(`Most points\\s+${points}.*Rounds played\\s+1\\b`, 's'));
  expect(await violations(page)).toEqual([]);
  await button(page, 'Race your ghost').click();
  await skipWarmUp(page);
  expect(await plateOf(page, 1).innerText()).toContain('Ghost');
});

test('keys that are chosen before a name go to that name, and a deleted player comes back', async () => {
  const page = await open({ stored: { players }, settings: { lastSetup: speedRound(ANN, 'scramble') } });
  await openSetup(page, 'dump-and-dash');
  await button(page, 'Options').click();
  await page.getByLabel('Seat 2 player').selectOption('New player');
  await button(page, 'Keys and gamepads').click();
  await button(page, /^(?!Ann).*'s DUMP key/).click();
  await page.keyboard.press('KeyT');
  await page.keyboard.press('Escape');
  await page.getByLabel('Seat 2 name').fill('Cy');
  await button(page, 'Start').click();
  await button(page, 'Menu').waitFor();
  const { all } = await page.evaluate(() => JSON.parse(localStorage.getItem('dumpster-dice/players')));
  expect(all).toMatchObject([{ name: 'Ann' }, { name: 'Sam' }, { name: 'Cy', keys: { dump: 'KeyT' } }]);

  await page.reload();
  await button(page, "Who's playing").click();
  await button(page, 'Delete Ann').click();
  await button(page, /^Delete$/).click();
  await page.reload();
  await button(page, "Who's playing.*Sam").click();
  await page.getByText('Deleted players').click();
  expect(await violations(page)).toEqual([]);
  await button(page, 'Bring back').click();
  await button(page, 'Playing Ann').waitFor();
});

test('the three databases of 1.1.0 become one, with the matches from a phone in their order', async () => {
  const page = await open({
    // An address of the site that runs no game. The browser asks it for a favicon that it doesn't have.
    url: `${inject('site')}icon-192.png`,
    tolerate: /404/,
    stored: { players, 'online/inbox': 'yes' },
  });
  const inbox = JSON.parse(readFileSync('tests/samples/inbox-v1.json', 'utf8'));
  const archived = readFileSync('tests/samples/record-v1/dino-dump.json', 'utf8');
  const databases = [
    ['dumpster-dice', 'matches', [['match/old', archived]]],
    ['dumpster-dice-summaries', 'summaries', [['2 0 0 dino-dump match/old', { key: 'match/old' }]]],
    ['dumpster-dice-inbox', 'matches', inbox.map((match) => [match.id, match])],
  ];
  for (const database of databases) {
    await page.evaluate(async ([name, store, entries]) => {
      const request = indexedDB.open(name);
      request.onupgradeneeded = () => {
        const created = request.result.createObjectStore(store);
        for (const [key, value] of entries) created.put(value, key);
      };
      await new Promise((resolve) => request.addEventListener('success', resolve));
      request.result.close();
    }, database);
  }
  await page.goto(inject('site'));
  const names = () => page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name));
  await expect.poll(names, { timeout: 30_000 }).toEqual(['dumpster-dice']);
  await openMore(page, 'Matches');
  await page.getByText(/^Dino Dump: /).waitFor();
  // Ann won the tenth match, and lost the eighth and the ninth.
  const rows = await page.getByText(/^Classic: /).allInnerTexts();
  expect(rows.map((row) => row.includes('Ann'))).toEqual([true, false, false]);
});

test("a finish is chosen from turning dice, and the ladder shows each rival's prize", async () => {
  /** How many different pictures the dice have. An empty canvas counts as none. */
  const pictures = (page) => () =>
    page.locator('.turning-die').evaluateAll((canvases) => {
      const isDrawn = (canvas) => canvas.getContext('2d').getImageData(72, 72, 1, 1).data[3] === 255;
      return new Set(canvases.filter(isDrawn).map((canvas) => canvas.toDataURL())).size;
    });
  const page = await open({ settings: { motion: 'reduced' }, draws: true });
  await openMore(page, 'Alley Ladder');
  await expect.poll(pictures(page), { timeout: 60_000 }).toBe(8);
  await page.keyboard.press('Escape');
  await openSetup(page, 'classic');
  await button(page, 'Options').click();
  await button(page, 'Seat 1 finish').click();
  await expect.poll(pictures(page), { timeout: 60_000 }).toBe(9);
  await page.getByRole('radio', { name: 'Metal' }).check();
  await button(page, 'Done').click();
  await button(page, 'Start').last().click();
  await page.locator('.match').waitFor();
  expect((await savedRecord(page)).seats[0].finish).toBe('metal');
});

import { readdirSync, readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { GAMES } from '../../src/games/definitions';
import { readRecord } from '../../src/match/read-record';
import { MAX_MOVES, newRecord } from '../../src/match/record';
import { summarise } from '../../src/storage/match-summary';
import { statisticsOf } from '../../src/storage/statistics';
import { moveOf } from '../dice/play';
import { finishedGame, seatsFor } from '../match/matches';
import { browser } from './browser';

function classic(words, startingDice = 1) {
  const setup = { game: 'classic', seats: seatsFor([null, 'easy']), options: { firstSeat: 0, startingDice } };
  return { ...newRecord(setup), moves: words.split(' ').map(moveOf) };
}

test('what a release archived is summarised once, and left as it was', async () => {
  const { tab, archive, archived } = browser();
  const folder = 'tests/samples/record-v1';
  for (const name of readdirSync(folder))
    archived.set(`match/${name}`, readFileSync(`${folder}/${name}`, 'utf8'));
  const before = new Map(archived);
  const first = await tab().matches.all();
  expect([first.matches.length, first.unreadable]).toEqual([before.size, []]);

  const reads = vi.spyOn(archive, 'get');
  const second = await tab().matches.all();
  expect([second, reads.mock.calls, archived]).toEqual([first, [], before]);
});

test('a page of the list reads only its own summaries, newest first', async () => {
  const { tab, summaries } = browser();
  const keys = [];
  for (const face of [1, 2, 3, 4, 5]) keys.unshift(await tab().matches.add(classic(`0:${face}`), false));
  await tab().matches.all();
  const reads = vi.spyOn(summaries, 'getMany');
  const page = await tab().matches.newest(2);
  expect([page.matches.map(({ key }) => key), page.hasMore]).toEqual([keys.slice(0, 2), true]);
  expect(reads.mock.calls.flat(2)).toHaveLength(2);
  expect((await tab().matches.newest(5)).hasMore).toBe(false);
});

test('a summary follows a match as it is played and archived, and goes when the match does', async () => {
  const { tab, summarised } = browser();
  const { matches } = tab();
  const slot = matches.openSlot();
  const listed = async () => (await matches.all()).matches;
  slot.save(classic('0:1', 2));
  expect(await listed()).toMatchObject([{ open: true, outcome: null }]);
  const ended = classic('0:1 1:1 0:2', 2);
  slot.save(ended);
  expect(await listed()).toMatchObject([{ open: true, outcome: { winners: [1] } }]);
  await slot.close(ended);
  expect(await listed()).toMatchObject([{ open: false }]);
  await matches.remove(slot.key);
  expect([await listed(), summarised.size]).toEqual([[], 0]);
});

test.each([null, 'junk', { version: 0, length: null, summary: { game: 'classic' } }])(
  'a summary of %j is made again',
  async (stale) => {
    const { tab, summarised } = browser();
    const key = await tab().matches.add(classic('0:1'), false);
    await tab().matches.all();
    expect(summarised.size).toBe(1);
    summarised.set([...summarised.keys()][0], stale);
    expect((await tab().matches.all()).matches).toMatchObject([{ key, outcome: { winners: [1] } }]);
  },
);

test.each(['classic', 'dump-and-dash', 'dino-dump'])(
  'a match of %s is counted once, however it arrives',
  async (game) => {
    const { record } = await finishedGame(game);
    const file = (await readRecord(GAMES, Buffer.from(JSON.stringify(record)))).record;
    const arrivals = {
      played: (matches) => matches.openSlot().close(record),
      online: (matches) => Promise.all([matches.add(record, false), matches.add(record, false)]),
      imported: (matches) => matches.add(file, true),
    };
    for (const order of ['played imported', 'imported imported online', 'online imported online']) {
      const { matches } = browser().tab();
      for (const way of order.split(' ')) await arrivals[way](matches);
      const saved = (await matches.all()).matches;
      expect([saved.length, statisticsOf(saved, [])[0].games[game].played]).toEqual([1, 1]);
    }
  },
);

test('Undo puts back exactly what was deleted, wherever it was', async () => {
  const { tab, items, archived } = browser({
    'match/open': JSON.stringify(classic('0:1', 5)),
    'match/bad': '{',
  });
  const { matches } = tab();
  const keys = ['match/open', 'match/bad', await matches.add(classic('0:2'), false)];
  const before = [new Map(items), new Map(archived)];
  const undos = await Promise.all(keys.map(matches.remove));
  expect(await matches.all()).toEqual({ matches: [], unreadable: [] });
  for (const undo of undos) await undo();
  expect([items, archived]).toEqual(before);
});

test('a match with no result is marked when it reaches the limit on moves', () => {
  const withMoves = (count) => {
    const record = { ...classic('0:1'), moves: new Array(count).fill(0) };
    return summarise({ outcome: null, checked: { record, logic: {} } }).atMoveLimit;
  };
  expect([MAX_MOVES - 1, MAX_MOVES].map(withMoves)).toEqual([false, true]);
});

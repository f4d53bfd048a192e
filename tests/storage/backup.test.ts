import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { mergeProgress, PROGRESS } from '../../src/games/dice/challenges/progress';
import { makeBackup, restoreBackup } from '../../src/storage/backup';
import { EVENING_SCORE } from '../../src/storage/evening-score';
import { statisticsOf } from '../../src/storage/statistics';
import { browser } from './browser';

const sample = (name) => readFileSync(`tests/samples/${name}`, 'utf8');
const BACKUP = sample('backup-v1.jsonl');

function everything(stored) {
  const tab = browser(stored).tab();
  return { ...tab, progress: tab.open(PROGRESS), mergeProgress, score: tab.open(EVENING_SCORE) };
}

const restore = (text, into) => restoreBackup(new Blob([text]), into);

/** What a player would see. */
async function shown({ settings, players, progress, score, matches }) {
  const { all, main } = players.store.getState();
  const list = await matches.all();
  const { quality: _, lastSetup, stickers, ...preferences } = settings.store.getState();
  return {
    preferences,
    lastGame: lastSetup?.game,
    stickers: stickers.map(({ name, since }) => [name, since]),
    players: all.map(({ migratedName: _, ...player }) => player),
    main,
    progress: progress.store.getState(),
    score: score.store.getState(),
    matches: list.matches.map(({ fingerprint, savedAt, open, imported }) => [
      fingerprint,
      savedAt,
      open,
      imported,
    ]),
    toContinue: (await matches.recent()).matches.filter(({ open }) => open).length,
    unreadable: list.unreadable.map(({ text }) => text),
    statistics: statisticsOf(list.matches, all),
  };
}

test('everything comes back in another browser, and a second restore adds nothing', async () => {
  const old = JSON.parse(sample('record-v1/plain.json'));
  const home = everything({
    settings: sample('settings-v1-trick-bests.json'),
    players: sample('players-v1.json'),
    progress: sample('progress-v1.json'),
    score: sample('score-v1.json'),
    'match/open': JSON.stringify({ ...old, seats: [{ name: 'Ann' }, { name: 'Nobody' }], savedAt: 5 }),
    'match/damaged': '{"format":\n',
    'match/newer': JSON.stringify({ ...old, version: 99 }),
  });
  await home.matches.addTexts([sample('result-v1.json'), sample('record-v2/dump-and-dash.json')]);
  const file = (await makeBackup(home)).join('');

  const away = everything();
  expect(await restore(file, away)).toEqual({ ok: true, players: 2, matches: 3, lost: 0 });
  expect(await restore(file, away)).toEqual({ ok: true, players: 0, matches: 0, lost: 0 });
  const [here, there] = [await shown(home), await shown(away)];
  expect({ ...there, unreadable: there.unreadable.toSorted() }).toEqual({
    ...here,
    unreadable: here.unreadable.toSorted(),
  });
  expect(there.statistics[0]).toMatchObject({ player: 'ann' });
});

test('a restore keeps what is here, and joins progress', async () => {
  const round = { at: 7, style: 'scramble', points: 9, bestStreak: 1, medianMs: null, clean: 1, fumbled: 0 };
  const here = everything({ players: sample('players-v1.json') });
  here.players.update('ann', { name: 'Annie' });
  here.players.add({ name: 'Cy', colour: 'blue' });
  here.progress.change({
    players: { ann: { beaten: ['fox'], finishes: ['ember'], rounds: [round], recentMs: [] } },
  });
  await restore(BACKUP, here);
  const { players, progress } = await shown(here);
  expect(players.map(({ name }) => name)).toEqual(['Annie', 'Sam', 'Cy']);
  expect(progress.players.ann).toMatchObject({
    beaten: ['fox', 'pigeon'],
    rounds: [round, { points: 2140 }],
  });
});

test('a match that went on after a backup is kept once, at its later stage', async () => {
  const record = JSON.parse(sample('record-v2/dump-and-dash.json'));
  const atMove = (count) =>
    everything({ 'match/a': JSON.stringify({ ...record, moves: record.moves.slice(0, count) }) });
  for (const [here, there] of [
    [9, 4],
    [4, 9],
    [4, Infinity],
    [Infinity, 4],
  ]) {
    const into = atMove(here);
    await restore((await makeBackup(atMove(there))).join(''), into);
    const moves = Math.min(Math.max(here, there), record.moves.length);
    expect((await into.matches.all()).matches).toMatchObject([{ moves }]);
  }
});

test.each([
  ['as it was saved', BACKUP],
  ['with Windows line ends and a byte-order mark', `\ufeff${BACKUP.replaceAll('\n', '\r\n')}`],
  ['as UTF-16', Buffer.from(`\ufeff${BACKUP}`, 'utf16le')],
])('a version 1 backup opens whole %s', async (_, file) => {
  const into = everything();
  expect(await restore(file, into)).toEqual({ ok: true, players: 2, matches: 2, lost: 0 });
  const { version: _version, ...progress } = JSON.parse(sample('progress-v1.json'));
  expect(await shown(into)).toMatchObject({
    progress,
    main: 'ann',
    preferences: { volume: 0.35 },
    toContinue: 1,
  });
});

test('a file that is cut short gives what it still has, and says what it lost', async () => {
  expect(await restore(BACKUP.slice(0, -20), everything())).toEqual({
    ok: true,
    players: 2,
    matches: 1,
    lost: 1,
  });
});

test.each([
  [0, { players: 0, matches: 2, lost: 0, garbled: 'header' }],
  [1, { players: 2, matches: 1, lost: 1, garbled: 'matches' }],
])('a bad byte in line %i loses only that line, and spoils no other name', async (bad, result) => {
  const lines = BACKUP.replace(/"name":"Ann"|"seats":\[\{"name":"[^"]*"/g, (field) =>
    field.replace(/"[^"]*"$/, '"Zoë"'),
  ).split(/(?<=\n)/);
  const file = Buffer.concat(
    lines.map((line, index) => Buffer.from(line, index === bad ? 'latin1' : 'utf8')),
  );
  const into = everything();
  expect(await restore(file, into)).toEqual({ ok: true, ...result });
  const { matches, unreadable } = await into.matches.all();
  expect([new Set(matches.map(({ seats }) => seats[0].name)), unreadable]).toEqual([new Set(['Zoë']), []]);
});

test('a name that really holds a replacement character survives a backup', async () => {
  const [home, away] = [everything(), everything()];
  home.players.add({ name: 'Zo\ufffd', colour: 'red' });
  await restore((await makeBackup(home)).join(''), away);
  expect(away.players.main().name).toBe('Zo\ufffd');
});

test('a few stray lines are not stored', async () => {
  const into = everything();
  expect(await restore(`${BACKUP}1\n[]\nnull\n`, into)).toMatchObject({ matches: 2, lost: 0 });
  expect((await into.matches.all()).unreadable).toEqual([]);
});

test.each([
  ['not-a-backup', ''],
  ['not-a-backup', sample('record-v1/plain.json')],
  ['newer', BACKUP.replace('"version":1', '"version":2')],
  ['newer', BACKUP.replace('"progress":{"version":1', '"progress":{"version":2')],
  ['junk', BACKUP + '1\n'.repeat(50_000)],
  ['junk', BACKUP + Array.from({ length: 500 }, (_, n) => `{"n":${n}}\n"${n}"\n`).join('')],
  ['too-large', BACKUP + '{"format":"dumpster-dice/record","seats":[]}\n'.repeat(100_000)],
  ['damaged', BACKUP.slice(0, 300)],
  ['damaged', BACKUP.replace('"beaten":[', '"beaten":[7,')],
])('a file that is %s changes nothing', async (code, file) => {
  const into = everything();
  const before = await shown(into);
  expect(await restore(file, into)).toEqual({ ok: false, code });
  expect(await shown(into)).toEqual(before);
});

test('a deleted player goes in a backup, and comes back from it with their progress', async () => {
  const home = everything({ players: sample('players-v1.json'), progress: sample('progress-v1.json') });
  home.players.setDeleted('ann', true);
  const away = everything();
  await restore((await makeBackup(home)).join(''), away);
  expect((await shown(away)).players.map(({ id }) => id)).toEqual(['sam']);
  away.players.setDeleted('ann', false);
  expect(await shown(away)).toMatchObject({
    players: [{ id: 'sam' }, { id: 'ann', finish: 'pearl' }],
    progress: { players: { ann: { beaten: ['pigeon'] } } },
  });
});

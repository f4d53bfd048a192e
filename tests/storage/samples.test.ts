/** What a release stored must open in every later one. These files are never regenerated, only added to. */

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SAVED_CUP } from '../../src/app/cup/saved-cup';
import { readLink } from '../../src/free-roll/world/link/throw-link';
import { GAMES } from '../../src/games/definitions';
import { PROGRESS } from '../../src/games/dice/challenges/progress';
import { readRecord } from '../../src/match/read-record';
import { RECORD_VERSION } from '../../src/match/record';
import { EVENING_SCORE } from '../../src/storage/evening-score';
import { PLAYERS } from '../../src/storage/players';
import { summariseResult } from '../../src/storage/saved-result';
import { SETTINGS } from '../../src/storage/settings';
import { parseStored } from '../../src/storage/stored-value';
import { facesIn } from '../free-roll/play';

const sample = (name) => readFileSync(`tests/samples/${name}`);

const RECORDS = [1, 2, 3].flatMap((version) =>
  Object.entries(JSON.parse(sample(`record-v${version}.expected.json`))).map((entry) => [version, ...entry]),
);

test.each(RECORDS)('a version %i save of %s opens whole', async (version, game, expected) => {
  const bytes = sample(`record-v${version}/${game}.json`);
  const { logic, state, record } = await readRecord(GAMES, bytes);
  const { savedAt: _, ...stored } = JSON.parse(bytes);
  expect(logic.stateAsJson(state)).toMatchObject(expected);
  expect(record).toMatchObject({ ...stored, version: RECORD_VERSION });
});

test('a version 1 record keeps its signal, and its sweep, whatever unknown fields it has', async () => {
  const stored = JSON.parse(sample('record-v1/plain.json'));
  const moves = [
    { type: 'volley', faces: [1, 2] },
    { type: 'sweep', seat: 0 },
  ];
  const text = JSON.stringify({ ...stored, game: 'dump-and-dash', options: { style: 'scramble' }, moves });
  const { record, state } = await readRecord(GAMES, Buffer.from(text));
  expect([record.options.style, state.dumped.length]).toEqual(['signal', 2]);
});

test.each(['settings-v1.json', 'settings-v1-trick-bests.json'])('the settings in %s open whole', (name) => {
  const { version: _, ...stored } = JSON.parse(sample(name));
  expect(parseStored(SETTINGS, String(sample(name)))).toMatchObject(stored);
});

test.each([PLAYERS, PROGRESS, EVENING_SCORE, SAVED_CUP])('version 1 of the $key opens whole', (format) => {
  const text = String(sample(`${format.key}-v1.json`));
  const { version: _, ...stored } = JSON.parse(text);
  expect(parseStored(format, text)).toEqual(stored);
});

test('a version 1 result opens whole', () => {
  const text = String(sample('result-v1.json'));
  const { game, seats, outcome, savedAt } = JSON.parse(text);
  expect(summariseResult(GAMES, '', text)).toMatchObject({ game, seats, outcome, savedAt });
});

test('settings from before the music have it no louder than their effects', () => {
  expect(parseStored(SETTINGS, String(sample('settings-v1.json')))).toMatchObject({
    volume: 0.35,
    musicVolume: 0.35,
  });
});

test.each([
  ['throw-link-v1.txt', { colours: ['red'], finish: 'metal' }, '64'],
  ['throw-link-v2.txt', { colours: ['pink', 'green'], finish: 'marble' }, '554'],
])('the throw in %s opens whole', async (name, look, faces) => {
  const { value } = await readLink(String(sample(name)).trim());
  expect(value).toMatchObject(look);
  expect(value.snapshots.length).toBeGreaterThan(30);
  expect(facesIn(value.snapshots.at(-1).records).join('')).toBe(faces);
});

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newRecord } from '../../src/match/record';
import { distinctNames, shortName } from '../../src/presentation/names';
import { controlsFor } from '../../src/storage/controls';
import { EVENING_SCORE, winsOf, withWins } from '../../src/storage/evening-score';
import { identifySeats } from '../../src/storage/players';
import { DEFAULT_SETTINGS } from '../../src/storage/settings';
import { statisticsOf } from '../../src/storage/statistics';
import { browser } from './browser';

const SAM = { name: 'Sam', colour: 'red' };
const OTHER_SAM = { name: 'Sam', colour: 'blue' };
const HOUR = 3_600_000;

/** The second seat wins. */
function finished(seats, face = 1) {
  const record = newRecord({ game: 'classic', seats, options: { firstSeat: 0, startingDice: 1 } });
  return { ...record, moves: [{ type: 'roll', seat: 0, face }] };
}

async function winsByPlayer({ matches, players }) {
  const { all } = players.store.getState();
  return statisticsOf((await matches.all()).matches, all).map(({ player, games }) => [
    all.find(({ id }) => id === player)?.name ?? player,
    games.classic,
  ]);
}

test('a newcomer gets one profile, which every tab shares', () => {
  const { tab } = browser();
  const [first, second] = [tab(), tab()];
  expect(first.players.main()).toMatchObject({ name: 'Red', colour: 'red' });
  expect(second.players.main().id).toBe(first.players.main().id);
});

test('a version 1 set-up becomes a profile with its aids, and its bot does not', () => {
  const { players, settings } = browser({
    settings: readFileSync('tests/samples/settings-v1.json', 'utf8'),
  }).tab();
  for (let time = 0; time < 2; time++) players.migrate([settings.store.getState().lastSetup.seats]);
  expect(players.store.getState().all).toMatchObject([
    { name: 'Pink', colour: 'pink', headStartMs: 200, oneKey: true },
  ]);
});

test('old matches follow their player through a new name, and two Sams stay apart', async () => {
  const tab = browser().tab();
  await tab.matches.add(finished([SAM, OTHER_SAM]), false);
  tab.players.migrate([[SAM, OTHER_SAM]]);
  const [sam] = tab.players.store.getState().all;
  tab.players.update(sam.id, { name: 'Samira', colour: 'pink' });
  const newSam = tab.players.add(SAM);
  await tab.matches.add(
    finished([
      { ...SAM, player: newSam.id },
      { name: 'Samira', colour: 'pink', player: sam.id },
    ]),
    false,
  );
  expect(await winsByPlayer(tab)).toEqual([
    ['Samira', { played: 2, won: 1 }],
    ['Sam 2', { played: 1, won: 1 }],
    ['Sam', { played: 1, won: 0 }],
  ]);
});

test('no two seats are one player, and a bot is the same player in any colour', () => {
  const rusty = { name: 'Rusty', colour: 'pink', bot: 'easy' };
  const ids = (seats) => identifySeats(seats, []).map(({ player }) => player);
  expect(
    new Set(ids([SAM, SAM, rusty, rusty, { ...SAM, name: 'Rusty' }, { ...SAM, name: 'Sam 2' }])).size,
  ).toBe(6);
  expect(ids([{ ...rusty, colour: 'blue' }])).toEqual(ids([rusty]));
});

test.each([
  ['Sam|Sam|sam ', 'Sam|Sam 2|sam 3'],
  ['Sam|Sam|Sam 2', 'Sam|Sam 3|Sam 2'],
  ['Bartholomew the First|Bartholomew the Second', 'Bartholomew the First|Bartholomew t… 2'],
  ['Zoë|Zoe\u0308|Zoe', 'Zoë|Zoe\u0308 2|Zoe'],
])('%s are shown as %s', (names, shown) => {
  expect(distinctNames(names.split('|')).join('|')).toBe(shown);
});

test('any names read differently in a sentence', () => {
  const name = fc.string({ unit: fc.constantFrom('a', ' ', '2', 'aaaaaaaaaaaaaaa'), maxLength: 4 });
  const property = fc.property(fc.array(name, { maxLength: 12 }), (names) => {
    expect(new Set(distinctNames(names).map((each) => shortName(each.trim()))).size).toBe(names.length);
  });
  fc.assert(property, { seed: 1 });
});

test("the evening's score survives a reload, and starts again the next evening", () => {
  const { tab } = browser();
  for (const [winners, at] of [
    [['ann'], HOUR],
    [['ann', 'bob'], 5 * HOUR],
    [['bob'], 10 * HOUR],
  ])
    tab()
      .open(EVENING_SCORE)
      .change((score) => withWins(score, winners, at));
  const score = tab().open(EVENING_SCORE).store.getState();
  expect(['ann', 'bob', 'constructor'].map((player) => winsOf(score, player, 11 * HOUR))).toEqual([2, 2, 0]);
  expect(winsOf(score, 'ann', 30 * HOUR)).toBe(0);
  expect(withWins(score, ['bob'], 30 * HOUR).wins).toEqual({ bob: 1 });
});

test("a player's keys follow them to any seat, and whoever had those keys gets others", () => {
  const ann = { id: 'ann', keys: { dump: 'KeyA', dash: 'KeyS', pad: 0 } };
  expect(controlsFor([{}, { player: 'ann' }, {}], [ann], DEFAULT_SETTINGS.controls)).toEqual([
    { dump: 'ArrowLeft', dash: 'ArrowRight', pad: 1 },
    ann.keys,
    DEFAULT_SETTINGS.controls[2],
  ]);
});

test('whatever keys people have chosen, no key or gamepad plays two seats', () => {
  const codes = DEFAULT_SETTINGS.controls
    .flatMap(({ dump, dash }) => [dump, dash])
    .concat('KeyQ', 'KeyZ', 'KeyU');
  const keys = fc
    .tuple(fc.shuffledSubarray(codes, { minLength: 2, maxLength: 2 }), fc.nat(5))
    .map(([[dump, dash], pad]) => ({ dump, dash, pad }));
  const property = fc.property(fc.array(fc.option(keys, { nil: undefined }), { maxLength: 6 }), (chosen) => {
    const profiles = chosen.map((each, id) => ({ id, keys: each }));
    const given = controlsFor(
      profiles.map(({ id }) => ({ player: id })),
      profiles,
      DEFAULT_SETTINGS.controls,
    );
    const used = given.flatMap(({ dump, dash, pad }) => [dump, dash, pad]).filter((each) => each !== null);
    expect(new Set(used).size).toBe(used.length);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a result with no record is listed and counted once', async () => {
  const tab = browser().tab();
  const result = {
    id: 'room 1',
    game: 'classic',
    seats: [SAM, OTHER_SAM],
    options: {},
    outcome: { winners: [0] },
  };
  for (const id of ['room 1', 'room 1', 'room 2']) await tab.matches.addOnline({ ...result, id }, null);
  expect((await tab.matches.all()).matches).toMatchObject([{ resultOnly: true }, { resultOnly: true }]);
  expect((await winsByPlayer(tab))[0]).toEqual(['name:Sam', { played: 2, won: 2 }]);
});

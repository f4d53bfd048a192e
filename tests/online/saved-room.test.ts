import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { RECORD_VERSION } from '../../src/match/record';
import { readJournal } from '../../src/server/store/journal';
import { migrateRoom } from '../../src/server/store/migrate';
import { play, playAll, stateOf } from './people';
import { virtualRoom } from './virtual';

const upgraded = (match) => ({ ...match, record: { ...match.record, version: RECORD_VERSION } });

/** A room in the middle of a match, as version 1.0.0 saved it in Redis. */
const SAMPLE = readFileSync(new URL('../samples/saved-room-v1.json', import.meta.url), 'utf8');
const TOKENS = [
  '16ddf7fa4aa186cbfde790f68a44f59e',
  'ea090e6d4debe5dc4dca18a5961df39f',
  '2fd48d8de0db4261c145564594bc6fc3',
];

test('a room saved by version 1 is restored whole, and its match plays to the end', async () => {
  const { party } = JSON.parse(SAMPLE);
  const room = virtualRoom({ saved: migrateRoom(structuredClone(party)) });
  expect(room.saved().match).toMatchObject(upgraded(party.sitting));
  expect(room.record().options.style).toBe('signal');

  const clients = [];
  for (const token of TOKENS) clients.push(await room.join('Anyone', { token }));
  const states = clients.map((client) => client.state.getState());
  const { lobby, sitting } = party;
  expect(states.map(({ you, match }) => [you, match.seats])).toEqual([
    [1, [0]],
    [2, [1]],
    [3, []],
  ]);
  expect(states[0].room).toMatchObject({
    code: party.code,
    game: lobby.game,
    options: lobby.options,
    seats: lobby.chairs,
    people: [{ name: 'Ann' }, { name: 'Ben' }, { name: 'Cat' }],
    players: sitting.players,
  });
  expect(states[0].match).toMatchObject({ number: 1, over: false, moves: sitting.record.moves.length });

  for (const client of clients) play(client, room.clock);
  await room.clock.pass(3_600_000, () => states[0].match.over);
  const { moves } = states[0].match.record();
  expect(moves.length).toBeGreaterThan(sitting.record.moves.length);
  expect(moves.slice(0, sitting.record.moves.length)).toEqual(sitting.record.moves);
});

/** A locked room in its second match, with a shared keyboard, a phone, a lapsed guest and a removed one. */
const SAMPLE_V3 = readFileSync(new URL('../samples/saved-room-v3.json', import.meta.url), 'utf8');
const TOKENS_V3 = {
  ann: '8eddfc0de6010ad2548abffd0a17db64',
  ben: '61f3aaa185641285b2efbb0975a16a8e',
  cat: '5f8c02bb1961880c66cd351fe6e6c83c',
};

test('a room saved by version 3 keeps its score, its lock, its aids and the match that it owes', async () => {
  const { party } = JSON.parse(SAMPLE_V3);
  const room = virtualRoom({ saved: migrateRoom(structuredClone(party)) });
  expect(room.saved()).toMatchObject({
    match: upgraded(party.sitting),
    owed: party.unsaved,
    lobby: { seats: party.lobby.chairs },
  });
  expect(room.saved().lobby.people.map(({ device }) => device)).toEqual(['3d', undefined, 'controller']);
  await expect(room.join('Fay')).rejects.toThrow('room-locked');
  await expect(room.join('Eve', { browser: 'eve' })).rejects.toThrow('was-dismissed');

  const ann = await room.join('Ann', { token: TOKENS_V3.ann, device: '3d' });
  const ben = await room.join('Ben', { token: TOKENS_V3.ben, device: 'controller' });
  const cat = await room.join('Cat', { token: TOKENS_V3.cat, device: 'controller' });
  expect([ann, ben, cat].map((client) => stateOf(client).match.seats)).toEqual([[0, 1], [2], []]);
  expect(stateOf(ben).room).toMatchObject({
    bigScreen: 1,
    people: [{ finish: 'wood' }, {}, { oneKey: true }, {}],
  });
  expect(stateOf(ben).match.score.getState()).toEqual([0, 0, 1]);
  expect(stateOf(cat).finished).toMatchObject([{ match: 1, ownSeats: [3] }]);

  for (const client of [ann, ben]) playAll(client, room.clock);
  await room.clock.pass(3_600_000, () => stateOf(ben).finished.length > 0);
  expect(stateOf(ben).finished).toMatchObject([{ match: 2, ownSeats: [2] }]);
});

const TOKENS_V4 = { ann: '8eddfc0de6010ad2548abffd0a17db64', ben: '61f3aaa185641285b2efbb0975a16a8e' };

test('a log saved by 2.0.0 keeps its people, its score and the match that it owes, and plays to the end', async () => {
  const lines = readFileSync(new URL('../samples/saved-room-v4.jsonl', import.meta.url), 'utf8')
    .trim()
    .split('\n');
  const room = virtualRoom({ saved: readJournal(lines) });
  const ann = await room.join('Anyone', { token: TOKENS_V4.ann, device: '3d' });
  const ben = await room.join('Anyone', { token: TOKENS_V4.ben, device: 'controller' });
  expect(stateOf(ben)).toMatchObject({
    room: { locked: true, people: [{ name: 'Ann' }, { name: 'Ben' }] },
    match: { number: 2, moves: 6, seats: [1] },
    finished: [{ match: 1 }],
  });
  expect([stateOf(ann).finished, stateOf(ben).match.score.getState()]).toEqual([[], [1, 0]]);
  for (const client of [ann, ben]) play(client, room.clock);
  await room.clock.pass(3_600_000, () => stateOf(ann).finished.length > 0);
  expect(stateOf(ann).finished).toMatchObject([{ match: 2 }]);
});

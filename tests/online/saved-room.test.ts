import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { play } from './people';
import { virtualRoom } from './virtual';

/** A room in the middle of a match, as version 1.0.0 saved it in Redis. */
const SAMPLE = readFileSync(new URL('../samples/saved-room-v1.json', import.meta.url), 'utf8');
const TOKENS = [
  '16ddf7fa4aa186cbfde790f68a44f59e',
  'ea090e6d4debe5dc4dca18a5961df39f',
  '2fd48d8de0db4261c145564594bc6fc3',
];

test('a room saved by version 1 is restored whole, and its match plays to the end', async () => {
  const { party } = JSON.parse(SAMPLE);
  const room = virtualRoom({ saved: structuredClone(party) });
  expect(JSON.parse(JSON.stringify(room.saved()))).toMatchObject(party);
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
    chairs: lobby.chairs,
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

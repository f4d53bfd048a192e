import { expect, test } from 'vitest';
import { GAME_IDS, GAMES } from '../../src/games/definitions';
import { readRecordValue } from '../../src/match/read-record';
import { throwDice } from '../../src/physics/throw';
import { fastClock, games, play, until } from './people';
import { serverForTests } from './sockets';

const clock = fastClock(25);
const NEVER = 1e9;

const server = serverForTests({
  deps: { clock },
  limits: { turnMs: NEVER, loadingMs: NEVER, roomsPerAddress: 100 },
});

async function roomFor(game, options) {
  const [ann, ben, cat] = await server.room('Ann', 'Ben', 'Cat');
  cat.send({ type: 'sit', seated: false });
  await until(ann, ({ room }) => room.people.length === 3 && room.seats.every(({ person }) => person !== 3));
  ann.send({ type: 'choose', game, options });
  return [ann, ben, cat];
}

test.each(GAME_IDS.filter((game) => !games[game].logic.hasSecrets))(
  'two players and a spectator see the same %s, tumble for tumble',
  async (game) => {
    // One game is long, so that its record outgrows the 8 KiB that Colyseus's encoder starts with.
    const clients = await roomFor(game, { startingDice: game === 'classic' ? 35 : 2 });
    const records = [];
    const onUpdate = (update, session) => update.type === 'move' && records.push(session.record());
    const players = clients.map((client, seed) =>
      play(client, clock, { seed, onUpdate: seed === 0 ? onUpdate : undefined }),
    );
    clients[0].send({ type: 'start' });
    const [end] = await Promise.all(players.map(({ done }) => done));

    const moves = players[0].moves();
    for (const other of players.slice(1)) expect(other.moves()).toEqual(moves);
    const recordAtEnd = records.at(-1);
    expect(records[0]).toBeNull();
    const replayed = await readRecordValue(GAMES, recordAtEnd);
    expect(replayed.state).toEqual(end.view);
    expect(recordAtEnd.moves).toHaveLength(moves.length);
    for (const [index, move] of recordAtEnd.moves.entries()) {
      if (move.throw) expect(moves[index].clip.faces).toEqual((move.faces ?? [move.face]).filter(Boolean));
    }
    expect(server.logged).toEqual([]);
  },
);

test('a page sends a gesture, and a face or a seat beside it changes nothing', async () => {
  const [ann, ben] = await roomFor('classic', { startingDice: 1 });
  const gesture = { x: 0.25, z: 0.5, heading: 0, strength: 0.75, curve: 0 };
  ann.send({ type: 'start' });
  await until(ben, ({ match }) => match);
  ben.send({ type: 'attend', match: 1 });
  ben.send({ type: 'throw', after: 0, gesture, seat: 0, faces: [1, 7], face: 7 });
  await until(ann, ({ status }) => status?.held === false);
  const players = [ann, ben].map((client) => play(client, clock));
  await players[0].done;
  const [rollOff] = ann.state.getState().match.record().moves;
  expect(rollOff.throw.gestures[1]).toMatchObject(gesture);
  expect(rollOff.faces).toEqual(throwDice(rollOff.throw).faces);
});

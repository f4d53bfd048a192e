/** Rooms play on two processes through random faults. `SOAK_SEED` and `SOAK_FAULTS` choose another or a longer run. */
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { seededRandom } from '../../src/physics/random';
import { fastClock, play } from './people';
import { enter, healthOf, PATIENTLY, redisForTests } from './redis-setup';
import { codeOf, realClock } from './sockets';

const GAMES = ['classic', 'dino-dump', 'dump-and-dash', 'classic'];

/** Each gets the processes in a random order, and `pause(least, most)`, which waits for a random time. */
const FAULTS = {
  async 'a process is killed'({ one }) {
    await one.stop('SIGKILL');
    await one.start();
  },
  async 'a process is stopped'({ one }) {
    expect(await one.stop('SIGTERM')).toBe(0);
    await one.start();
  },
  async 'both are killed'({ one, other }) {
    await Promise.all([one, other].map((each) => each.stop('SIGKILL').then(each.start)));
  },
  async 'a line to Redis is cut'({ one, pause }) {
    one.line.cut();
    await pause(100, 6000);
    one.line.mend();
  },
  async 'a line goes dead, and its process is killed'({ one, pause }) {
    one.line.mute();
    await pause(500, 6000);
    await one.stop('SIGKILL');
    one.line.mend();
    await one.start();
  },
  async 'a line is cut, and the other process is killed'({ one, other, pause }) {
    one.line.cut();
    await other.stop('SIGKILL');
    await pause(0, 3000);
    await other.start();
    one.line.mend();
  },
  async 'a process hangs'({ one, pause }) {
    one.signal('SIGSTOP');
    await pause(1000, 9000);
    one.signal('SIGCONT');
  },
  async 'Redis restarts empty'({ redis, pause }) {
    await redis.stop('SIGKILL');
    await pause(0, 4000);
    await redis.start();
  },
};

const SEED = Number(process.env.SOAK_SEED ?? 1);
const COUNT = Number(process.env.SOAK_FAULTS ?? Object.keys(FAULTS).length);

const startRedis = redisForTests();

/** Plays every match, and asks for the next. */
function keepPlaying(client, game, seed) {
  let playing = 0;
  client.state.subscribe(({ match }) => {
    if (!match || match.over || match.number <= playing) return;
    playing = match.number;
    play(client, game === 'dump-and-dash' ? realClock : fastClock(5), { seed, thinkMs: () => 500 });
  });
  // It is asked again and again, as a Ready that is sent just before a fault never arrives.
  const asking = setInterval(() => {
    const { room } = client.state.getState();
    if (room.game === game && !room.players) client.send({ type: 'ready', ready: true });
  }, 250);
  onTestFinished(() => clearInterval(asking));
}

/** Everything that a person was told, as `match/move` and what it was. It fails if any was taken back. */
function movesHeardBy({ heard }) {
  const moves = new Map();
  let [match, count, view] = [0, 0, null];
  for (const message of heard) {
    if (message.type === 'match') {
      expect(message.match, 'a match was lost').toBeGreaterThanOrEqual(match);
      if (message.match === match) {
        expect(message.moves, 'a move was lost').toBeGreaterThanOrEqual(count);
        if (message.moves === count) expect(message.sync.view, 'a move was changed').toEqual(view);
      }
      [match, count, view] = [message.match, message.moves, message.sync.view];
    } else if (message.type === 'update' && message.update.type === 'move') {
      view = message.update.view;
      moves.set(`${match}/${count++}`, message.update.events);
    }
  }
  return moves;
}

test(`${COUNT} faults from seed ${SEED} lose no move, split no room and crash no process`, {
  timeout: 60_000 * (COUNT + 1),
}, async () => {
  const random = seededRandom(SEED);
  const pause = (least, most) => sleep(least + random() * (most - least));
  const shuffled = (list) =>
    list
      .map((each) => [random(), each])
      .sort(([one], [other]) => one - other)
      .map(([, each]) => each);
  const redis = await startRedis();
  const servers = await Promise.all([redis.serve(), redis.serve()]);
  const rooms = [];
  for (const [index, game] of GAMES.entries()) {
    const ann = await enter(servers, null, 'Ann');
    const ben = await enter(servers.toReversed(), codeOf(ann), 'Ben');
    keepPlaying(ann, game, 2 * index);
    keepPlaying(ben, game, 2 * index + 1);
    ann.send({ type: 'choose', game, options: {} });
    rooms.push({ game, people: [ann, ben] });
  }
  const people = rooms.flatMap((room) => room.people);

  /** Every room is in exactly one process with both its people, and is moving again. */
  async function recovered(after) {
    const before = people.map((person) => movesHeardBy(person).size);
    await vi.waitFor(
      async () => {
        const healths = await Promise.all(servers.map(healthOf));
        const total = (key) => healths[0][key] + healths[1][key];
        expect([healths.map(({ status }) => status), total('rooms'), total('connections')], after).toEqual([
          ['ok', 'ok'],
          rooms.length,
          people.length,
        ]);
        for (const [index, person] of people.entries()) {
          expect(movesHeardBy(person).size, after).toBeGreaterThan(before[index]);
        }
      },
      { ...PATIENTLY, interval: 250 },
    );
  }

  await recovered('at the start');
  const faults = [];
  while (faults.length < COUNT) faults.push(...shuffled(Object.keys(FAULTS)));
  for (const fault of faults.slice(0, COUNT)) {
    const [one, other] = shuffled(servers);
    await pause(0, 1000);
    await FAULTS[fault]({ one, other, redis, pause });
    await recovered(`after ${fault}`);
  }

  let moves = 0;
  for (const { game, people } of rooms) {
    const [ann, ben] = people.map(movesHeardBy);
    moves += ann.size;
    // Two copies of a room would have thrown different dice. In Dino Dump each seat sees different cards.
    if (game === 'dino-dump') continue;
    for (const [place, events] of ann) if (ben.has(place)) expect(ben.get(place), place).toEqual(events);
  }
  for (const server of servers) {
    expect(server.crashes).toEqual([]);
    expect(server.output()).not.toMatch(/^\s+at /m);
  }
  const reconnections = people.reduce((sum, person) => sum + person.welcomes() - 1, 0);
  console.log(`${COUNT} faults, ${moves} moves, ${reconnections} reconnections`);
});

/** `npm run bench:load`: rooms of players on loopback against one server process. It stops by itself. */
import { execFileSync, fork } from 'node:child_process';
import { on, once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Command, Option } from 'commander';
import { quantile, sum } from 'simple-statistics';
import { wholeNumber } from '../src/cli/arguments';
import { GAME_IDS, GAMES } from '../src/games/definitions';
import type { GameLogic } from '../src/match/game';
import { type GameTypes, isMoveUpdate } from '../src/match/protocol';
import type { Session } from '../src/match/session';
import { type Connector, createConnector } from '../src/net/connection';
import { createRemoteSession } from '../src/net/remote-session';
import { joinRoom, type RoomClient } from '../src/net/room-client';
import { seededRandom } from '../src/physics/random';
import { type Audit, auditSeat, type Tally } from './load-audit';
import { countWins, jittery, ROUND_TRIPS_MS } from './load-duel';
import { delayed, type PlayerModel, playSeat, reactionAround } from './load-player';
import type { Usage } from './load-server';
import { HARDWARE } from './timing';

const SEATS = 4;
const WARM_UP_MS = 10_000;
const OPENING_MS = { least: 8000, perRoom: 50 };
const JOIN_TRIES = 5;
const UNANSWERED_MS = 3000;
const FOUR_SEAT_GAMES = GAME_IDS.filter((id) => GAMES[id].seats.min <= SEATS);

const random = seededRandom(1);
const clock: PlayerModel['clock'] = {
  now: () => performance.now(),
  after(ms, call) {
    const timer = setTimeout(call, Math.ceil(ms));
    return () => clearTimeout(timer);
  },
};
const human: PlayerModel = {
  clock,
  random,
  thinkMs: () => 500 + 1500 * random(),
  reactionMs: reactionAround(450, random),
};

/** The server is bundled as `npm run build` bundles it, because tsx adds a cost to every closure. */
function buildServer(): string {
  const outDir = 'node_modules/.cache/load-server';
  execFileSync(process.execPath, [
    'node_modules/vite/bin/vite.js',
    ...['build', '--ssr', 'bench/load-server.ts', '--outDir', outDir, '--logLevel', 'error'],
  ]);
  writeFileSync(join(outDir, 'package.json'), '{ "type": "module" }');
  return join(outDir, 'load-server.js');
}

async function startServer(): Promise<{
  connect: Connector;
  usage(collect: boolean): Promise<Usage>;
  stop(): Promise<void>;
}> {
  const dataDir = mkdtempSync(join(tmpdir(), 'dumpster-dice-load-'));
  const settings = { dataDir: flags.save ? dataDir : undefined, shedding: flags.shedding };
  const profiling = flags.profile ? ['--cpu-prof', `--cpu-prof-dir=${flags.profile}`] : [];
  const child = fork(buildServer(), [JSON.stringify(settings)], {
    execArgv: ['--expose-gc', ...profiling],
  });
  async function stop(): Promise<void> {
    child.send('stop');
    await once(child, 'exit');
    rmSync(dataDir, { recursive: true });
  }
  // A package that Colyseus loads reports on this channel too.
  async function next(key: string): Promise<unknown> {
    for await (const [message] of on(child, 'message')) if (key in message) return message[key];
  }
  const url = (await next('url')) as string;
  function usage(collect: boolean): Promise<Usage> {
    child.send(collect);
    return next('usage') as Promise<Usage>;
  }
  return { connect: createConnector(url), usage, stop };
}

/** Real players decode clips on their own machines. Here they share one core, and read only a clip's length. */
function withLazyClips(logic: GameLogic): GameLogic {
  const { clipCodec } = logic.network;
  if (!clipCodec) return logic;
  const decode = (bytes: Uint8Array): GameTypes['clip'] => ({
    get seconds() {
      return clipCodec.secondsOf(clipCodec.decode(bytes));
    },
  });
  return { ...logic, network: { ...logic.network, clipCodec: { ...clipCodec, decode } } };
}

/** How often a player was turned away, or got no answer. */
let failedJoins = 0;

/** Tries again after a second, as a person would. Null if the server never lets the player in. */
async function enter(connect: Connector, code: string | null, name: string): Promise<RoomClient | null> {
  for (let tries = 0; tries < JOIN_TRIES; tries++) {
    const client = await joinRoom(connect, clock, code, { name }).catch((error: Error) => error);
    if (!(client instanceof Error)) return client;
    failedJoins += 1;
    await sleep(1000);
  }
  return null;
}

/** Seats a player for each of `connectors`. They play match after match. It gives nobody if the room won't open. */
async function openRoom(
  game: string,
  options: Record<string, unknown>,
  connectors: Connector[],
  modelFor: (session: Session) => Partial<PlayerModel>,
): Promise<RoomClient[]> {
  const logic = withLazyClips(await GAMES[game].load());
  const clients: RoomClient[] = [];
  for (const connect of connectors) {
    const code = clients[0]?.state.getState().room.code ?? null;
    const client = await enter(connect, code, `Player ${clients.length + 1}`);
    if (!client) {
      for (const each of clients) each.leave();
      return [];
    }
    clients.push(client);
    client.state.subscribe(({ match }, before) => {
      if (!match || match === before.match) return;
      const session = createRemoteSession(match, logic);
      playSeat(session, { ...human, ...modelFor(session) });
      session.subscribe((update) => {
        if (isMoveUpdate(update) && update.outcome) client.send({ type: 'ready', ready: true });
      });
    });
  }
  clients[0].send({ type: 'choose', game, options });
  for (let seat = GAMES[game].seats.default - 1; seat >= connectors.length; seat--) {
    clients[0].send({ type: 'remove-seat', seat });
  }
  clients[0].send({ type: 'start' });
  return clients;
}

/** Opens rooms over some seconds, so that they are not in step. */
async function openRooms(
  count: number,
  open: (index: number) => Promise<RoomClient[]>,
): Promise<RoomClient[]> {
  const later = (index: number): Promise<RoomClient[]> =>
    sleep(index * Math.max(OPENING_MS.least / count, OPENING_MS.perRoom)).then(() => open(index));
  return (await Promise.all(Array.from({ length: count }, (_, index) => later(index)))).flat();
}

async function measureLoad(wanted: number, seconds: number, games: string[]): Promise<void> {
  const server = await startServer();
  const idle = await server.usage(true);
  failedJoins = 0;
  const [warming, measured]: Tally[] = [0, 1].map(() => ({ answersMs: [], lost: 0, countedLate: 0 }));
  const audits: Audit[] = [];
  let tally = warming;
  const clients = await openRooms(wanted, (index) =>
    openRoom(games[index % games.length], {}, Array(SEATS).fill(server.connect), (session) => {
      const audit = auditSeat(session, clock.now, () => tally);
      audits.push(audit);
      return { onSend: audit.onSend, onUpdate: audit.onUpdate };
    }),
  );
  const rooms = clients.length / SEATS;
  await sleep(WARM_UP_MS);
  const [before, from, ownCpu] = [await server.usage(false), clock.now(), process.cpuUsage()];
  tally = measured;
  await sleep(1000 * seconds);
  tally = { answersMs: [], lost: 0, countedLate: 0 };
  const elapsedMs = clock.now() - from;
  const { user, system } = process.cpuUsage(ownCpu);
  const unanswered = audits.filter(
    ({ waitingSince = Infinity }) => waitingSince < clock.now() - UNANSWERED_MS,
  );
  const dropped = clients.filter((client) => !client.state.getState().connected);
  const after = await server.usage(true);
  for (const client of clients) client.close();
  await server.stop();

  const { answersMs, lost, countedLate } = measured;
  const core = (100 * (after.cpuMs - before.cpuMs)) / elapsedMs;
  const answer = (share: number): string => quantile(answersMs, share).toFixed(1);
  const kibARoom = (key: keyof Usage): string => ((after[key] - idle[key]) / rooms / 1024).toFixed(0);
  console.log(`
${rooms} rooms of ${SEATS} for ${seconds} s (${games.join(', ')}), ${flags.save ? 'saved to files' : 'not saved'}; load average ${loadavg()[0].toFixed(1)}
  opening: ${wanted - rooms} rooms turned away; ${failedJoins} tries to join failed
  moves: ${answersMs.length} answered, ${lost + unanswered.length} lost (${warming.lost} while warming up), ${countedLate} counted late; ${dropped.length} players dropped
  press to answer: median ${answer(0.5)} ms, 99th percentile ${answer(0.99)} ms, longest ${answer(1)} ms
  CPU: ${core.toFixed(1)}% of a core, ${(core / rooms).toFixed(3)}% a room; longest stall ${after.longestStallMs.toFixed(0)} ms; the players took ${((user + system) / 10 / elapsedMs).toFixed(0)}%
  memory: ${(after.rssBytes / 2 ** 20).toFixed(0)} MiB resident; a room adds ${kibARoom('rssBytes')} KiB resident, and holds ${kibARoom('heapBytes')} KiB live`);
}

async function measureRaces(rooms: number, seconds: number): Promise<void> {
  const server = await startServer();
  const wins = [0, 0];
  const connectors = ROUND_TRIPS_MS.map((ms) => delayed(server.connect, clock, jittery(ms, random)));
  const clients = await openRooms(rooms, () =>
    openRoom('dump-and-dash', { startingDice: 60 }, connectors, ({ seats }) =>
      seats[0] === 0 ? { onUpdate: countWins(wins) } : {},
    ),
  );
  await sleep(1000 * seconds);
  for (const client of clients) client.close();
  await server.stop();
  const shares = wins.map(
    (count, seat) => `${((100 * count) / sum(wins)).toFixed(1)}% at ${ROUND_TRIPS_MS[seat]} ms`,
  );
  console.log(`\n${sum(wins)} races in ${rooms} rooms were won: ${shares.join(', ')}`);
}

const flags = new Command('bench:load')
  .option('--rooms <n>', 'how many rooms (default: 20, and then 200)', wholeNumber(1, 1000))
  .option('--seconds <s>', 'how long to measure each', wholeNumber(5, 600), 40)
  .addOption(new Option('--game <game>', 'one game in every room (default: a mix)').choices(FOUR_SEAT_GAMES))
  .option('--races', 'count the races between equal players at 20 ms and 200 ms instead')
  .option('--no-save', 'keep the rooms in memory, instead of in a temporary folder')
  .option('--no-shedding', 'open every room, even if the server is overloaded')
  .option('--profile <dir>', "write the server's CPU profile there")
  .parse()
  .opts<{
    rooms?: number;
    seconds: number;
    game?: string;
    races?: boolean;
    save: boolean;
    shedding: boolean;
    profile?: string;
  }>();

console.log(HARDWARE);
if (flags.races) await measureRaces(flags.rooms ?? 200, flags.seconds);
else {
  for (const rooms of flags.rooms ? [flags.rooms] : [20, 200]) {
    await measureLoad(rooms, flags.seconds, flags.game ? [flags.game] : FOUR_SEAT_GAMES);
  }
}
process.exit();

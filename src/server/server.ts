/** The game's server: the site, the rooms and their sockets, on one port. A process can run only one. */
import { randomInt } from 'node:crypto';
import { createServer, type IncomingMessage } from 'node:http';
import { matchMaker as colyseus } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { GAMES } from '../games/definitions';
import { randomCode } from '../net/codes';
import { LIMITS, type Limits } from '../net/limits';
import type { LinkAddresses } from '../net/link-addresses';
import { CannotStart, loadGames, type ServerDeps, sleep } from './deps';
import { addressesOf, linkAddressesOf } from './http/addresses';
import { listen, PortInUse } from './http/listen';
import { createRoutes, type Health } from './http/routes';
import { createInputWatermark } from './match/input-watermark';
import type { Peers } from './matchmaking/joining';
import { LocalRooms } from './matchmaking/local-rooms';
import { createMatchmaker } from './matchmaking/matchmaker';
import { watchOverload } from './matchmaking/overload';
import { watchSaves } from './matchmaking/save-watch';
import { openFileStore } from './store/file-store';
import { lastPartyCode, notePartyCode } from './store/party-code';
import { NO_STORE, type RoomStore } from './store/room-store';
import { GameRoom, ROOM_TYPE } from './transport/game-room';

export { CannotStart, PortInUse };

interface ServerOptions {
  host: string;
  port: number;
  site?: string;
  /** Rooms are saved in Redis, or else in this folder. With neither, they are kept only in memory. */
  redis?: string;
  dataDir?: string;
  /** Where pages reach this particular process, as `host[:port][/path]`. */
  publicAddress?: string;
  /** The game's address behind a proxy or a tunnel. It ends with a slash. */
  publicUrl?: string;
  /** Keeps one room's code for the whole run. It can't be used with Redis. */
  party?: boolean;
  /** How this server's owner would open it to their network. */
  opensWith?: LinkAddresses['opensWith'];
  trustProxy?: string;
  limits?: Partial<Limits>;
  /** Replacements for the real clock, random source or games, for tests. */
  deps?: Partial<ServerDeps>;
  log(line: string): void;
}

export interface RunningServer {
  urls: string[];
  linkAddresses(): LinkAddresses;
  partyCode?: string;
  /** The rooms are left saved. If they are only in memory, their people are told that they have ended. */
  stop(): Promise<void>;
}

const RANDOM_RANGE = 2 ** 48 - 1;
/** How long stopping waits for rooms to be saved, and then for sockets to close. */
const STOPPING_MS = { rooms: 5000, sockets: 1000 };
/** A proxy that reuses a connection just as the server closes it answers 502. Some keep one for 10 minutes. */
const HTTP_TIMEOUTS = { requestTimeout: 20_000, headersTimeout: 10_000, keepAliveTimeout: 620_000 };

const REAL_CLOCK: ServerDeps['clock'] = {
  now: () => performance.timeOrigin + performance.now(),
  after(ms, call) {
    const timer = setTimeout(call, Math.ceil(ms)).unref();
    return () => clearTimeout(timer);
  },
};

async function depsFor({ limits, log, deps }: ServerOptions): Promise<ServerDeps> {
  return {
    clock: REAL_CLOCK,
    inputWatermark: createInputWatermark(deps?.clock ?? REAL_CLOCK),
    isOverloaded: watchOverload(REAL_CLOCK),
    random: () => randomInt(RANDOM_RANGE) / RANDOM_RANGE,
    games: await loadGames(GAMES),
    limits: { ...LIMITS, ...limits },
    log,
    ...deps,
  };
}

async function openStore(
  { redis, dataDir }: ServerOptions,
  deps: ServerDeps,
): Promise<RoomStore & { peers?: Peers }> {
  const id = colyseus.processId;
  if (redis) return (await import('./redis/redis-store')).openRedisStore(redis, id, deps.limits);
  return dataDir ? openFileStore(dataDir, id, deps) : NO_STORE;
}

function hasReservation({ req }: { req: IncomingMessage }): boolean {
  const [, roomId, sessionId] = /^\/[\w-]+\/([\w-]+)\?sessionId=([\w-]+)$/.exec(req.url ?? '') ?? [];
  const room = colyseus.getLocalRoomById(roomId);
  return room instanceof GameRoom && room.hasReservedSeat(sessionId);
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { site, publicUrl, dataDir, party, log } = options;
  const deps = await depsFor(options);
  const { limits, clock } = deps;
  // Colyseus knows only this process's rooms: docs/network.md says why.
  colyseus.setHealthChecksEnabled(false);
  await colyseus.setup();
  colyseus.defineRoomType(ROOM_TYPE, GameRoom);
  await colyseus.accept();

  const store = await openStore(options, deps);
  const lastParty = party && dataDir && (await lastPartyCode(dataDir, options.port, store));
  const http = createServer(HTTP_TIMEOUTS);
  const listening = await listen(http, options.host, options.port).catch(async (error) => {
    await store.close();
    throw error;
  });

  // Nothing is awaited from here on, as a request that came before its routes would never be answered.
  const transport = new WebSocketTransport({
    server: http,
    pingInterval: 0,
    maxPayload: limits.maxMessageBytes,
    verifyClient: hasReservation,
  });
  const partyCode = party ? lastParty || randomCode(deps.random) : undefined;
  if (partyCode && dataDir && !lastParty) notePartyCode(dataDir, listening.port, partyCode);

  const { peers } = store;
  const addresses = addressesOf(listening).map(({ address }) => address);
  const publicAddress = options.publicAddress ?? publicUrl?.replace(/^https?:\/\/|\/$/g, '') ?? addresses[0];
  const rooms = new LocalRooms(store, deps, peers && publicAddress);
  let stopping: Promise<void> | undefined;
  const matchmaker = createMatchmaker(rooms, deps, { peers, partyCode, isStopping: () => Boolean(stopping) });
  const saves = watchSaves(store, rooms, deps);

  function health(): Health {
    const problem = saves.failure()?.problem;
    const saving = !problem ? 'ok' : problem === 'no-redis' ? problem : 'not-saving';
    return {
      status: stopping ? 'stopping' : saving,
      rooms: rooms.count(),
      connections: colyseus.stats.local.ccu,
    };
  }

  async function stop(): Promise<void> {
    await Promise.race([saves.stop(), sleep(clock, STOPPING_MS.rooms)]);
    await store.close();
    await Promise.race([new Promise((resolve) => http.close(resolve)), sleep(clock, STOPPING_MS.sockets)]);
    http.closeAllConnections();
    transport.shutdown();
  }

  const linkAddresses = (): LinkAddresses => linkAddressesOf(listening, options);
  const pages = site ? { site, publicUrl, linkAddresses } : undefined;
  const routes = createRoutes({ ...options, pages, matchmaker, limits, health });
  http.on('request', routes).on('error', ({ message }) => log(`A connection failed: ${message}`));
  return {
    urls: addresses.map((address) => `http://${address}/`),
    linkAddresses,
    partyCode,
    stop: () => (stopping ??= stop()),
  };
}

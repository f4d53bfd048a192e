/** The game's server: the site, the rooms and their sockets, on one port. A process can run only one. */
import { randomInt } from 'node:crypto';
import { createServer, type IncomingMessage } from 'node:http';
import { matchMaker as colyseus } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { GAMES } from '../games/definitions';
import { formatCode, randomCode } from '../net/codes';
import { LIMITS, type Limits } from '../net/limits';
import type { LinkAddresses } from '../net/link-addresses';
import { CannotStart, loadGames, type ServerDeps, sleep } from './deps';
import { type Adapters, addressesOf, isLoopback, linkAddressesOf } from './http/addresses';
import { listen, PortInUse } from './http/listen';
import { createRoutes, type Health } from './http/routes';
import { createWifi } from './http/wifi';
import type { WifiSwitch } from './http/wifi-route';
import { createInputWatermark } from './match/input-watermark';
import type { Peers } from './matchmaking/joining';
import { LocalRooms } from './matchmaking/local-rooms';
import { createMatchmaker } from './matchmaking/matchmaker';
import { watchOverload } from './matchmaking/overload';
import { watchSaves } from './matchmaking/save-watch';
import { openFileStore } from './store/file-store';
import { notedRoom } from './store/noted-room';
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
  /** A replacement for the machine's network adapters, for tests. */
  adapters?(): Adapters;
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
  /** Set if the lobby can open this server to the network. */
  hostKey?: string;
  /** The room for which it was open when it last stopped, and so is open again. */
  wifiRoom?: string;
  /** The rooms are left saved. If they are only in memory, their people are told that they have ended. */
  stop(): Promise<void>;
}

const RANDOM_RANGE = 2 ** 48 - 1;
const secureRandom = (): number => randomInt(RANDOM_RANGE) / RANDOM_RANGE;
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
    random: secureRandom,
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
  const lastParty = party && (await notedRoom(dataDir, 'party', options.port).read(store));
  const lastWifi = await notedRoom(dataDir, 'wifi', options.port).read(store);
  const http = createServer(HTTP_TIMEOUTS);
  const listening = await listen(http, options.host, options.port).catch(async (error) => {
    await store.close();
    throw error;
  });

  // Nothing is awaited until the routes are set, as a request that came before them would never be answered.
  const transport = new WebSocketTransport({
    server: http,
    pingInterval: 0,
    maxPayload: limits.maxMessageBytes,
    verifyClient: hasReservation,
  });
  const partyCode = party ? lastParty || randomCode(deps.random) : undefined;
  if (partyCode && !lastParty) notedRoom(dataDir, 'party', listening.port).write(partyCode);

  const { peers } = store;
  const addresses = addressesOf(listening).map(({ address }) => address);
  const publicAddress = options.publicAddress ?? publicUrl?.replace(/^https?:\/\/|\/$/g, '') ?? addresses[0];
  const rooms = new LocalRooms(store, deps, peers && publicAddress);
  let stopping: Promise<void> | undefined;
  const matchmaker = createMatchmaker(rooms, deps, { peers, partyCode, isStopping: () => Boolean(stopping) });
  const saves = watchSaves(store, rooms, deps);

  const wifiNote = notedRoom(dataDir, 'wifi', listening.port);
  const wifi = createWifi({
    ...{ http, clock, log, port: listening.port, adapters: options.adapters },
    roomExists: (room) => rooms.exists(room),
    onRoomGone: () => wifiNote.write(null),
  });
  const wifiSwitch: WifiSwitch = {
    hostKey: [1, 2].map(() => formatCode(randomCode(secureRandom))).join('-'),
    async open(room) {
      if (!(await rooms.exists(room))) return false;
      wifiNote.write(room);
      await wifi.open(room);
      return true;
    },
    close() {
      wifiNote.write(null);
      return wifi.close();
    },
  };
  // Processes that share Redis are a hosted service, and nobody's laptop.
  const hasSwitch = site !== undefined && !peers && isLoopback(listening);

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
    await wifi.close();
    await store.close();
    await Promise.race([new Promise((resolve) => http.close(resolve)), sleep(clock, STOPPING_MS.sockets)]);
    http.closeAllConnections();
    transport.shutdown();
  }

  const linkAddresses = (): LinkAddresses =>
    linkAddressesOf(listening, { publicUrl, wifi: hasSwitch ? wifi : undefined });
  const pages = site
    ? { site, publicUrl, linkAddresses, wifiSwitch: hasSwitch ? wifiSwitch : undefined }
    : undefined;
  const routes = createRoutes({ ...options, pages, matchmaker, limits, health });
  http.on('request', routes).on('error', ({ message }) => log(`A connection failed: ${message}`));
  const wifiRoom = (hasSwitch && lastWifi) || undefined;
  if (wifiRoom) await wifi.open(wifiRoom);
  return {
    urls: addresses.map((address) => `http://${address}/`),
    linkAddresses,
    partyCode,
    hostKey: hasSwitch ? wifiSwitch.hostKey : undefined,
    wifiRoom,
    stop: () => (stopping ??= stop()),
  };
}

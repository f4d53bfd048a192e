/** The game's server: the site, the rooms and their sockets, on one port. A process can run only one. */
import { randomInt } from 'node:crypto';
import { createServer, type IncomingMessage } from 'node:http';
import { matchMaker } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { GAMES } from '../games/definitions';
import { randomCode } from '../net/codes';
import { HEARTBEAT_MS, LIMITS, type Limits } from '../net/limits';
import type { LinkAddresses } from '../net/link-addresses';
import { loadGames, type ServerDeps, sleep } from './deps';
import type { Health } from './health';
import { addressesOf, linkAddressesOf } from './http/addresses';
import { CannotStart, listen } from './http/listen';
import { createRoutes } from './http/routes';
import { createInputWatermark } from './match/input-watermark';
import type { RoomService } from './shared-rooms';
import { createLocalRooms } from './transport/local-rooms';
import { createMatchmaker } from './transport/matchmaker';
import { screenedSocketClass } from './transport/socket';

export { CannotStart };

interface ServerOptions {
  host: string;
  port: number;
  /** How many ports after `port` to try if it is in use. */
  sparePorts?: number;
  site?: string;
  redis?: string;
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

interface RunningServer {
  urls: string[];
  linkAddresses(): LinkAddresses;
  partyCode?: string;
  /** With Redis the rooms are left saved. Without, their people are told that they have ended. */
  stop(): Promise<void>;
}

const RANDOM_RANGE = 2 ** 48 - 1;
/** A page that misses this many pings is dropped, so that a bot can race for it. */
const PING = { pingInterval: HEARTBEAT_MS, pingMaxRetries: 3 };
/** How long stopping waits for rooms to be saved, and then for sockets to close. */
const STOPPING_MS = { rooms: 5000, sockets: 1000 };

async function realDeps(limits: Limits): Promise<Omit<ServerDeps, 'inputWatermark'>> {
  return {
    clock: {
      now: () => performance.timeOrigin + performance.now(),
      after(ms, call) {
        const timer = setTimeout(call, Math.ceil(ms)).unref();
        return () => clearTimeout(timer);
      },
    },
    random: () => randomInt(RANDOM_RANGE) / RANDOM_RANGE,
    games: await loadGames(GAMES),
    limits,
  };
}

/** The refusal is the same whether or not the room exists, so this can't be used to guess codes. */
function hasReservation({ req }: { req: IncomingMessage }): boolean {
  const [, code, sessionId] = /^\/[\w-]+\/([A-Z\d]+)\?sessionId=([\w-]+)$/.exec(req.url ?? '') ?? [];
  return Boolean(code && matchMaker.getLocalRoomById(code)?.hasReservedSeat(sessionId));
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { redis, site, publicUrl, log } = options;
  const given = { ...(await realDeps({ ...LIMITS, ...options.limits })), ...options.deps };
  const deps = { inputWatermark: createInputWatermark(given.clock), ...given };
  const { limits, clock } = deps;
  const rooms = await createLocalRooms(deps, log);
  const shared = redis
    ? await (await import('./shared-rooms')).connectSharedRooms(redis, rooms, deps, log)
    : null;
  const http = createServer({ requestTimeout: 20_000, headersTimeout: 10_000 });
  const transport = new WebSocketTransport({
    ...PING,
    server: http,
    maxPayload: limits.maxMessageBytes,
    verifyClient: hasReservation,
    WebSocket: screenedSocketClass(limits),
  });
  // The transport would print a stack for a port that is merely in use.
  http.removeAllListeners('error');
  const listening = await listen(http, options.host, options.port, options.sparePorts ?? 0).catch((error) => {
    shared?.close();
    throw error;
  });

  // Nothing is awaited from here on, as a request that came before its routes would never be answered.
  const addresses = addressesOf(listening);
  const partyCode = options.party ? randomCode(deps.random) : undefined;
  const publicAddress = options.publicAddress ?? publicUrl?.replace(/^https?:\/\/|\/$/g, '');
  const service: RoomService = shared?.start(addresses, publicAddress) ?? {
    matchmaker: createMatchmaker(rooms, deps, partyCode),
    status: () => 'ok',
    stop: async () => {},
  };
  let stopping: Promise<void> | undefined;

  function health(): Health {
    const status = stopping ? 'stopping' : service.status();
    return { status, rooms: rooms.count(), connections: matchMaker.stats.local.ccu };
  }

  async function stop(): Promise<void> {
    const roomsClosed = service.stop().then(() => matchMaker.gracefullyShutdown());
    await Promise.race([roomsClosed, sleep(clock, STOPPING_MS.rooms)]);
    await Promise.race([new Promise((resolve) => http.close(resolve)), sleep(clock, STOPPING_MS.sockets)]);
    http.closeAllConnections();
    transport.shutdown();
    shared?.close();
  }

  const { matchmaker } = service;
  const linkAddresses = (): LinkAddresses => linkAddressesOf(listening, options);
  const pages = site ? { site, publicUrl, linkAddresses } : undefined;
  const routes = createRoutes({ ...options, pages, matchmaker, processId: rooms.processId, limits, health });
  http.on('request', routes).on('error', ({ message }) => log(`A connection failed: ${message}`));
  return {
    urls: addresses.map(({ address }) => `http://${address}/`),
    linkAddresses,
    partyCode,
    stop: () => (stopping ??= stop()),
  };
}

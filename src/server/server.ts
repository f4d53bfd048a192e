/** The game's server: the site, the rooms and their sockets, on one port. A process can run only one. */
import { randomInt } from 'node:crypto';
import { createServer, type IncomingMessage } from 'node:http';
import { LocalDriver, LocalPresence, matchMaker } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { GAMES } from '../games/definitions';

import { LIMITS, type Limits } from '../net/limits';
import { loadGames, type ServerDeps } from './deps';
import { createInputWatermark } from './input-watermark';
import { addressesOf, CannotStart, listen } from './listen';
import { createMatchmaker } from './matchmaker';
import type { Backend } from './redis';
import { ROOM_TYPE, roomClass } from './room';
import { createRoomStore } from './room-store';
import { createRoutes, type Health } from './routes';
import { screenedSocketClass } from './socket';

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
  trustProxy?: string;
  limits?: Partial<Limits>;
  /** Replacements for the real clock, random source or games, for tests. */
  deps?: Partial<ServerDeps>;
  log(line: string): void;
}

interface RunningServer {
  urls: string[];
  /** With Redis the rooms are left saved. Without, their people are told that they have ended. */
  stop(): Promise<void>;
}

const RANDOM_RANGE = 2 ** 48 - 1;
const PING = { pingInterval: 4000, pingMaxRetries: 3 };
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

function inMemory(): Backend {
  return {
    presence: new LocalPresence(),
    driver: new LocalDriver(),
    reachable: () => true,
    close: async () => {},
  };
}

/** The refusal is the same whether or not the room exists, so this can't be used to guess codes. */
function hasReservation({ req }: { req: IncomingMessage }): boolean {
  const [, code, sessionId] = /^\/[\w-]+\/([A-Z\d]+)\?sessionId=([\w-]+)$/.exec(req.url ?? '') ?? [];
  return Boolean(code && matchMaker.getLocalRoomById(code)?.hasReservedSeat(sessionId));
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { redis, log } = options;
  const given = { ...(await realDeps({ ...LIMITS, ...options.limits })), ...options.deps };
  const deps = { inputWatermark: createInputWatermark(given.clock), ...given };
  const { limits, clock } = deps;
  const backend = redis ? await (await import('./redis')).connectRedis(redis, log) : inMemory();
  const services = { deps, log, roomStore: createRoomStore(backend.presence, Boolean(redis), deps, log) };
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
  let stopping: Promise<void> | undefined;

  function health(): Health {
    const { roomCount: rooms, ccu: connections } = matchMaker.stats.local;
    return { status: stopping ? 'stopping' : backend.reachable() ? 'ok' : 'no-redis', rooms, connections };
  }

  function within(ms: number, work: Promise<unknown>): Promise<unknown> {
    return Promise.race([work, new Promise<void>((resolve) => clock.after(ms, resolve))]);
  }

  async function stop(): Promise<void> {
    await within(STOPPING_MS.rooms, matchMaker.gracefullyShutdown());
    await within(STOPPING_MS.sockets, new Promise((resolve) => http.close(resolve)));
    http.closeAllConnections();
    transport.shutdown();
    await backend.close();
  }

  try {
    const routes = createRoutes({ ...options, matchmaker: createMatchmaker(services), limits, health });
    const addresses = addressesOf(await listen(http, options.host, options.port, options.sparePorts ?? 0));
    // Without Redis no public address is needed: a page opens its socket at the address that it already used.
    await matchMaker.setup(
      backend.presence,
      backend.driver,
      options.publicAddress ?? (redis && addresses[0]),
    );
    matchMaker.defineRoomType(ROOM_TYPE, roomClass(services));
    await matchMaker.accept();
    http.on('request', routes).on('error', ({ message }) => log(`A connection failed: ${message}`));
    return { urls: addresses.map((place) => `http://${place}/`), stop: () => (stopping ??= stop()) };
  } catch (error) {
    await backend.close();
    throw error;
  }
}

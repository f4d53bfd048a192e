/** The game's server: the site, the rooms and their sockets, on one port. A process can run only one. */
import { randomInt } from 'node:crypto';
import { createServer, type IncomingMessage } from 'node:http';
import { LocalDriver, LocalPresence, matchMaker } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { GAME_IDS, GAMES } from '../games/definitions';
import { physicsThrower } from '../games/dice/driver/thrower';
import { LIMITS, type Limits } from '../net/limits';
import type { Setting } from './deps';
import { createHearing } from './input-watermark';
import { CannotStart, listen, placesOf } from './listen';
import { createReception } from './matchmaker';
import type { Backing } from './redis';
import { ROOM_TYPE, roomClass } from './room';
import { createRegister } from './room-store';
import { createRoutes, type Health } from './routes';

export { CannotStart };

export interface ServerOptions {
  host: string;
  port: number;
  /** How many ports after `port` to try if it is in use. */
  sparePorts?: number;
  site?: string;
  redis?: string;
  /** Where pages reach this very process, as `host[:port][/path]`. */
  publicAddress?: string;
  trustProxy?: string;
  limits?: Partial<Limits>;
  /** In place of the real clock, chance, physics or games. */
  setting?: Partial<Setting>;
  log(line: string): void;
}

export interface RunningServer {
  urls: string[];
  /** With Redis the rooms are left saved. Without, their people are told that they have ended. */
  stop(): Promise<void>;
}

const RANDOM_RANGE = 2 ** 48 - 1;
const PING = { pingInterval: 4000, pingMaxRetries: 3 };
/** For rooms to be put away, and then for pages to hang up. */
const STOPPING_MS = { rooms: 5000, sockets: 1000 };

async function realSetting(limits: Limits): Promise<Omit<Setting, 'heardTo'>> {
  const kits = await Promise.all(GAME_IDS.map(async (id) => [id, await GAMES[id].load()]));
  return {
    clock: {
      now: () => performance.timeOrigin + performance.now(),
      after(ms, call) {
        const timer = setTimeout(call, Math.ceil(ms)).unref();
        return () => clearTimeout(timer);
      },
    },
    random: () => randomInt(RANDOM_RANGE) / RANDOM_RANGE,
    thrower: physicsThrower,
    kits: Object.fromEntries(kits),
    limits,
  };
}

function inMemory(): Backing {
  return {
    presence: new LocalPresence(),
    driver: new LocalDriver(),
    reachable: () => true,
    close: async () => {},
  };
}

/** The answer is the same whether or not the room exists, so it is no way to try codes. */
function hasReservation({ req }: { req: IncomingMessage }): boolean {
  const [, code, sessionId] = /^\/[\w-]+\/([A-Z\d]+)\?sessionId=([\w-]+)$/.exec(req.url ?? '') ?? [];
  return Boolean(code && matchMaker.getLocalRoomById(code)?.hasReservedSeat(sessionId));
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { redis, log } = options;
  const given = { ...(await realSetting({ ...LIMITS, ...options.limits })), ...options.setting };
  const setting = { heardTo: createHearing(given.clock), ...given };
  const { limits, clock } = setting;
  const backing = redis ? await (await import('./redis')).connectRedis(redis, log) : inMemory();
  const services = { setting, log, register: createRegister(backing.presence, Boolean(redis), setting, log) };
  const http = createServer({ requestTimeout: 20_000, headersTimeout: 10_000 });
  const transport = new WebSocketTransport({
    ...PING,
    server: http,
    maxPayload: limits.messageBytes,
    verifyClient: hasReservation,
  });
  // The transport would print a stack for a port that is merely in use.
  http.removeAllListeners('error');
  let stopping: Promise<void> | undefined;

  function health(): Health {
    const { roomCount: rooms, ccu: connections } = matchMaker.stats.local;
    return { status: stopping ? 'stopping' : backing.reachable() ? 'ok' : 'no-redis', rooms, connections };
  }

  function within(ms: number, work: Promise<unknown>): Promise<unknown> {
    return Promise.race([work, new Promise<void>((resolve) => clock.after(ms, resolve))]);
  }

  async function stop(): Promise<void> {
    await within(STOPPING_MS.rooms, matchMaker.gracefullyShutdown());
    await within(STOPPING_MS.sockets, new Promise((resolve) => http.close(resolve)));
    http.closeAllConnections();
    transport.shutdown();
    await backing.close();
  }

  try {
    const routes = createRoutes({ ...options, reception: createReception(services), limits, health });
    const places = placesOf(await listen(http, options.host, options.port, options.sparePorts ?? 0));
    // A lone process is reached wherever the page reached it first.
    await matchMaker.setup(backing.presence, backing.driver, options.publicAddress ?? (redis && places[0]));
    matchMaker.defineRoomType(ROOM_TYPE, roomClass(services));
    await matchMaker.accept();
    http.on('request', routes).on('error', ({ message }) => log(`A connection failed: ${message}`));
    return { urls: places.map((place) => `http://${place}/`), stop: () => (stopping ??= stop()) };
  } catch (error) {
    await backing.close();
    throw error;
  }
}

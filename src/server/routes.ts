/** Everything that the server answers over HTTP. None of Colyseus's own matchmaking routes is exposed. */
import { join, sep } from 'node:path';
import compression from 'compression';
import express, {
  type ErrorRequestHandler,
  type Express,
  type Request,
  type Response,
  type Router,
} from 'express';
import ipaddr from 'ipaddr.js';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { check } from '../match/schema';
import {
  type JoinRequest,
  joinRequestSchema,
  OLDEST_WIRE_VERSION,
  WIRE_VERSION,
} from '../net/client-messages';
import { formatCode, NOT_A_CODE, readCode } from '../net/codes';
import type { Limits } from '../net/limits';
import { SERVICE } from '../net/server-messages';
import type { JoinResult, Matchmaker } from './matchmaker';

export interface Health {
  status: 'ok' | 'stopping' | 'no-redis';
  rooms: number;
  connections: number;
}

interface RouteOptions {
  matchmaker: Matchmaker;
  limits: Limits;
  health(): Health;
  log(line: string): void;
  /** The folder of the built game. */
  site?: string;
  /** Addresses and subnets whose X-Forwarded-For is believed. */
  trustProxy?: string;
}

/** A request that is refused, with its HTTP status. */
class HttpError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

function answer(response: Response, result: JoinResult): void {
  if (result.ok) {
    response.json(result.reservation);
    return;
  }
  switch (result.code) {
    case 'no-room':
      throw new HttpError(
        404,
        `There is no room ${formatCode(result.room)}. It has closed, or the code is mistyped.`,
      );
    case 'too-many-rooms':
      throw new HttpError(
        429,
        `Your address has too many rooms open: the limit is ${result.limit}. Leave one first.`,
      );
    case 'server-full':
      throw new HttpError(503, 'The server has all the rooms that it can run. Try again in a few minutes.');
    case 'room-moving':
      throw new HttpError(503, 'The room is moving to another server. Try again in a moment.');
  }
}

/** A household usually has a whole IPv6 /64, so that counts as one address. */
function addressOf({ ip = '' }: Request): string {
  if (!ipaddr.isValid(ip)) return 'unknown';
  const address = ipaddr.process(ip);
  return 'parts' in address ? address.parts.slice(0, 4).join(':') : address.toString();
}

function joinRequestOf({ body }: Request): JoinRequest {
  const checked = check(joinRequestSchema, body);
  if (!checked.ok) throw new HttpError(400, checked.message);
  const { version } = checked.value;
  if (version >= OLDEST_WIRE_VERSION && version <= WIRE_VERSION) return checked.value;
  throw new HttpError(409, 'This page and the server are different versions of the game. Reload the page.');
}

function perMinuteLimiter(
  points: number,
  what: string,
): { spend(key: string): Promise<void>; refund(key: string): void } {
  const limiter = new RateLimiterMemory({ points, duration: 60 });
  return {
    async spend(key) {
      await limiter.consume(key).catch(() => {
        // A refused try is not counted, or a crowd joining at once with the right code would lock its address out.
        void limiter.reward(key);
        throw new HttpError(429, `Too many ${what} from your address: the limit is ${points} a minute.`);
      });
    },
    refund: (key) => void limiter.reward(key),
  };
}

function roomRoutes({ matchmaker, limits, health }: RouteOptions): Router {
  const requests = perMinuteLimiter(limits.requestsPerMinute, 'requests');
  const guesses = perMinuteLimiter(limits.wrongCodesPerMinute, 'wrong room codes');
  return express
    .Router()
    .use(async (request, _, next) => {
      await requests.spend(addressOf(request));
      if (health().status !== 'ok') throw new HttpError(503, 'The server is not taking players just now.');
      next();
    })
    .use(express.json({ limit: limits.maxMessageBytes, type: () => true, inflate: false }))
    .post('/', async (request, response) => {
      answer(response, await matchmaker.open(joinRequestOf(request), addressOf(request)));
    })
    .post('/:code', async (request, response) => {
      const [joinRequest, code] = [joinRequestOf(request), readCode(request.params.code)];
      if (!code) throw new HttpError(400, NOT_A_CODE);
      // Each try is charged first and refunded unless the code was wrong, so that simultaneous guesses count too.
      await guesses.spend(addressOf(request));
      let result: JoinResult | undefined;
      try {
        result = await matchmaker.join(code, joinRequest);
      } finally {
        const wrongCode = result?.ok === false && result.code === 'no-room';
        if (!wrongCode) guesses.refund(addressOf(request));
      }
      answer(response, result);
    });
}

function errorHandler({ limits, log }: RouteOptions): ErrorRequestHandler {
  const bodyErrors: Record<string, string> = {
    'entity.too.large': `The request is larger than the limit of ${limits.maxMessageBytes} bytes.`,
    'entity.parse.failed': 'The request is not valid JSON.',
  };
  return (error, _request, response, _next) => {
    const expected = error instanceof HttpError || error.status < 500;
    if (!expected) log(`A request failed: ${error.stack}`);
    const message = expected
      ? (bodyErrors[error.type] ?? error.message)
      : 'The server had a fault. Try again.';
    if (response.headersSent) response.destroy();
    else response.status(expected ? error.status : 500).json({ error: message });
  };
}

export function createRoutes(options: RouteOptions): Express {
  const { site, trustProxy = false, health } = options;
  const app = express().disable('x-powered-by').set('trust proxy', trustProxy);
  app.use((_, response, next) => {
    response.set('X-Content-Type-Options', 'nosniff');
    next();
  });
  // Any origin may ask, as a static copy of the game can be hosted anywhere. There are no cookies to abuse.
  app.use(['/health', '/rooms'], (_, response, next) => {
    response.set({ 'Access-Control-Allow-Origin': '*', 'Cache-Control': 'no-store' });
    next();
  });
  app.get('/health', (_, response) => {
    const now = health();
    response.status(now.status === 'ok' ? 200 : 503).json({ service: SERVICE, ...now });
  });
  app.use('/rooms', roomRoutes(options));
  if (site) {
    const hashed = join(site, 'assets') + sep;
    const cacheFor = (path: string): string =>
      path.startsWith(hashed) ? 'public, max-age=31536000, immutable' : 'no-cache';
    app.use(
      compression(),
      express.static(site, { setHeaders: (response, path) => response.set('Cache-Control', cacheFor(path)) }),
    );
  }
  app.use((_, response) => response.status(404).json({ error: 'There is nothing at this address.' }));
  return app.use(errorHandler(options));
}

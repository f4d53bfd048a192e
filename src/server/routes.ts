/** Everything that the server answers over HTTP. None of Colyseus's own matchmaking routes is exposed. */
import { join, sep } from 'node:path';
import compression from 'compression';
import express, { type ErrorRequestHandler, type Express, type Request, type Router } from 'express';
import ipaddr from 'ipaddr.js';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { check } from '../match/schema';
import { NOT_A_CODE, readCode, spellCode } from '../net/codes';
import type { Limits } from '../net/limits';
import { type Entry, entrySchema, WIRE_VERSION } from '../net/messages';
import { SERVICE } from '../net/reports';
import { type Reception, Refused } from './matchmaker';

export interface Health {
  status: 'ok' | 'stopping' | 'no-redis';
  rooms: number;
  connections: number;
}

export interface RouteOptions {
  reception: Reception;
  limits: Limits;
  health(): Health;
  log(line: string): void;
  /** The folder of the built game. */
  site?: string;
  /** Addresses and subnets whose X-Forwarded-For is believed. */
  trustProxy?: string;
}

/** One home has a whole IPv6 /64, so that counts as one address. */
function addressOf({ ip = '' }: Request): string {
  if (!ipaddr.isValid(ip)) return 'unknown';
  const address = ipaddr.process(ip);
  return 'parts' in address ? address.parts.slice(0, 4).join(':') : address.toString();
}

function entryOf({ body }: Request): Entry {
  const entry = check(entrySchema, body);
  if (!entry.ok) throw new Refused(400, entry.message);
  if (entry.value.version === WIRE_VERSION) return entry.value;
  throw new Refused(409, 'This page and the server are different versions of the game. Reload the page.');
}

function aMinute(
  points: number,
  what: string,
): { spend(key: string): Promise<void>; refund(key: string): void } {
  const limiter = new RateLimiterMemory({ points, duration: 60 });
  return {
    async spend(key) {
      await limiter.consume(key).catch(() => {
        // Otherwise a crowd with the right code, all at once, would lock its address out.
        void limiter.reward(key);
        throw new Refused(429, `Too many ${what} from your address: the limit is ${points} a minute.`);
      });
    },
    refund: (key) => void limiter.reward(key),
  };
}

function roomRoutes({ reception, limits, health }: RouteOptions): Router {
  const requests = aMinute(limits.requestsAMinute, 'requests');
  const guesses = aMinute(limits.wrongCodesAMinute, 'wrong room codes');
  return express
    .Router()
    .use(async (request, _, next) => {
      await requests.spend(addressOf(request));
      if (health().status !== 'ok') throw new Refused(503, 'The server is not taking players just now.');
      next();
    })
    .use(express.json({ limit: limits.messageBytes, type: () => true, inflate: false }))
    .post('/', async (request, response) => {
      response.json(await reception.open(entryOf(request), addressOf(request)));
    })
    .post('/:code', async (request, response) => {
      const [entry, code] = [entryOf(request), readCode(request.params.code)];
      if (!code) throw new Refused(400, NOT_A_CODE);
      // Paid first and given back, so that guesses made all at once are counted too.
      await guesses.spend(addressOf(request));
      const reservation = await reception.join(code, entry).catch((error) => {
        guesses.refund(addressOf(request));
        throw error;
      });
      if (!reservation) {
        throw new Refused(
          404,
          `There is no room ${spellCode(code)}. It has closed, or the code is mistyped.`,
        );
      }
      guesses.refund(addressOf(request));
      response.json(reservation);
    });
}

function answerFaults({ limits, log }: RouteOptions): ErrorRequestHandler {
  const bodyFaults: Record<string, string> = {
    'entity.too.large': `The request is larger than the limit of ${limits.messageBytes} bytes.`,
    'entity.parse.failed': 'The request is not valid JSON.',
  };
  return (error, _request, response, _next) => {
    const expected = error instanceof Refused || error.status < 500;
    if (!expected) log(`A request failed: ${error.stack}`);
    const message = expected
      ? (bodyFaults[error.type] ?? error.message)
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
  // A static copy of the game may be anywhere, and there are no cookies for another site to borrow.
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
  return app.use(answerFaults(options));
}

/** Everything that the server answers over HTTP. None of Colyseus's own matchmaking routes is exposed. */
import express, {
  type ErrorRequestHandler,
  type Express,
  type Request,
  type Response,
  type Router,
} from 'express';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { check } from '../../match/schema';
import { type JoinRequest, joinRequestSchema, WIRE_VERSION } from '../../net/client-messages';
import { formatCode, NOT_A_CODE, readCode } from '../../net/codes';
import type { Limits } from '../../net/limits';
import { describeSaveProblem } from '../../net/save-problems';
import { SERVICE, VERSION_HEADER } from '../../net/server-messages';
import type { JoinRefusal, JoinResult } from '../matchmaking/joining';
import type { Matchmaker } from '../matchmaking/matchmaker';
import { addressOf, dropForwardedPorts, isFromThisMachine } from './client-address';
import { type PageOptions, pageRoutes } from './page-routes';
import { createWrongCodes, type TooManyGuesses } from './wrong-codes';

export interface Health {
  status: 'ok' | 'stopping' | 'no-redis' | 'not-saving';
  rooms: number;
  connections: number;
}

interface RouteOptions {
  matchmaker: Matchmaker;
  limits: Limits;
  health(): Health;
  log(line: string): void;
  /** Without it, only the rooms are served. */
  pages?: PageOptions;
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

function errorFor(refusal: JoinRefusal | TooManyGuesses): HttpError {
  switch (refusal.code) {
    case 'no-room':
      return new HttpError(
        404,
        `There is no room ${formatCode(refusal.room)}. It has closed, or the code is mistyped. Check it, or ask for a new link.`,
      );
    case 'too-many-guesses':
      return new HttpError(
        429,
        `Too many wrong room codes from your address: the limit is ${refusal.limit} a minute. Try again in a minute.`,
      );
    case 'too-many-rooms':
      return new HttpError(
        429,
        `Your address has too many rooms open: the limit is ${refusal.limit}. Leave one first.`,
      );
    case 'server-full':
      return new HttpError(503, 'The server has all the rooms that it can run. Try again in a few minutes.');
    case 'server-busy':
      return new HttpError(503, 'The server is too busy to open another room. Try again in a few minutes.');
    case 'room-elsewhere':
      return new HttpError(503, 'Another server has this room, and is not answering. Try again in a moment.');
    case 'not-saving':
      return new HttpError(503, `${describeSaveProblem(refusal.problem)} Try again in a moment.`);
    case 'stopping':
      return new HttpError(503, 'The server is stopping. Try again in a moment.');
  }
}

function answer(response: Response, result: JoinResult | TooManyGuesses): void {
  if (!result.ok) throw errorFor(result);
  response.json(result.reservation);
}

function codeOf(text: string): string {
  const code = readCode(text);
  if (!code) throw new HttpError(400, NOT_A_CODE);
  return code;
}

function joinRequestOf({ body }: Request): JoinRequest {
  // The version comes first, as another version's request may have other fields.
  if (Number.isInteger(body?.version) && body.version !== WIRE_VERSION) {
    const next =
      body.version > WIRE_VERSION ? 'Ask whoever runs the server to update it.' : 'Update the page.';
    throw new HttpError(409, `This page and the server are different versions of the game. ${next}`);
  }
  const checked = check(joinRequestSchema, body);
  if (!checked.ok) throw new HttpError(400, checked.message);
  return checked.value;
}

/** Refuses the request if its address has made too many. */
function requestLimiter(points: number): (request: Request, response: Response) => Promise<void> {
  const limiter = new RateLimiterMemory({ points, duration: 60 });
  return async (request, response) => {
    const address = addressOf(request);
    await limiter.consume(address).catch(() => {
      void limiter.reward(address);
      throw new HttpError(
        429,
        `Too many requests from your address: the limit is ${points} a minute. Try again in a minute.`,
      );
    });
    // Pages keep trying through an outage, and must not be shut out when it ends.
    if (isRedial(request))
      response.on('finish', () => response.statusCode === 503 && limiter.reward(address));
  };
}

/** Whether the page is coming back to a room that it has been in. */
function isRedial({ body, path }: Request): boolean {
  return path !== '/' && body?.takeOver === true && Boolean(body.token);
}

function roomRoutes({ matchmaker, limits }: RouteOptions): Router {
  // Each kind has its own count, so that pages that are reconnecting never keep anyone from joining.
  const [joins, redials, peeks] = [1, 2, 3].map(() => requestLimiter(limits.requestsPerMinute));
  const wrongCodes = createWrongCodes(limits.wrongCodesPerMinute);
  const readBody = express.json({ limit: limits.maxMessageBytes, type: () => true, inflate: false });
  return express
    .Router()
    .use(async (request, response, next) => {
      const badBody = await new Promise((resolve) => readBody(request, response, resolve));
      await (request.method === 'GET' ? peeks : isRedial(request) ? redials : joins)(request, response);
      next(badBody);
    })
    .post('/', async (request, response) => {
      answer(
        response,
        await matchmaker.open(joinRequestOf(request), addressOf(request), isFromThisMachine(request)),
      );
    })
    .get('/:code', async (request, response) => {
      const code = codeOf(request.params.code);
      const found = await wrongCodes.peek(addressOf(request), code, () => matchmaker.find(code));
      if (!found.ok) throw errorFor(found);
      response.json({ code });
    })
    .post('/:code', async (request, response) => {
      const [joinRequest, code] = [joinRequestOf(request), codeOf(request.params.code)];
      const join = (onlyIfKnown = false): Promise<JoinResult> =>
        matchmaker.join(code, { request: joinRequest, onlyIfKnown });
      const address = addressOf(request);
      const joining = isRedial(request)
        ? wrongCodes.redial(address, code, join)
        : wrongCodes.attempt(address, code, join);
      answer(response, await joining);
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
  const { pages, trustProxy = false, health } = options;
  const app = express().disable('x-powered-by').set('trust proxy', trustProxy);
  app.use(dropForwardedPorts, (_, response, next) => {
    response.set('X-Content-Type-Options', 'nosniff');
    next();
  });
  // Any origin may ask, as a static copy of the game can be hosted anywhere. There are no cookies to abuse.
  app.use(['/health', '/rooms'], (_, response, next) => {
    response.set({
      'Access-Control-Allow-Origin': '*',
      'Access-Control-Expose-Headers': VERSION_HEADER,
      [VERSION_HEADER]: WIRE_VERSION,
      'Cache-Control': 'no-store',
    });
    next();
  });
  app.get('/health', (_, response) => {
    const now = health();
    response.status(now.status === 'ok' ? 200 : 503).json({ service: SERVICE, ...now });
  });
  app.use('/rooms', roomRoutes(options));
  if (pages) app.use(pageRoutes(pages));
  app.use((_, response) => response.status(404).json({ error: 'There is nothing at this address.' }));
  return app.use(errorHandler(options));
}

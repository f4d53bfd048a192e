/** Everything that the server answers over HTTP. None of Colyseus's own matchmaking routes is exposed. */
import express, {
  type ErrorRequestHandler,
  type Express,
  type Request,
  type Response,
  type Router,
} from 'express';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { reasonOf } from '../../match/rules';
import { check } from '../../match/schema';
import { type JoinRequest, joinRequestSchema, WIRE_VERSION } from '../../net/client-messages';
import { readCode } from '../../net/codes';
import type { Limits } from '../../net/limits';
import type { RequestReason } from '../../net/reasons';
import { SERVICE, VERSION_HEADER } from '../../net/server-messages';
import type { JoinRefusal, JoinResult } from '../matchmaking/joining';
import type { Matchmaker } from '../matchmaking/matchmaker';
import { addressOf, dropForwardedPorts, isFromThisMachine } from './client-address';
import { HttpError } from './http-error';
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

function errorFor(refusal: JoinRefusal | TooManyGuesses): HttpError {
  return new HttpError(reasonOf<RequestReason>(refusal));
}

function answer(response: Response, result: JoinResult | TooManyGuesses): void {
  if (!result.ok) throw errorFor(result);
  response.json(result.reservation);
}

function codeOf(text: string): string {
  const code = readCode(text);
  if (!code) throw new HttpError({ code: 'not-a-code' });
  return code;
}

function joinRequestOf({ body }: Request): JoinRequest {
  // The version comes first, as another version's request may have other fields.
  if (Number.isInteger(body?.version) && body.version !== WIRE_VERSION) {
    throw new HttpError({ code: body.version > WIRE_VERSION ? 'server-too-old' : 'page-too-old' });
  }
  const checked = check(joinRequestSchema, body);
  if (!checked.ok) throw new HttpError({ code: 'bad-request' }, { text: checked.message });
  return checked.value;
}

/** Refuses the request if its address has made too many. */
function requestLimiter(points: number): (request: Request, response: Response) => Promise<void> {
  const limiter = new RateLimiterMemory({ points, duration: 60 });
  return async (request, response) => {
    const address = addressOf(request);
    await limiter.consume(address).catch(() => {
      void limiter.reward(address);
      throw new HttpError({ code: 'too-many-requests', limit: points });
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
  function toHttpError(error: Error & { status?: number; type?: string }): HttpError {
    const { status = 500, type = '', message } = error;
    if (error instanceof HttpError) return error;
    if (status < 500)
      return new HttpError({ code: 'bad-request' }, { status, text: bodyErrors[type] ?? message });
    log(`A request failed: ${error.stack}`);
    return new HttpError({ code: 'server-fault' });
  }
  return (error, _request, response, _next) => {
    const { status, message, reason } = toHttpError(error);
    if (response.headersSent) response.destroy();
    else response.status(status).json({ error: message, reason });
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
  app.use((_request, _response, next) => next(new HttpError({ code: 'not-found' })));
  return app.use(errorHandler(options));
}

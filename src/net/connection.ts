/** One connection to a room: an HTTP request reserves a place, and then a WebSocket is opened. */
import { Client, type SeatReservation } from 'colyseus.js';
import { isObject } from '../match/schema';
import { CHANNEL, type ClientMessage, type JoinRequest, WIRE_VERSION } from './client-messages';
import type { ConnectionReason, RequestReason } from './reasons';
import { SERVICE, type ServerMessage, VERSION_HEADER } from './server-messages';

export interface Connection {
  /** Whether the room outlives its server's process. */
  isSaved?: boolean;
  send(message: ClientMessage): void;
  close(): void;
}

interface ConnectionEvents {
  onMessage(message: ServerMessage): void;
  onDrop(): void;
}

/** Who is joining: a name, and a token if they have been in the room before. */
export type Identity = Omit<JoinRequest, 'version'>;

/** With no code, it opens a new room. */
export type Connector = (
  code: string | null,
  identity: Identity,
  events: ConnectionEvents,
) => Promise<Connection>;

/** Its `message` is only the code. A page makes the sentence from `reason`. */
export class JoinError extends Error {
  constructor(readonly reason: ConnectionReason) {
    super(reason.code);
  }
}

/** The server refused, and trying again will not help. */
export class JoinRefused extends JoinError {}

/** Trying again may help. */
export class JoinFailed extends JoinError {}

const ANSWER_SECONDS = 6;

/** Timer runs are counted instead of elapsed time, so that a frozen page doesn't blame the server. */
function inTime<Value>(work: Promise<Value>, onLate: () => void): Promise<Value> {
  return new Promise((resolve, reject) => {
    let seconds = 0;
    const timer = setInterval(() => {
      if (++seconds < ANSWER_SECONDS) return;
      clearInterval(timer);
      reject(new JoinFailed({ code: 'no-answer' }));
      onLate();
    }, 1000);
    work.then(resolve, reject).finally(() => clearInterval(timer));
  });
}

interface Answer {
  status: number;
  body: Record<string, unknown>;
  /** 0 if it doesn't say. */
  version: number;
}

/** In every function here, `server` is a URL that ends with a slash. */
function ask(server: string, path: string, init?: RequestInit): Promise<Answer> {
  const request = new AbortController();
  async function read(): Promise<Answer> {
    const response = await fetch(new URL(path, server), { ...init, signal: request.signal }).catch(() => {
      throw new JoinFailed({ code: 'unreachable' });
    });
    const json: unknown = await response.json().catch(() => null);
    const [{ status, headers }, body] = [response, isObject(json) ? json : {}];
    // A proxy answers like this for a server that is down, or stuck.
    if (status >= 500 && typeof body.error !== 'string' && body.service !== SERVICE) {
      throw new JoinFailed({ code: status === 504 ? 'no-answer' : 'unreachable' });
    }
    return { status, body, version: Number(headers.get(VERSION_HEADER)) };
  }
  return inTime(read(), () => request.abort());
}

/** Looks for our server. `newer` means that it is there, and has a later version of the game than this page. */
export function probe(server: string): Promise<'found' | 'newer' | 'absent' | 'unreachable' | 'no-answer'> {
  return ask(server, 'health').then(
    ({ body, version }) => (body.service !== SERVICE ? 'absent' : version > WIRE_VERSION ? 'newer' : 'found'),
    ({ reason }: JoinFailed) => (reason.code === 'no-answer' ? 'no-answer' : 'unreachable'),
  );
}

/** If the server doesn't say, it is false, and joining will show what is wrong. */
export function isClosed(server: string, code: string): Promise<boolean> {
  return ask(server, `rooms/${code}`).then(
    ({ status, version }) => status === 404 && version > 0,
    () => false,
  );
}

export async function reserve(
  server: string,
  code: string | null,
  identity: Identity,
): Promise<SeatReservation & { saved: boolean }> {
  const { status, body, version } = await ask(server, code ? `rooms/${code}` : 'rooms', {
    method: 'POST',
    body: JSON.stringify({ ...identity, version: WIRE_VERSION }),
  });
  if (status === 200 && 'sessionId' in body) return body as unknown as SeatReservation & { saved: boolean };
  if (typeof body.error !== 'string') throw new JoinFailed({ code: 'unreachable' });
  // The body of another version's answer may be different, but its header is not.
  if (status === 409)
    throw new JoinRefused({ code: version > WIRE_VERSION ? 'page-too-old' : 'server-too-old' });
  const reason = (isObject(body.reason) ? body.reason : { code: 'bad-request' }) as RequestReason;
  throw status === 429 || status >= 500 ? new JoinFailed(reason) : new JoinRefused(reason);
}

export function createConnector(server: string): Connector {
  const encoder = new TextEncoder();
  return async (code, identity, { onMessage, onDrop }) => {
    const reservation = await reserve(server, code, identity);
    const opening = new Client(server).consumeSeatReservation(reservation);
    let hasClosed = false;
    function close(room: Awaited<typeof opening>): void {
      hasClosed = true;
      room.removeAllListeners();
      room.onMessage(CHANNEL, () => undefined);
      room.connection.close();
    }
    // The server has just answered, so a socket that never opens is being blocked too.
    const room = await inTime(opening, () => opening.then(close, () => undefined)).catch(() => {
      throw new JoinFailed({ code: 'no-socket' });
    });
    room.onMessage(CHANNEL, (messages: ServerMessage[]) => {
      for (const message of messages) if (!hasClosed) onMessage(message);
    });
    room.onLeave(onDrop);
    return {
      isSaved: reservation.saved,
      send(message) {
        if (room.connection.isOpen) room.sendBytes(CHANNEL, encoder.encode(JSON.stringify(message)));
      },
      close: () => close(room),
    };
  };
}

/** One connection to a room: an HTTP request reserves a place, and then a WebSocket is opened. */
import { Client, type SeatReservation } from 'colyseus.js';
import { isObject } from '../match/schema';
import { CHANNEL, type ClientMessage, type JoinRequest, WIRE_VERSION } from './client-messages';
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

/** The server refused, and trying again will not help. `code` is `no-room`, `refused`, or a `closed` message's. */
export class JoinRefused extends Error {
  constructor(
    message: string,
    readonly code = 'refused',
  ) {
    super(message);
  }
}

const FAILURES = {
  unreachable: "The server has stopped, or can't be reached. Check your connection, and try again.",
  'no-answer': 'The server is not answering. Check your connection, and try again.',
  'no-socket': "The server answers, but its WebSocket can't be opened. A proxy may be blocking it.",
};

/** Trying again may help. A `busy` server has given its own reason. */
export class JoinFailed extends Error {
  constructor(
    readonly code: keyof typeof FAILURES | 'busy',
    message = code === 'busy' ? '' : FAILURES[code],
  ) {
    super(message);
  }
}

const ANSWER_SECONDS = 6;

/** Timer runs are counted instead of elapsed time, so that a frozen page doesn't blame the server. */
function inTime<Value>(work: Promise<Value>, onLate: () => void): Promise<Value> {
  return new Promise((resolve, reject) => {
    let seconds = 0;
    const timer = setInterval(() => {
      if (++seconds < ANSWER_SECONDS) return;
      clearInterval(timer);
      reject(new JoinFailed('no-answer'));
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
      throw new JoinFailed('unreachable');
    });
    const json: unknown = await response.json().catch(() => null);
    const [{ status, headers }, body] = [response, isObject(json) ? json : {}];
    // A proxy answers like this for a server that is down, or stuck.
    if (status >= 500 && typeof body.error !== 'string' && body.service !== SERVICE) {
      throw new JoinFailed(status === 504 ? 'no-answer' : 'unreachable');
    }
    return { status, body, version: Number(headers.get(VERSION_HEADER)) };
  }
  return inTime(read(), () => request.abort());
}

/** Looks for our server. `newer` means that it is there, and has a later version of the game than this page. */
export function probe(server: string): Promise<'found' | 'newer' | 'absent' | JoinFailed['code']> {
  return ask(server, 'health').then(
    ({ body, version }) => (body.service !== SERVICE ? 'absent' : version > WIRE_VERSION ? 'newer' : 'found'),
    ({ code }: JoinFailed) => code,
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
  if (typeof body.error !== 'string') throw new JoinFailed('unreachable');
  if (status === 429 || status >= 500) throw new JoinFailed('busy', body.error);
  if (status === 404) throw new JoinRefused(body.error, 'no-room');
  throw new JoinRefused(body.error, status === 409 && version > WIRE_VERSION ? 'page-too-old' : 'refused');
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
      throw new JoinFailed('no-socket');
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

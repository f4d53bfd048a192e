/** One connection to a room: an HTTP request reserves a place, and then a WebSocket is opened. */
import { Client, type SeatReservation } from 'colyseus.js';
import { isObject } from '../match/schema';
import { CHANNEL, type ClientMessage, type JoinRequest, WIRE_VERSION } from './client-messages';
import { SERVICE, type ServerMessage } from './server-messages';

export interface Connection {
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

/** The server refused, and trying again will not help. */
export class JoinRefused extends Error {}

const ANSWER_MS = 15_000;
const UNREACHABLE = "The server can't be reached.";

async function fetchJson(
  url: URL,
  init?: RequestInit,
): Promise<{ status: number; body: Record<string, unknown> }> {
  const response = await fetch(url, { ...init, signal: AbortSignal.timeout(ANSWER_MS) }).catch(() => {
    throw new Error(UNREACHABLE);
  });
  const body: unknown = await response.json().catch(() => null);
  return { status: response.status, body: isObject(body) ? body : {} };
}

/** Looks for our server. In every function here, `server` is a URL that ends with a slash. */
export function probe(server: string): Promise<'found' | 'absent' | 'unreachable'> {
  return fetchJson(new URL('health', server)).then(
    ({ status, body }) => (body.service === SERVICE ? 'found' : status >= 502 ? 'unreachable' : 'absent'),
    () => 'unreachable',
  );
}

export async function reserve(
  server: string,
  code: string | null,
  identity: Identity,
): Promise<SeatReservation> {
  const { status, body } = await fetchJson(new URL(code ? `rooms/${code}` : 'rooms', server), {
    method: 'POST',
    body: JSON.stringify({ ...identity, version: WIRE_VERSION }),
  });
  if (status === 200 && 'sessionId' in body) return body as unknown as SeatReservation;
  if (typeof body.error !== 'string') throw new Error(UNREACHABLE);
  throw status === 429 || status >= 500 ? new Error(body.error) : new JoinRefused(body.error);
}

export function createConnector(server: string): Connector {
  const encoder = new TextEncoder();
  return async (code, identity, { onMessage, onDrop }) => {
    const reservation = await reserve(server, code, identity);
    const room = await new Client(server).consumeSeatReservation(reservation).catch(() => {
      throw new Error("The server answers, but its WebSocket can't be opened. A proxy may be blocking it.");
    });
    room.onMessage(CHANNEL, onMessage);
    room.onLeave(onDrop);
    return {
      send(message) {
        if (room.connection.isOpen) room.sendBytes(CHANNEL, encoder.encode(JSON.stringify(message)));
      },
      close() {
        room.removeAllListeners();
        room.onMessage(CHANNEL, () => undefined);
        room.connection.close();
      },
    };
  };
}

/** One connection to a room: a request for a place, and then a socket. */
import { Client, type SeatReservation } from 'colyseus.js';
import { isObject } from '../match/schema';
import { CHANNEL, type Entry, type Message, WIRE_VERSION } from './messages';
import { type Report, SERVICE } from './reports';

export interface Line {
  send(message: Message): void;
  close(): void;
}

export interface LineEvents {
  onReport(report: Report): void;
  onDrop(): void;
}

export type Visitor = Omit<Entry, 'version'>;

/** With no code, it opens a new room. */
export type Dial = (code: string | null, visitor: Visitor, events: LineEvents) => Promise<Line>;

/** The server's answer was no, and asking again will not change it. */
export class TurnedAway extends Error {}

const ANSWER_MS = 15_000;
const UNREACHABLE = "The server can't be reached.";

async function ask(url: URL, init?: RequestInit): Promise<{ status: number; body: Record<string, unknown> }> {
  const response = await fetch(url, { ...init, signal: AbortSignal.timeout(ANSWER_MS) }).catch(() => {
    throw new Error(UNREACHABLE);
  });
  const body: unknown = await response.json().catch(() => null);
  return { status: response.status, body: isObject(body) ? body : {} };
}

/** `server` ends with a slash, here and below. */
export function probe(server: string): Promise<'found' | 'absent' | 'unreachable'> {
  return ask(new URL('health', server)).then(
    ({ status, body }) => (body.service === SERVICE ? 'found' : status >= 502 ? 'unreachable' : 'absent'),
    () => 'unreachable',
  );
}

export async function reserve(
  server: string,
  code: string | null,
  visitor: Visitor,
): Promise<SeatReservation> {
  const { status, body } = await ask(new URL(code ? `rooms/${code}` : 'rooms', server), {
    method: 'POST',
    body: JSON.stringify({ ...visitor, version: WIRE_VERSION }),
  });
  if (status === 200 && 'sessionId' in body) return body as unknown as SeatReservation;
  if (typeof body.error !== 'string') throw new Error(UNREACHABLE);
  throw status === 429 || status >= 500 ? new Error(body.error) : new TurnedAway(body.error);
}

export function dialler(server: string): Dial {
  const encoder = new TextEncoder();
  return async (code, visitor, { onReport, onDrop }) => {
    const reservation = await reserve(server, code, visitor);
    const room = await new Client(server).consumeSeatReservation(reservation).catch(() => {
      throw new Error("The server answers, but its WebSocket can't be opened. A proxy may be blocking it.");
    });
    room.onMessage(CHANNEL, onReport);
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

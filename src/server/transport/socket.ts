/** A page's WebSocket: it screens incoming frames, and gathers outgoing messages into frames. */
import { type Client, ClientState, getMessageBytes, Protocol } from '@colyseus/core';
import { TokenBucket } from 'limiter';
import type { WebSocket } from 'ws';
import { reasonOf, refuse } from '../../match/rules';
import { CHANNEL } from '../../net/client-messages';
import { HEARTBEAT_MS } from '../../net/limits';
import type { CloseReason, RefusalReason } from '../../net/reasons';
import type { ServerMessage } from '../../net/server-messages';
import type { ServerDeps } from '../deps';
import type { MessageResult } from '../room/results';
import type { RoomState } from '../room/room-state';
import type { Page } from '../room/roster';

/** A page that lets this much pile up is not reading. */
const MAX_UNSENT_BYTES = 4 * 1024 * 1024;
/** How long a page that is still joining is given to receive the reason for its disconnection. */
const CLOSE_DELAY_MS = 3000;
/** Colyseus queues messages without limit for a client that never finishes joining. */
const MAX_JOINING_MS = 30_000;
/** After a network stall, some seconds' worth of messages arrive at once. */
const BURST_SECONDS = 3;
/** A page that misses this many pings is dropped, so that a bot can race for it. */
const MAX_MISSED_PINGS = 3;
/** These tell nothing about the room, so they don't wait for a save. */
const SENT_AT_ONCE = new Set<ServerMessage['type']>(['pulse', 'clock', 'saving']);

/** Colyseus trusts the lengths inside its other kinds of frame, so only these three may reach it. */
function isExpected([code, channel]: Buffer): boolean {
  if (code === Protocol.ROOM_DATA_BYTES) return channel === CHANNEL;
  return code === Protocol.JOIN_ROOM || code === Protocol.LEAVE_ROOM;
}

const encode = (messages: ServerMessage[]): Uint8Array =>
  getMessageBytes.raw(Protocol.ROOM_DATA, CHANNEL, messages);

export class PageSocket implements Page {
  private readonly socket: WebSocket;
  private messages: ServerMessage[] = [];
  private wroteAt = -Infinity;

  /** Call it from `onJoin`, so that its listener comes before Colyseus's. */
  constructor(
    private readonly client: Client,
    private readonly deps: ServerDeps,
  ) {
    this.socket = client.ref as WebSocket;
    // After a frame that is too large or malformed, ws closes the socket by itself. Colyseus would print a stack.
    this.socket.removeAllListeners('error').on('error', () => undefined);
    this.screenFrames();
    this.dropWhenSilent();
    deps.clock.after(MAX_JOINING_MS, () => client.state === ClientState.JOINING && this.socket.terminate());
  }

  /**
   * Returns a function for each page with messages, which sends them. They are encoded now, as the room goes on
   * changing the objects in them, and only once for all the pages that get the same ones.
   */
  static takeFrames(pages: Iterable<PageSocket>): (() => void)[] {
    const frames: { messages: ServerMessage[]; bytes: Uint8Array }[] = [];
    const sends: (() => void)[] = [];
    for (const page of pages) {
      const { messages } = page;
      if (messages.length === 0) continue;
      page.messages = [];
      const same = frames.find(
        (frame) =>
          frame.messages.length === messages.length &&
          frame.messages.every((each, i) => each === messages[i]),
      );
      const bytes = same?.bytes ?? encode(messages);
      frames.push({ messages, bytes });
      sends.push(() => page.write(bytes));
      if (messages.some(({ type }) => type === 'closed')) sends.push(() => page.leave());
    }
    return sends;
  }

  send(message: ServerMessage): void {
    // Any frame shows the page that its connection is alive.
    if (message.type === 'pulse' && this.deps.clock.now() - this.wroteAt < HEARTBEAT_MS / 2) return;
    if (SENT_AT_ONCE.has(message.type)) this.write(encode([message]));
    else this.messages.push(message);
  }

  close(reason: CloseReason): void {
    this.send({ type: 'closed', reason });
  }

  private write(bytes: Uint8Array): void {
    this.wroteAt = this.deps.clock.now();
    if (this.socket.bufferedAmount > MAX_UNSENT_BYTES) this.socket.terminate();
    else this.client.enqueueRaw(bytes);
  }

  private leave(): void {
    const { client, deps } = this;
    // Colyseus holds messages back until the client has finished joining.
    if (client.state === ClientState.JOINING) deps.clock.after(CLOSE_DELAY_MS, () => client.leave());
    else client.leave();
  }

  private screenFrames(): void {
    const { client } = this;
    const limit = this.deps.limits.messagesPerSecond;
    const bucket = new TokenBucket({
      bucketSize: BURST_SECONDS * limit,
      tokensPerInterval: limit,
      interval: 'second',
    });
    bucket.content = bucket.bucketSize;
    const cutOff = (reason: CloseReason): void => {
      if (client.state === ClientState.LEAVING) return;
      this.write(encode([{ type: 'closed', reason }]));
      // Colyseus ignores every frame from a client that is leaving, starting with this one.
      client.state = ClientState.LEAVING;
      client.leave(Protocol.WS_CLOSE_WITH_ERROR);
    };
    const count = (): void =>
      void (bucket.tryRemoveTokens(1) || cutOff({ code: 'too-many-messages', limit }));
    this.socket.on('ping', count);
    this.socket.on('message', (frame: Buffer) =>
      isExpected(frame) ? count() : cutOff({ code: 'bad-frame' }),
    );
  }

  /** The transport's own pings go to every socket at the same instant, which stalls a busy server every second. */
  private dropWhenSilent(): void {
    const { socket } = this;
    let [missed, hasSpoken] = [0, false];
    const timer = setInterval(() => {
      if (hasSpoken) [missed, hasSpoken] = [0, false];
      else if (missed++ < MAX_MISSED_PINGS) socket.ping();
      else socket.terminate();
    }, HEARTBEAT_MS);
    socket.on('message', () => (hasSpoken = true));
    socket.on('pong', () => (missed = 0));
    socket.on('close', () => clearInterval(timer));
  }
}

function parseJson(bytes: Uint8Array): { json: unknown } | null {
  try {
    return { json: JSON.parse(Buffer.from(bytes).toString()) };
  } catch {
    return null;
  }
}

/** Passes one message to the room, and tells the page if it is refused. */
export function deliver(room: RoomState, page: Page, bytes: Uint8Array): void {
  const parsed = parseJson(bytes);
  const result: MessageResult = parsed ? room.handleMessage(page, parsed.json) : refuse({ code: 'not-json' });
  if (!result.ok) page.send({ type: 'refused', reason: reasonOf<RefusalReason>(result) });
}

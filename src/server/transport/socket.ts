/** A page's WebSocket: it screens incoming frames, and turns the room's results into sentences. */
import { type Client, ClientState, getMessageBytes, Protocol } from '@colyseus/core';
import { BurstyRateLimiter, RateLimiterMemory } from 'rate-limiter-flexible';
import { WebSocket } from 'ws';
import { refuse } from '../../match/rules';
import { CHANNEL } from '../../net/client-messages';
import type { Limits } from '../../net/limits';
import type { ServerMessage } from '../../net/server-messages';
import type { ServerDeps } from '../deps';
import { describeCloseReason, describeRefusal } from '../room/result-text';
import type { CloseReason, MessageResult } from '../room/results';
import type { RoomState } from '../room/room-state';
import type { Page } from '../room/roster';

/** A page that lets this much pile up is not reading. */
const MAX_UNSENT_BYTES = 4 * 1024 * 1024;
/** How long a page that is still joining is given to receive the reason for its disconnection. */
const CLOSE_DELAY_MS = 3000;
/** Colyseus queues messages without limit for a client that never finishes joining. */
const MAX_JOINING_MS = 30_000;
/** After a network stall, some seconds' worth of messages arrive at once. That is allowed now and then. */
const BURST = { secondsWorth: 2, everySeconds: 10 };
/** A screened socket emits this, with a `CloseReason`, just before it closes itself. */
const CUT_OFF = 'cut-off';

/** Colyseus trusts the lengths inside its other kinds of frame, so only these three may reach it. */
function isExpected(frame: unknown): boolean {
  if (!Buffer.isBuffer(frame)) return false;
  const [code, channel] = frame;
  if (code === Protocol.ROOM_DATA_BYTES) return channel === CHANNEL;
  return code === Protocol.JOIN_ROOM || code === Protocol.LEAVE_ROOM;
}

/** A WebSocket class whose listeners, Colyseus among them, get only expected frames within the rate limit. */
export function screenedSocketClass({ messagesPerSecond }: Limits): typeof WebSocket {
  class ScreenedSocket extends WebSocket {
    private readonly limiter = new BurstyRateLimiter(
      new RateLimiterMemory({ points: messagesPerSecond, duration: 1 }),
      new RateLimiterMemory({ points: BURST.secondsWorth * messagesPerSecond, duration: BURST.everySeconds }),
    );
    /** The limiter answers asynchronously, so frames queue here to stay in order. */
    private queue = Promise.resolve();
    private isCutOff = false;

    override emit(event: string | symbol, ...details: unknown[]): boolean {
      if (event !== 'message' && event !== 'ping') return super.emit(event, ...details);
      this.queue = this.queue.then(() => this.screen(event, details));
      return true;
    }

    private async screen(event: 'message' | 'ping', details: unknown[]): Promise<void> {
      if (this.isCutOff) return;
      const withinLimit = await this.limiter.consume('frames').catch(() => null);
      if (!withinLimit) this.cutOff({ code: 'too-many-messages', limit: messagesPerSecond });
      else if (event === 'message' && !isExpected(details[0])) this.cutOff({ code: 'bad-frame' });
      else super.emit(event, ...details);
    }

    private cutOff(reason: CloseReason): void {
      this.isCutOff = true;
      this.emit(CUT_OFF, reason);
      this.close(Protocol.WS_CLOSE_WITH_ERROR);
    }
  }
  return ScreenedSocket as typeof WebSocket;
}

/** `whenSaved` delays what the page is sent until the room is saved, so that a crash undoes nothing that it saw. */
export function createPage(
  client: Client,
  { clock }: ServerDeps,
  whenSaved: (send: () => void) => void,
): Page {
  const socket = client.ref as WebSocket;

  /** The message is encoded at once, as the room goes on changing the objects in it. */
  function sender(message: ServerMessage): () => void {
    const bytes = getMessageBytes.raw(Protocol.ROOM_DATA, CHANNEL, message);
    return () => (socket.bufferedAmount > MAX_UNSENT_BYTES ? socket.terminate() : client.enqueueRaw(bytes));
  }

  const reasonSender = (reason: CloseReason): (() => void) =>
    sender({ type: 'closed', message: describeCloseReason(reason), code: reason.code });

  function leave(): void {
    // Colyseus holds messages back until the client has finished joining.
    if (client.state === ClientState.JOINING) clock.after(CLOSE_DELAY_MS, () => client.leave());
    else client.leave();
  }

  clock.after(MAX_JOINING_MS, () => client.state === ClientState.JOINING && socket.terminate());
  socket.on(CUT_OFF, (reason: CloseReason) => reasonSender(reason)());
  return {
    // A heartbeat tells nothing about the room, and a page that missed it would hang up.
    send: (message) => (message.type === 'pulse' ? sender(message)() : whenSaved(sender(message))),
    close(reason) {
      whenSaved(reasonSender(reason));
      whenSaved(leave);
    },
  };
}

function parseJson(bytes: Uint8Array): { json: unknown } | null {
  try {
    return { json: JSON.parse(Buffer.from(bytes).toString()) };
  } catch {
    return null;
  }
}

/** Passes one message to the room, and tells the page if it is refused. */
export function deliver(room: RoomState, page: Page, bytes: Uint8Array, { games }: ServerDeps): void {
  const parsed = parseJson(bytes);
  const result: MessageResult = parsed ? room.handleMessage(page, parsed.json) : refuse({ code: 'not-json' });
  if (!result.ok) page.send({ type: 'refused', message: describeRefusal(result, games) });
}

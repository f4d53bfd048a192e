/** Screens what comes in on a socket, before Colyseus decodes any of it. */
import { type Client, ClientState, Protocol } from '@colyseus/core';
import type { WebSocket } from 'ws';
import { type Checked, check } from '../match/schema';
import { CHANNEL, type Message, messageSchema } from '../net/messages';
import type { Setting } from './deps';
import type { Link } from './room-state';

/** A page that lets this much pile up is not reading. */
const MAX_UNSENT_BYTES = 4 * 1024 * 1024;
const FAREWELL_MS = 3000;
/** Colyseus queues without limit for a client that never finishes joining. */
const JOINING_MS = 30_000;

export function readMessage(bytes: Uint8Array): Checked<Message> {
  try {
    return check(messageSchema, JSON.parse(Buffer.from(bytes).toString()));
  } catch {
    return { ok: false, message: 'A message must be JSON.' };
  }
}

/** Colyseus trusts the lengths inside its other kinds of frame, so only these three may reach it. */
function isExpected([code, channel]: Buffer): boolean {
  if (code === Protocol.ROOM_DATA_BYTES) return channel === CHANNEL;
  return code === Protocol.JOIN_ROOM || code === Protocol.LEAVE_ROOM;
}

/** Call it while the client is joining, so that its listener comes before Colyseus's own. */
export function linkTo(client: Client, { clock, limits }: Setting): Link {
  const socket = client.ref as WebSocket;
  let credit = limits.messagesASecond;
  let creditedAt = clock.now();

  const link: Link = {
    send(report) {
      if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
      else client.send(CHANNEL, report);
    },
    close(message) {
      link.send({ type: 'closed', message });
      // A client that is still joining is sent what was queued for it once it answers.
      if (client.state === ClientState.JOINING) clock.after(FAREWELL_MS, () => client.leave());
      else client.leave();
    },
  };

  /** Colyseus ignores the frames of a client that is leaving. */
  function cutOff(message: string): void {
    if (client.state === ClientState.LEAVING) return;
    client.state = ClientState.LEAVING;
    link.send({ type: 'closed', message });
    client.leave(Protocol.WS_CLOSE_WITH_ERROR);
  }

  function charge(): void {
    const now = clock.now();
    const earned = ((now - creditedAt) / 1000) * limits.messagesASecond;
    // Two seconds' worth may come at once, as it does after a stall on the way.
    credit = Math.min(2 * limits.messagesASecond, credit + earned) - 1;
    creditedAt = now;
    if (credit < 0) cutOff(`Too many messages: the limit is ${limits.messagesASecond} a second.`);
  }

  clock.after(JOINING_MS, () => client.state === ClientState.JOINING && socket.terminate());
  socket.on('ping', charge);
  socket.on('message', (frame: Buffer) => {
    charge();
    if (!isExpected(frame)) cutOff("That was not a message of this game's protocol.");
  });
  return link;
}

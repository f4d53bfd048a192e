/** What asking for a place in a room can lead to. */
import type { Refusal } from '../../match/rules';
import type { JoinRequest } from '../../net/client-messages';

/** What a page needs to open its socket. */
interface Reservation {
  sessionId: string;
  /** Set if the room outlives its process. */
  saved?: true;
  room: { name: string; roomId: string; processId: string; publicAddress?: string };
}

export type JoinRefusal = Refusal<
  | { code: 'server-full' | 'room-moving' | 'not-taking-players' }
  | { code: 'no-room'; room: string }
  | { code: 'too-many-rooms'; limit: number }
>;

export type JoinResult = { ok: true; reservation: Reservation } | JoinRefusal;

export interface JoinAttempt {
  request: JoinRequest;
  /** Unless the request's token has a place in the room, answer as if there were no such room. */
  onlyIfKnown?: boolean;
}

/** Asking for a place in a room, and what that can lead to. */
import type { Refusal } from '../../match/rules';
import type { JoinRequest } from '../../net/client-messages';
import type { NoPlaceReason } from '../../net/reasons';

/** What a page needs to open its socket. */
export interface Reservation {
  code: string;
  /** Whether the room outlives its process. */
  saved: boolean;
  sessionId: string;
  /** `roomId` is Colyseus's own name for this run of the room. */
  room: { name: string; roomId: string; processId: string; publicAddress?: string };
}

export type JoinRefusal = Refusal<NoPlaceReason>;

export type JoinResult = { ok: true; reservation: Reservation } | JoinRefusal;

export interface JoinAttempt {
  request: JoinRequest;
  /** Unless the request's token has a place in the room, answer as if there were no such room. */
  onlyIfKnown?: boolean;
}

/** What one process asks of another. `address` is the IP address that opens the room. */
export type PeerCall = JoinAttempt & ({ type: 'open'; address: string } | { type: 'join'; code: string });

/** The other processes that share this one's store. A null answer means that there is none yet. */
export interface Peers {
  list(): Promise<{ id: string; rooms: number }[]>;
  call(processId: string, call: PeerCall): Promise<JoinResult | null>;
  answer(handle: (call: PeerCall) => Promise<JoinResult | null>): void;
}

/** Opens rooms and finds them. This one is for a single process; `shared-matchmaker.ts` is for Redis. */
import { type Refusal, refuse } from '../match/rules';
import type { JoinRequest } from '../net/client-messages';
import { randomCode } from '../net/codes';
import type { ServerDeps } from './deps';
import { newLobby } from './lobby';
import type { LocalRooms } from './local-rooms';
import type { SavedRoom } from './room-store';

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

export interface Arrival {
  request: JoinRequest;
  /** Unless the request's token has a place in the room, answer as if there were no such room. */
  onlyIfKnown?: boolean;
}

export interface Matchmaker {
  open(request: JoinRequest, address: string, isFromThisMachine: boolean): Promise<JoinResult>;
  join(code: string, arrival: Arrival): Promise<JoinResult>;
  /** Whether the room is open. It reserves nothing. */
  find(code: string): Promise<{ ok: true } | JoinRefusal>;
}

/** It has the `wanted` code, if that is free. */
export function newRoom(
  address: string,
  rooms: LocalRooms,
  { clock, random, games }: ServerDeps,
  wanted?: string,
): SavedRoom {
  let code = wanted ?? randomCode(random);
  while (rooms.has(code)) code = randomCode(random);
  return { address, party: { code, openedAt: clock.now(), lobby: newLobby(games), sitting: null } };
}

/**
 * `partyCode` is the room in the terminal's QR code. That can't be printed again, so the room opens whenever
 * someone asks for it, and Invite on the server's own machine opens it too if it is free.
 */
export function createMatchmaker(rooms: LocalRooms, deps: ServerDeps, partyCode?: string): Matchmaker {
  const { limits } = deps;
  /** The address that opened each room. */
  const openers = new Map<string, string>();
  const noRoom = (room: string): JoinRefusal => refuse({ code: 'no-room', room });

  async function start(saved: SavedRoom, request: JoinRequest): Promise<JoinResult> {
    const { code } = saved.party;
    if (rooms.count() >= limits.roomsPerProcess) return refuse({ code: 'server-full' });
    openers.set(code, saved.address);
    await rooms.start(code, async () => ({ ok: true, saved }));
    return (await rooms.reserve(code, { request })) ?? noRoom(code);
  }

  return {
    async open(request, address, isFromThisMachine) {
      for (const code of openers.keys()) if (!rooms.has(code)) openers.delete(code);
      if ([...openers.values()].filter((opener) => opener === address).length >= limits.roomsPerAddress) {
        return refuse({ code: 'too-many-rooms', limit: limits.roomsPerAddress });
      }
      return start(newRoom(address, rooms, deps, isFromThisMachine ? partyCode : undefined), request);
    },
    async join(code, arrival) {
      if (code === partyCode && !rooms.has(code) && !arrival.onlyIfKnown) {
        return start(newRoom('party', rooms, deps, code), arrival.request);
      }
      return (await rooms.reserve(code, arrival)) ?? noRoom(code);
    },
    find: async (code) => (code === partyCode || rooms.has(code) ? { ok: true } : noRoom(code)),
  };
}

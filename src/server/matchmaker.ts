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
  open(request: JoinRequest, address: string): Promise<JoinResult>;
  join(code: string, arrival: Arrival): Promise<JoinResult>;
  /** Whether the room is open. It reserves nothing. */
  find(code: string): Promise<{ ok: true } | JoinRefusal>;
}

export function newRoom(address: string, rooms: LocalRooms, { clock, random, games }: ServerDeps): SavedRoom {
  let code = randomCode(random);
  while (rooms.has(code)) code = randomCode(random);
  return { address, party: { code, openedAt: clock.now(), lobby: newLobby(games), sitting: null } };
}

export function createMatchmaker(rooms: LocalRooms, deps: ServerDeps): Matchmaker {
  const { limits } = deps;
  /** The address that opened each room. */
  const openers = new Map<string, string>();
  const join: Matchmaker['join'] = async (code, arrival) =>
    (await rooms.reserve(code, arrival)) ?? refuse({ code: 'no-room', room: code });

  return {
    async open(request, address) {
      for (const code of openers.keys()) if (!rooms.has(code)) openers.delete(code);
      if ([...openers.values()].filter((opener) => opener === address).length >= limits.roomsPerAddress) {
        return refuse({ code: 'too-many-rooms', limit: limits.roomsPerAddress });
      }
      if (rooms.count() >= limits.roomsPerProcess) return refuse({ code: 'server-full' });
      const saved = newRoom(address, rooms, deps);
      openers.set(saved.party.code, address);
      await rooms.start(saved.party.code, async () => ({ ok: true, saved }));
      return join(saved.party.code, { request });
    },
    join,
    find: async (code) => (rooms.has(code) ? { ok: true } : refuse({ code: 'no-room', room: code })),
  };
}

/** Opens rooms and finds them. This one is for a single process; `shared-matchmaker.ts` is for Redis. */
import { refuse } from '../../match/rules';
import type { JoinRequest } from '../../net/client-messages';
import { randomCode } from '../../net/codes';
import type { ServerDeps } from '../deps';
import { newLobby } from '../room/lobby';
import type { SavedRoom } from '../room-store';
import type { JoinAttempt, JoinRefusal, JoinResult } from './joining';
import type { LocalRooms } from './local-rooms';

export interface Matchmaker {
  open(request: JoinRequest, address: string, isFromThisMachine: boolean): Promise<JoinResult>;
  join(code: string, attempt: JoinAttempt): Promise<JoinResult>;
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
  return { address, party: { code, openedAt: clock.now(), lobby: newLobby(games), match: null } };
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
    async join(code, attempt) {
      if (code === partyCode && !rooms.has(code) && !attempt.onlyIfKnown) {
        return start(newRoom('party', rooms, deps, code), attempt.request);
      }
      return (await rooms.reserve(code, attempt)) ?? noRoom(code);
    },
    find: async (code) => (code === partyCode || rooms.has(code) ? { ok: true } : noRoom(code)),
  };
}

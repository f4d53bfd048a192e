/** Opens rooms, finds them in whichever process runs them, and restores those whose process has gone. */
import { matchMaker as colyseus, type IRoomCache } from '@colyseus/core';
import { type Refusal, refuse } from '../match/rules';
import type { JoinRequest } from '../net/client-messages';
import { randomCode } from '../net/codes';
import { newLobby } from './lobby';
import { ROOM_TYPE, type RoomServices } from './room';
import type { SavedRoom } from './room-store';

/** What a page needs to open its socket. */
interface Reservation {
  sessionId: string;
  room: Pick<IRoomCache, 'name' | 'roomId' | 'processId' | 'publicAddress'>;
}

type JoinRefusal = Refusal<
  | { code: 'server-full' | 'room-moving' }
  | { code: 'no-room'; room: string }
  | { code: 'too-many-rooms'; limit: number }
>;

export type JoinResult = { ok: true; reservation: Reservation } | JoinRefusal;

type RoomResult = { ok: true; listing: IRoomCache } | JoinRefusal;

export interface Matchmaker {
  open(request: JoinRequest, address: string): Promise<JoinResult>;
  join(code: string, request: JoinRequest): Promise<JoinResult>;
}

const RESTORE = { tries: 20, everyMs: 250 };

async function reserve(found: RoomResult, request: JoinRequest): Promise<JoinResult> {
  if (!found.ok) return found;
  const { sessionId } = await colyseus.reserveSeatFor(found.listing, request);
  const { name, roomId, processId, publicAddress } = found.listing;
  return { ok: true, reservation: { sessionId, room: { name, roomId, processId, publicAddress } } };
}

export function createMatchmaker({ deps, roomStore }: RoomServices): Matchmaker {
  const { clock, random, games, limits } = deps;

  /**
   * A killed process leaves its rooms listed, but Redis ends its subscription to `p:<id>`, Colyseus's channel
   * for it. Colyseus's own health check waits for a time-out instead, so it would take a busy process for dead.
   */
  async function find(code: string): Promise<IRoomCache | undefined> {
    const listing = await colyseus.getRoomById(code);
    if (!listing || listing.processId === colyseus.processId) return listing ?? undefined;
    if ((await colyseus.presence.channels(`p:${listing.processId}`)).length > 0) return listing;
    await colyseus.stats.excludeProcess(listing.processId);
    return undefined;
  }

  async function create(room: SavedRoom): Promise<RoomResult> {
    const processes = await colyseus.stats.fetchAll();
    if (processes.length > 0 && processes.every(({ roomCount }) => roomCount >= limits.roomsPerProcess)) {
      return refuse({ code: 'server-full' });
    }
    return { ok: true, listing: await colyseus.createRoom(ROOM_TYPE, room) };
  }

  async function findOrRestore(code: string): Promise<RoomResult> {
    for (let tries = 0; tries < RESTORE.tries; tries++) {
      const listing = await find(code);
      if (listing) return { ok: true, listing };
      const saved = await roomStore.load(code);
      if (!saved) return refuse({ code: 'no-room', room: code });
      if (await roomStore.mayRestore(code)) return create(saved);
      await new Promise<void>((resolve) => clock.after(RESTORE.everyMs, resolve));
    }
    return refuse({ code: 'room-moving' });
  }

  return {
    async open(request, address) {
      const exists = async (code: string): Promise<boolean> => (await find(code)) !== undefined;
      let code = randomCode(random);
      while ((await exists(code)) || (await roomStore.load(code))) code = randomCode(random);
      if (!(await roomStore.countRoom(code, address, exists))) {
        return refuse({ code: 'too-many-rooms', limit: limits.roomsPerAddress });
      }
      const party = { code, openedAt: clock.now(), lobby: newLobby(games), sitting: null };
      let created: RoomResult | undefined;
      try {
        created = await create({ address, party });
      } finally {
        if (!created?.ok) roomStore.remove(code, address);
      }
      return reserve(created, request);
    },
    join: async (code, request) => reserve(await findOrRestore(code), request),
  };
}

/** Opens rooms, finds them in whichever process they are, and takes up those whose process has gone. */
import { matchMaker, type RoomCache } from '@colyseus/core';
import { drawCode } from '../net/codes';
import type { Entry } from '../net/messages';
import { newLobby } from './lobby';
import { ROOM_TYPE, type RoomServices } from './room';
import type { SavedRoom } from './room-store';

/** A request that is turned down, with its HTTP status. */
export class Refused extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** What a page needs to open its socket. */
export interface Reservation {
  sessionId: string;
  room: Pick<RoomCache, 'name' | 'roomId' | 'processId' | 'publicAddress'>;
}

export interface Reception {
  open(entry: Entry, address: string): Promise<Reservation>;
  /** Null if there is no such room. */
  join(code: string, entry: Entry): Promise<Reservation | null>;
}

const RESTORE = { tries: 20, everyMs: 250 };

async function reserve(listing: RoomCache, entry: Entry): Promise<Reservation> {
  const { sessionId } = await matchMaker.reserveSeatFor(listing, entry);
  const { name, roomId, processId, publicAddress } = listing;
  return { sessionId, room: { name, roomId, processId, publicAddress } };
}

export function createReception({ setting, register }: RoomServices): Reception {
  const { clock, random, limits } = setting;

  /** A process that is killed leaves its rooms listed, but Redis ends its subscriptions. */
  async function find(code: string): Promise<RoomCache | undefined> {
    const listing = await matchMaker.getRoomById(code);
    if (!listing || listing.processId === matchMaker.processId) return listing ?? undefined;
    if ((await matchMaker.presence.channels(`p:${listing.processId}`)).length > 0) return listing;
    await matchMaker.stats.excludeProcess(listing.processId);
    return undefined;
  }

  async function create(room: SavedRoom): Promise<RoomCache> {
    const processes = await matchMaker.stats.fetchAll();
    if (processes.length > 0 && processes.every(({ roomCount }) => roomCount >= limits.roomsAProcess)) {
      throw new Refused(503, 'The server has all the rooms that it can run. Try again in a few minutes.');
    }
    return (await matchMaker.createRoom(ROOM_TYPE, room)) as RoomCache;
  }

  async function findOrRestore(code: string): Promise<RoomCache | undefined> {
    for (let tries = 0; tries < RESTORE.tries; tries++) {
      const listing = await find(code);
      const saved = listing ? null : await register.load(code);
      if (!saved) return listing;
      if (await register.mayRestore(code)) return create(saved);
      await new Promise<void>((resolve) => clock.after(RESTORE.everyMs, resolve));
    }
    throw new Refused(503, 'The room is moving to another server. Try again in a moment.');
  }

  return {
    async open(entry, address) {
      const exists = async (code: string): Promise<boolean> => (await find(code)) !== undefined;
      let code = drawCode(random);
      while ((await exists(code)) || (await register.load(code))) code = drawCode(random);
      if (!(await register.enrol(code, address, exists))) {
        const most = limits.roomsAnAddress;
        throw new Refused(
          429,
          `Your address has too many rooms open: the limit is ${most}. Leave one first.`,
        );
      }
      const party = { code, openedAt: clock.now(), lobby: newLobby(), sitting: null };
      const listing = await create({ address, party }).catch((error) => {
        register.strikeOff(code, address);
        throw error;
      });
      return reserve(listing, entry);
    },
    async join(code, entry) {
      const listing = await findOrRestore(code);
      return listing ? reserve(listing, entry) : null;
    },
  };
}

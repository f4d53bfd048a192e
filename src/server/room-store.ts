/** What outlives a room's process, kept in Redis: the rooms, who owns each, and which processes are running. */
import type { Redis } from 'ioredis';
import type { ServerDeps } from './deps';
import { RedisFailure } from './redis';
import type { SavedRoomState } from './room/room-state';
import { SCRIPTS, type ScriptName } from './room-scripts';
import { migrateRoom } from './store/migrate';

/** It is stored in Redis as JSON, so its field names can't change. */
export interface SavedRoom {
  /** The IP address that opened the room. */
  address: string;
  party: SavedRoomState;
}

export interface ServerProcess {
  id: string;
  machine: string;
  /** Where it listens, as `host:port`: for other machines if it is open to them, and for its own. */
  address: string | null;
  localAddress: string;
  /** Where pages reach it. */
  publicAddress: string;
  maxRooms: number;
}

export interface RunningProcess extends ServerProcess {
  rooms: number;
}

export interface RoomEntry {
  exists: boolean;
  /** Goes up with every change of owner. Only the latest term's saves are taken. */
  term: number;
  /** Null if the owner has let the room go. */
  owner: ServerProcess | null;
  ownerHasLease: boolean;
  /** False if Redis has forgotten the process that asks, and so perhaps the room too. */
  askerHasLease: boolean;
}

/** Every method rejects with a `RedisFailure` if Redis can't do it. */
export interface RoomStore {
  /**
   * Renews this process's lease, and returns false if Redis no longer had it. With `recount`, its rooms are
   * counted again from their next saves, as Redis may have opened one whose answer never came.
   */
  renew(recount: boolean): Promise<boolean>;
  processes(): Promise<RunningProcess[]>;
  lookUp(code: string): Promise<RoomEntry>;
  /** Saves a new room under `FIRST_TERM`, if the limits allow it. */
  open(room: SavedRoom): Promise<'opened' | 'code-in-use' | 'too-many-rooms' | 'server-full'>;
  /** Takes the room under the next term. Returns null if `term` is no longer the latest. */
  claim(code: string, term: number): Promise<SavedRoom | null>;
  /** These return false, and change nothing, if the room has a later owner. `release` lets any process take it. */
  save(room: SavedRoom, term: number, release: boolean): Promise<boolean>;
  remove(room: SavedRoom, term: number): Promise<boolean>;
}

export const FIRST_TERM = 1;
/** A process that has answered nobody for this long loses its rooms. */
const LEASE_MS = 6000;

export function createRoomStore(redis: Redis, self: ServerProcess, { clock, limits }: ServerDeps): RoomStore {
  const always = {
    id: self.id,
    process: JSON.stringify(self),
    leaseMs: LEASE_MS,
    keepMs: limits.emptyRoomMs,
    maxSeconds: Math.ceil(limits.maxRoomAgeMs / 1000),
    roomsPerAddress: limits.roomsPerAddress,
  };
  for (const { name, lua } of SCRIPTS) redis.defineCommand(`${name}Script`, { lua, numberOfKeys: 0 });
  const scripts = redis as unknown as Record<string, (...values: string[]) => Promise<unknown>>;

  function run<Reply>(name: ScriptName, values: object = {}, ...more: string[]): Promise<Reply> {
    return scripts[`${name}Script`](JSON.stringify({ ...always, ...values }), ...more).catch((error) => {
      throw new RedisFailure(error);
    }) as Promise<Reply>;
  }

  function about({ address, party: { code, openedAt } }: SavedRoom, term: number): object {
    const seconds = Math.max(1, Math.ceil((openedAt + limits.maxRoomAgeMs - clock.now()) / 1000));
    return { code, term, address, openedAt, seconds };
  }

  return {
    renew: async (recount) => (await run('renew', { recount })) === 1,
    async processes() {
      const running = await run<[string, number][]>('processes');
      return running.map(([process, rooms]) => ({ ...JSON.parse(process), rooms }));
    },
    async lookUp(code) {
      type Reply = [exists: number, term: number, owner: string, ownerLease: number, askerLease: number];
      const [exists, term, owner, ownerLease, askerLease] = await run<Reply>('lookUp', { code });
      return {
        exists: exists === 1,
        term,
        owner: owner ? JSON.parse(owner) : null,
        ownerHasLease: ownerLease === 1,
        askerHasLease: askerLease === 1,
      };
    },
    open: (room) => run('open', about(room, FIRST_TERM), JSON.stringify(room)),
    async claim(code, term) {
      const room = JSON.parse((await run<string | null>('claim', { code, term })) ?? 'null');
      return room?.party.lobby.chairs ? { ...room, party: migrateRoom(room.party) } : room;
    },
    save: async (room, term, release) =>
      (await run('save', { ...about(room, term), release }, JSON.stringify(room))) === 1,
    remove: async (room, term) => (await run('remove', about(room, term))) === 1,
  };
}

/** What outlives a room's process, kept in Colyseus's `Presence` store, which is Redis or memory. */
import type { Presence } from '@colyseus/core';
import type { ServerDeps } from './deps';
import type { SavedRoomState } from './room-state';

/** It is stored in Redis as JSON, so its field names can't change. */
export interface SavedRoom {
  /** The IP address that opened the room. */
  address: string;
  party: SavedRoomState;
}

export interface RoomStore {
  /** Whether other processes, and later ones, see it too. */
  shared: boolean;
  /** Counts a new room against an address. Returns false if that would exceed the limit. */
  countRoom(code: string, address: string, exists: (code: string) => Promise<boolean>): Promise<boolean>;
  remove(code: string, address: string): void;
  save(room: SavedRoom): void;
  load(code: string): Promise<SavedRoom | null>;
  /** When several processes try to restore a room at once, this returns true to only one. */
  mayRestore(code: string): Promise<boolean>;
  /** Stops any other copy of the room. `onLost` is called if a later copy claims it, until the returned function is called. */
  claim(code: string, onLost: () => void): Promise<() => void>;
}

/** A room this young may not be listed yet. */
const OPENING_MS = 10_000;
const RESTORING_SECONDS = 3;

const keyOf = (kind: string, name: string): string => `dumpster-dice:${kind}:${name}`;

export function createRoomStore(
  presence: Presence,
  shared: boolean,
  { clock, limits }: ServerDeps,
  log: (line: string) => void,
): RoomStore {
  const maxAgeSeconds = Math.ceil(limits.maxRoomAgeMs / 1000);

  /** Play goes on whether or not Redis takes a write. */
  function inBackground(work: () => Promise<unknown>): void {
    work().catch((error: Error) => log(`The room store could not be written: ${error.message}`));
  }

  async function release(code: string, address: string): Promise<void> {
    const key = keyOf('opened-by', address);
    await presence.hdel(key, code);
    // Redis drops an empty hash by itself.
    if (!shared && (await presence.hlen(key)) === 0) presence.del(key);
  }

  return {
    shared,
    async countRoom(code, address, exists) {
      const key = keyOf('opened-by', address);
      await presence.hset(key, code, String(clock.now()));
      if (shared) presence.expire(key, maxAgeSeconds);
      if ((await presence.hlen(key)) <= limits.roomsPerAddress) return true;
      // Rooms whose process crashed were never removed.
      for (const [other, openedAt] of Object.entries(await presence.hgetall(key))) {
        const gone = clock.now() - Number(openedAt) > OPENING_MS && !(await exists(other));
        if (gone) await release(other, address);
      }
      if ((await presence.hlen(key)) <= limits.roomsPerAddress) return true;
      await release(code, address);
      return false;
    },
    remove: (code, address) =>
      inBackground(() => Promise.all([presence.del(keyOf('room', code)), release(code, address)])),
    save(room) {
      if (!shared) return;
      const { code, openedAt } = room.party;
      const secondsLeft = Math.max(1, Math.ceil((openedAt + limits.maxRoomAgeMs - clock.now()) / 1000));
      inBackground(async () => presence.setex(keyOf('room', code), JSON.stringify(room), secondsLeft));
    },
    load: async (code) => JSON.parse((await presence.get(keyOf('room', code))) ?? 'null'),
    async mayRestore(code) {
      const key = keyOf('restoring', code);
      // Incrementing would extend the lock, so look first.
      if (await presence.exists(key)) return false;
      return (await presence.hincrbyex(key, 'tries', 1, RESTORING_SECONDS)) === 1;
    },
    async claim(code, onLost) {
      const topic = keyOf('claimed', code);
      await presence.publish(topic, true);
      await presence.subscribe(topic, onLost);
      return () => inBackground(async () => presence.unsubscribe(topic, onLost));
    },
  };
}

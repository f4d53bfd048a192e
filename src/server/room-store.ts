/** What is known of rooms beyond the process that runs them, kept in Colyseus's presence. */
import type { Presence } from '@colyseus/core';
import type { Setting } from './deps';
import type { SavedParty } from './room-state';

export interface SavedRoom {
  /** Of whoever opened it. */
  address: string;
  party: SavedParty;
}

export interface Register {
  /** Whether other processes, and later ones, see it too. */
  shared: boolean;
  /** Counts a new room against an address. Says whether it is within the limit. */
  enrol(code: string, address: string, exists: (code: string) => Promise<boolean>): Promise<boolean>;
  strikeOff(code: string, address: string): void;
  save(room: SavedRoom): void;
  load(code: string): Promise<SavedRoom | null>;
  /** Says whether the caller is the one to take a saved room up, when several try at once. */
  mayRestore(code: string): Promise<boolean>;
  /** Stops any other copy of the room, and listens for the same. Gives a function that stops listening. */
  claim(code: string, onLost: () => void): Promise<() => void>;
}

/** A room this young may not be listed yet. */
const OPENING_MS = 10_000;
const RESTORING_SECONDS = 3;

const keyOf = (kind: string, name: string): string => `dumpster-dice:${kind}:${name}`;

export function createRegister(
  presence: Presence,
  shared: boolean,
  { clock, limits }: Setting,
  log: (line: string) => void,
): Register {
  const lifeSeconds = Math.ceil(limits.roomLifeMs / 1000);

  /** Play goes on whether or not Redis takes a write. */
  function unawaited(work: () => Promise<unknown>): void {
    work().catch((error: Error) => log(`The register of rooms could not be written: ${error.message}`));
  }

  async function release(code: string, address: string): Promise<void> {
    const key = keyOf('opened-by', address);
    await presence.hdel(key, code);
    // Redis drops an empty hash by itself.
    if (!shared && (await presence.hlen(key)) === 0) presence.del(key);
  }

  return {
    shared,
    async enrol(code, address, exists) {
      const key = keyOf('opened-by', address);
      await presence.hset(key, code, String(clock.now()));
      if (shared) presence.expire(key, lifeSeconds);
      if ((await presence.hlen(key)) <= limits.roomsAnAddress) return true;
      // Rooms that went down with their process were never struck off.
      for (const [other, openedAt] of Object.entries(await presence.hgetall(key))) {
        const gone = clock.now() - Number(openedAt) > OPENING_MS && !(await exists(other));
        if (gone) await release(other, address);
      }
      if ((await presence.hlen(key)) <= limits.roomsAnAddress) return true;
      await release(code, address);
      return false;
    },
    strikeOff: (code, address) =>
      unawaited(() => Promise.all([presence.del(keyOf('room', code)), release(code, address)])),
    save(room) {
      if (!shared) return;
      const { code, openedAt } = room.party;
      const secondsLeft = Math.max(1, Math.ceil((openedAt + limits.roomLifeMs - clock.now()) / 1000));
      unawaited(async () => presence.setex(keyOf('room', code), JSON.stringify(room), secondsLeft));
    },
    load: async (code) => JSON.parse((await presence.get(keyOf('room', code))) ?? 'null'),
    async mayRestore(code) {
      const key = keyOf('restoring', code);
      // Asking again must not put the lock's end off.
      if (await presence.exists(key)) return false;
      return (await presence.hincrbyex(key, 'tries', 1, RESTORING_SECONDS)) === 1;
    },
    async claim(code, onLost) {
      const topic = keyOf('claimed', code);
      await presence.publish(topic, true);
      await presence.subscribe(topic, onLost);
      return () => unawaited(async () => presence.unsubscribe(topic, onLost));
    },
  };
}

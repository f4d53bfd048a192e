/** Keeps this process's lease on its rooms, and tells whoever runs the server when they can't be saved. */
import { type ServerDeps, sleep } from '../deps';
import { RENEW_MS, type RoomStore, StoreFailure } from '../store/room-store';
import type { LocalRooms } from './local-rooms';

export interface SaveWatch {
  /** Why rooms can't be saved, if they can't. */
  failure(): StoreFailure | null;
  /** Stops every room, and resolves when each has had its last write, or can't have it. */
  stop(): Promise<void>;
}

/** After this long without Redis, pages are sent to look for a process that has it. */
const HAND_OVER_MS = 3000;

export function watchSaves(store: RoomStore, rooms: LocalRooms, { clock, log }: ServerDeps): SaveWatch {
  let leaseFailure: StoreFailure | null = null;
  let failingSince: number | null = null;
  let stopped = false;

  const failure = (): StoreFailure | null =>
    leaseFailure ?? rooms.all.find(({ saver }) => saver.failure)?.saver.failure ?? null;

  async function renew(): Promise<void> {
    const lease = await store.renewLease(rooms.count()).catch((error: StoreFailure) => error);
    leaseFailure = lease instanceof StoreFailure ? lease : null;
    if (lease === 'doubted') for (const { saver } of rooms.all) saver.rewrite();
  }

  function report(): void {
    const now = failure();
    if (now && failingSince === null)
      log(`Rooms can't be saved, so they wait until they can. ${now.message}.`);
    if (!now && failingSince !== null) log('Rooms are saved again.');
    failingSince = now && (failingSince ?? clock.now());
    if (now?.problem === 'no-redis' && clock.now() - (failingSince ?? 0) >= HAND_OVER_MS) {
      for (const room of rooms.all) room.handOver();
    }
  }

  async function keepWatch(): Promise<void> {
    while (!stopped) {
      await renew();
      report();
      await sleep(clock, RENEW_MS);
    }
  }

  void keepWatch();
  return {
    failure,
    async stop() {
      stopped = true;
      do {
        for (const room of rooms.all)
          store.isDurable ? room.handOver() : room.end({ code: 'server-stopped' });
        await sleep(clock, 10);
      } while (rooms.count() > 0 || rooms.all.some(({ saver }) => !saver.failure));
    },
  };
}

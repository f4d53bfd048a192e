/** Everything that a server adds when it has Redis. It is loaded only then. */
import { hostname } from 'node:os';
import type { ServerDeps } from './deps';
import type { Health } from './health';
import type { ListeningAddress } from './http/addresses';
import { subscribeToCalls } from './process-calls';
import { connectRedis } from './redis';
import { watchRedis } from './redis-watch';
import { createRoomStore } from './room-store';
import { createSharedMatchmaker } from './shared-matchmaker';
import type { LocalRooms } from './transport/local-rooms';
import type { Matchmaker } from './transport/matchmaker';

export interface RoomService {
  matchmaker: Matchmaker;
  status(): Health['status'];
  stop(): Promise<void>;
}

export interface SharedRooms {
  /** It waits for nothing, so that the port is never open without its routes. */
  start(addresses: ListeningAddress[], publicAddress?: string): RoomService;
  close(): void;
}

export async function connectSharedRooms(
  url: string,
  rooms: LocalRooms,
  deps: ServerDeps,
  log: (line: string) => void,
): Promise<SharedRooms> {
  const redis = await connectRedis(url);
  await subscribeToCalls(redis, rooms.processId);
  return {
    start(addresses, publicAddress) {
      const self = {
        id: rooms.processId,
        machine: hostname(),
        address: addresses.find(({ kind }) => kind !== 'loopback')?.address ?? null,
        localAddress: addresses[addresses.length - 1].address,
        publicAddress: publicAddress ?? addresses[0].address,
        maxRooms: deps.limits.roomsPerProcess,
      };
      const services = { redis, store: createRoomStore(redis.commands, self, deps), self, rooms, deps, log };
      const watch = watchRedis(services);
      return { matchmaker: createSharedMatchmaker(services, watch), status: watch.status, stop: watch.stop };
    },
    close: redis.close,
  };
}

/** Saves rooms in Redis, where several processes can share them. It is loaded only with `--redis`. */
import { requestFromIPC, subscribeIPC } from '@colyseus/core';
import { ReplyError } from 'ioredis';
import type { Limits } from '../../net/limits';
import type { JoinResult, Peers } from '../matchmaking/joining';
import { LEASE_MS, RENEW_MS, type RoomLog, type RoomStore, StoreFailure } from '../store/room-store';
import { connectPresence } from './presence';
import { KEY_PREFIX, SCRIPTS, type ScriptName } from './scripts';

/** How long a process that has no connection keeps its rooms. */
const GRACE_MS = 3 * RENEW_MS;
/** Time enough for every process to reconnect, and to save its rooms again. */
const REFILL_MS = 2500;

type ClaimReply = ['claimed', number, string[]] | ['owned', string] | ['missing' | 'unsure'];

const channelOf = (processId: string): string => `${KEY_PREFIX}calls:${processId}`;

export async function openRedisStore(
  url: string,
  id: string,
  { maxRoomAgeMs: maxAgeMs, roomsPerAddress }: Limits,
): Promise<RoomStore & { peers: Peers }> {
  const presence = await connectPresence(url);
  const { commands, subscriber } = presence;
  const always = { id, maxAgeMs, leaseMs: LEASE_MS, graceMs: GRACE_MS };
  for (const { name, lua } of SCRIPTS) commands.defineCommand(`${name}Script`, { lua, numberOfKeys: 0 });
  const scripts = commands as unknown as Record<string, (...values: string[]) => Promise<unknown>>;
  const lease = { hadLease: false, reconnected: false };
  /** Set while reconnecting because of it, so that the cause is not taken for an outage. */
  let readOnly: StoreFailure | null = null;
  commands.on('error', () => (readOnly = null));
  commands.on('ready', () => ([readOnly, lease.reconnected] = [null, true]));

  function fail(error: Error): never {
    if (!(error instanceof ReplyError))
      throw readOnly ?? new StoreFailure('no-redis', "Redis can't be reached");
    // An error in a script ends with the script's hash and line.
    const reason = error.message.replace(/\.? script: .*$|\.$/s, '');
    const failure = new StoreFailure('redis-refuses', `Redis says: ${reason}`);
    // After a switchover these connections lead to a replica, and new ones lead to the new primary.
    if (reason.includes('READONLY')) {
      readOnly = failure;
      presence.disconnect({ reconnect: true });
    }
    throw failure;
  }

  function run<Reply>(name: ScriptName, values: object = {}, ...lines: string[]): Promise<Reply> {
    const json = JSON.stringify({ ...always, ...values });
    return scripts[`${name}Script`](json, ...lines).catch(fail) as Promise<Reply>;
  }

  function logOf(code: string, term: number): RoomLog {
    let lines = 0;
    return {
      append: (line) => run('append', { code, term, lines: lines++ }, line),
      replace(line) {
        lines = 1;
        return run('replace', { code, term }, line);
      },
      release: () => run('release', { code, term }),
      remove: () => run('release', { code, term, remove: true }),
    };
  }

  return {
    isDurable: true,
    async create(code, address) {
      type Reply = 'created' | 'code-in-use' | 'too-many-rooms';
      const reply = await run<Reply>('create', { code, address, roomsPerAddress });
      return reply === 'created' ? logOf(code, 1) : reply;
    },
    async claim(code) {
      const reply = await run<ClaimReply>('claim', { code });
      if (reply[0] === 'claimed') return { status: reply[0], log: logOf(code, reply[1]), lines: reply[2] };
      return reply[0] === 'owned' ? { status: reply[0], owner: reply[1] } : { status: reply[0] };
    },
    has: (code) => run('has', { code }).then((reply) => (reply === 'unsure' ? null : reply === 'saved')),
    async renewLease(rooms) {
      // This restores the subscription after a reconnection, and finds out if its connection has died.
      subscriber.subscribe(channelOf(id)).catch(() => undefined);
      const reply = await run<'kept' | 'doubted'>('renew', { ...lease, rooms, refillMs: REFILL_MS });
      Object.assign(lease, { hadLease: true, reconnected: false });
      return reply;
    },
    close: async () => presence.disconnect({ reconnect: false }),
    peers: {
      async list() {
        const running = await run<[string, string][]>('processes');
        return running.flatMap(([other, rooms]) =>
          other === id ? [] : [{ id: other, rooms: Number(rooms) }],
        );
      },
      call: (other, call) =>
        requestFromIPC<JoinResult | null>(presence, channelOf(other), call.type, [call]).catch(() => null),
      answer: (handle) => void subscribeIPC(presence, channelOf(id), (_, [call]) => handle(call)),
    },
  };
}

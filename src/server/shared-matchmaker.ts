/** With Redis: opens rooms, finds them in whichever process runs them, and restores those whose process has gone. */
import { refuse } from '../match/rules';
import { sleep } from './deps';
import { askHealth } from './health';
import { createProcessCalls } from './process-calls';
import { RedisFailure } from './redis';
import type { RedisWatch, SharedServices } from './redis-watch';
import { FIRST_TERM, type RoomEntry } from './room-store';
import type { JoinAttempt, JoinRefusal, JoinResult } from './transport/joining';
import { type Matchmaker, newRoom } from './transport/matchmaker';

/** What one process asks of another, or of itself. Each ends in a reservation. */
type Call = { attempt: JoinAttempt } & (
  | { type: 'open'; address: string }
  | { type: 'join'; code: string }
  | { type: 'restore'; code: string; term: number; evenIfFull?: boolean }
);

const RETRY = { everyMs: 100, forMs: 4000 };

/** Turns a failure of Redis into null, which everywhere here means "no answer yet". */
function noAnswer(error: unknown): null {
  if (error instanceof RedisFailure) return null;
  throw error;
}

export function createSharedMatchmaker(services: SharedServices, watch: RedisWatch): Matchmaker {
  const { redis, store, self, rooms, deps, log } = services;
  const { clock, limits } = deps;
  const isFull = (): boolean => rooms.count() >= limits.roomsPerProcess;
  const calls = createProcessCalls<Call, JoinResult>(redis, self.id, clock, (call) =>
    handle(call).catch((error: Error) => {
      if (!(error instanceof RedisFailure)) log(`A request from another process failed: ${error.stack}`);
      return null;
    }),
  );

  async function reserve(code: string, attempt: JoinAttempt): Promise<JoinResult | null> {
    const result = await rooms.reserve(code, attempt);
    if (!result?.ok) return result;
    const { sessionId, room } = result.reservation;
    return {
      ok: true,
      reservation: { sessionId, saved: true, room: { ...room, publicAddress: self.publicAddress } },
    };
  }

  async function openHere(address: string, attempt: JoinAttempt): Promise<JoinResult | null> {
    if (isFull()) return refuse({ code: 'server-full' });
    const saved = newRoom(address, rooms, deps);
    const refusal = await rooms.start(saved.party.code, async () => {
      const result = await store.open(saved);
      if (result === 'opened') return { ok: true, saved, saver: watch.newSaver(FIRST_TERM) };
      if (result === 'too-many-rooms') return refuse({ code: result, limit: limits.roomsPerAddress });
      return refuse({ code: result === 'server-full' ? result : 'room-moving' });
    });
    if (refusal?.code === 'room-moving') return openHere(address, attempt);
    return refusal ?? reserve(saved.party.code, attempt);
  }

  async function handle(call: Call): Promise<JoinResult | null> {
    if (watch.isStopped()) return null;
    if (call.type === 'open') return openHere(call.address, call.attempt);
    if (call.type === 'restore' && !rooms.has(call.code)) {
      if (isFull() && !call.evenIfFull) return refuse({ code: 'server-full' });
      await rooms.start(call.code, async () => {
        const saved = await store.claim(call.code, call.term);
        return saved
          ? { ok: true, saved, saver: watch.newSaver(call.term + 1) }
          : refuse({ code: 'room-moving' });
      });
    }
    return reserve(call.code, call.attempt);
  }

  /** Offers the call to the other processes that have fewer rooms, then to this one, and then to the rest. */
  async function place(call: Call): Promise<JoinResult | null> {
    const others = await watch.findOthers();
    const all = [{ id: self.id, rooms: rooms.count() }, ...others].sort(
      (one, other) => one.rooms - other.rooms,
    );
    for (const { id } of all) {
      const result = await (id === self.id ? handle(call) : calls.call(id, call));
      const isTurnedAway = result ? !result.ok && result.code === 'server-full' : id !== self.id;
      if (!isTurnedAway) return result;
    }
    return refuse({ code: 'server-full' });
  }

  /** A process that has only lost Redis for a moment still answers for itself, and keeps its rooms. */
  async function isOwnerless({ owner, ownerHasLease }: RoomEntry): Promise<boolean> {
    if (!owner || owner.id === self.id) return true;
    const health = await askHealth(owner, self);
    if (health === 'silent') return !ownerHasLease && !watch.mayBeIncomplete();
    return health === 'gone' || health.rooms === 0;
  }

  /** Resolves with null while Redis may only have lost the room, and not yet have been given it again. */
  async function lookUp(code: string): Promise<({ ok: true } & RoomEntry) | JoinRefusal | null> {
    const entry = await store.lookUp(code);
    if (!entry.askerHasLease) watch.onForgotten();
    if (entry.exists) return { ok: true, ...entry };
    return watch.mayBeIncomplete() ? null : refuse({ code: 'no-room', room: code });
  }

  async function tryJoin(code: string, attempt: JoinAttempt): Promise<JoinResult | null> {
    if (rooms.has(code)) return reserve(code, attempt);
    const entry = await lookUp(code);
    if (!entry?.ok) return entry;
    const { owner, term } = entry;
    const answer =
      owner && owner.id !== self.id && (await calls.call(owner.id, { type: 'join', code, attempt }));
    if (answer) return answer;
    if (!(await isOwnerless(entry))) return null;
    const restore = { type: 'restore', code, term, attempt } as const;
    const placed = await place(restore);
    // A room that people are playing in is never stranded, even when a process has gone and the rest are full.
    return placed?.ok === false && placed.code === 'server-full'
      ? handle({ ...restore, evenIfFull: true })
      : placed;
  }

  async function retry<Result>(attempt: () => Promise<Result | null>): Promise<Result | JoinRefusal> {
    const giveUpAt = clock.now() + RETRY.forMs;
    for (;;) {
      const result = await attempt().catch(noAnswer);
      if (result) return result;
      if (watch.isLongOutage() || watch.isStopped()) return refuse({ code: 'not-taking-players' });
      if (clock.now() > giveUpAt) return refuse({ code: 'room-moving' });
      await sleep(clock, RETRY.everyMs);
    }
  }

  return {
    async open(request, address) {
      const call = { type: 'open', address, attempt: { request } } as const;
      const result = watch.status() === 'ok' ? await place(call).catch(noAnswer) : null;
      return result ?? refuse({ code: 'not-taking-players' });
    },
    join: (code, attempt) => retry(() => tryJoin(code, attempt)),
    find: (code) => retry(async () => (rooms.has(code) ? { ok: true as const } : lookUp(code))),
  };
}

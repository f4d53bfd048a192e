/** Keeps this process's lease in Redis, saves its rooms again when Redis may have lost them, and acts in an outage. */
import { type ServerDeps, sleep } from './deps';
import { askHealth, type Health } from './health';
import { type RedisConnections, RedisFailure } from './redis';
import { RoomSaver } from './room-saver';
import type { RoomStore, RunningProcess, ServerProcess } from './room-store';
import type { LocalRooms } from './transport/local-rooms';

export interface SharedServices {
  redis: RedisConnections;
  store: RoomStore;
  self: ServerProcess;
  rooms: LocalRooms;
  deps: ServerDeps;
  log(line: string): void;
}

export interface RedisWatch {
  status(): Exclude<Health['status'], 'stopping'>;
  /** Asks Redis for the other processes. They are remembered, since an outage is met by asking them. */
  findOthers(): Promise<RunningProcess[]>;
  /** Whether Redis has been away for longer than is worth waiting. */
  isLongOutage(): boolean;
  /** Whether Redis may lack something that another process is about to save again. */
  mayBeIncomplete(): boolean;
  /** Redis no longer has this process's lease. */
  onForgotten(): void;
  newSaver(term: number): RoomSaver;
  isStopped(): boolean;
  /** Hands every room over, and resolves when each has had its last write, or can't have it. */
  stop(): Promise<void>;
}

const RENEW_MS = 1000;
/** An outage this short only delays the rooms' messages. */
const SHORT_OUTAGE_MS = 2000;
/** Time enough for every process to reconnect, and to save its rooms again. */
const REFILL_MS = 3000;
/** Processes don't lose Redis, or get it back, at the same instant. */
const CHECKS_BEFORE_HANDING_OVER = 3;

interface Outage {
  since: number;
  playsUnsaved: boolean;
  hasPlayedUnsaved: boolean;
  failedChecks: number;
}

export function watchRedis({ redis, store, self, rooms, deps: { clock }, log }: SharedServices): RedisWatch {
  const savers = new Set<RoomSaver>();
  let others: RunningProcess[] = [];
  let outage: Outage | null = null;
  let renewalFailure: RedisFailure | null = null;
  let hadLease = false;
  let incompleteUntil = 0;
  let saidRefused = false;
  let stopped = false;

  function refusal(): RedisFailure | undefined {
    const failures = [renewalFailure, ...[...savers].map(({ failure }) => failure)];
    return failures.find((failure) => failure?.refused) ?? undefined;
  }

  /** A save also finds out whether another process has taken the room meanwhile. */
  function saveAllAgain(): void {
    incompleteUntil = clock.now() + REFILL_MS;
    for (const saver of savers) saver.save();
  }

  async function findOthers(): Promise<RunningProcess[]> {
    others = (await store.processes()).filter(({ id }) => id !== self.id);
    return others;
  }

  async function renew(recount = false): Promise<void> {
    // Without a command to answer, a dead subscription would never be noticed.
    redis.subscriber.ping().catch(() => undefined);
    try {
      const [kept] = await Promise.all([store.renew(recount), findOthers()]);
      renewalFailure = null;
      if (hadLease && !kept) saveAllAgain();
      hadLease = true;
    } catch (error) {
      if (!(error instanceof RedisFailure)) throw error;
      renewalFailure = error;
    }
  }

  function logRefusal(): void {
    const failure = refusal();
    if (failure && !saidRefused) {
      log(`Redis refuses to save (${failure.message}). Rooms keep playing unsaved, and none can be opened.`);
    } else if (!failure && saidRefused && !outage) log('Redis saves again.');
    saidRefused = failure !== undefined;
  }

  /**
   * Rooms play on unsaved only when no other process could serve them. Another process never takes a room from
   * one that answers it, so once they play on, only a process that can't be asked is a danger.
   */
  async function checkOthers(current: Outage): Promise<void> {
    const answers = await Promise.all(others.map((other) => askHealth(other, self)));
    if (outage !== current) return;
    const hasRedis = answers.some((answer) => typeof answer === 'object' && answer.status === 'ok');
    const safe = !answers.includes('silent') && (current.hasPlayedUnsaved || !hasRedis);
    if (safe && !current.hasPlayedUnsaved) log('Redis is still away. Rooms keep playing, unsaved.');
    current.playsUnsaved = safe;
    current.hasPlayedUnsaved ||= safe;
    current.failedChecks = safe ? 0 : current.failedChecks + 1;
    if (current.failedChecks >= CHECKS_BEFORE_HANDING_OVER && rooms.count() > 0) {
      log("Redis is still away, so this process's rooms are handed over to the others.");
      rooms.handOverAll();
    }
  }

  const isLongOutage = (): boolean => outage !== null && clock.now() - outage.since >= SHORT_OUTAGE_MS;

  async function keepWatch(): Promise<void> {
    while (!stopped) {
      await renew();
      if (outage && isLongOutage()) await checkOthers(outage);
      for (const saver of savers) if (saver.failure && !renewalFailure?.refused) saver.flush();
      logRefusal();
      await sleep(clock, RENEW_MS);
    }
  }

  for (const connection of [redis.commands, redis.subscriber]) {
    connection.on('close', () => {
      if (outage || stopped) return;
      outage = { since: clock.now(), playsUnsaved: false, hasPlayedUnsaved: false, failedChecks: 0 };
      log("Redis can't be reached. No room can be opened until it is back.");
    });
    connection.on('ready', () => {
      if (!redis.reachable() || stopped) return;
      outage = null;
      log('Redis is back.');
      void renew(true);
      saveAllAgain();
    });
  }
  void keepWatch();

  return {
    status: () => (outage ? 'no-redis' : refusal() ? 'not-saving' : 'ok'),
    findOthers,
    isLongOutage,
    mayBeIncomplete: () => clock.now() < incompleteUntil,
    onForgotten() {
      if (!renewalFailure?.refused) incompleteUntil = clock.now() + REFILL_MS;
    },
    newSaver: (term) =>
      new RoomSaver(store, term, {
        playsUnsaved: () => outage?.playsUnsaved === true,
        onWatch: (saver) => savers.add(saver),
        onDone: (saver) => savers.delete(saver),
      }),
    isStopped: () => stopped,
    async stop() {
      stopped = true;
      do {
        rooms.handOverAll();
        await sleep(clock, 10);
      } while (rooms.count() > 0 || [...savers].some(({ failure }) => !failure));
      if (savers.size > 0) log(`Redis did not take the last save of ${savers.size} of the rooms.`);
    },
  };
}

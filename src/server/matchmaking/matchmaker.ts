/** Opens rooms, finds them in whichever process runs them, and restores those that no process does. */
import { refuse } from '../../match/rules';
import type { JoinRequest } from '../../net/client-messages';
import { randomCode } from '../../net/codes';
import { type ServerDeps, sleep } from '../deps';
import { newLobby } from '../room/lobby';
import { StoreFailure } from '../store/room-store';
import type { JoinAttempt, JoinRefusal, JoinResult, Peers } from './joining';
import type { LocalRooms } from './local-rooms';

export interface Matchmaker {
  open(request: JoinRequest, address: string, isFromThisMachine: boolean): Promise<JoinResult>;
  join(code: string, attempt: JoinAttempt): Promise<JoinResult>;
  /** Whether the room is open. It reserves nothing. */
  find(code: string): Promise<{ ok: true } | JoinRefusal>;
}

interface MatchmakerOptions {
  peers?: Peers;
  /**
   * The room in the terminal's QR code. That can't be printed again, so the room opens whenever someone asks for
   * it, and Play together on the server's own machine opens it too if it is free.
   */
  partyCode?: string;
  isStopping(): boolean;
}

const RETRY = { everyMs: 100, forMs: 4000, failingForMs: 1500 };
/** With fewer rooms, a slow process is the fault of something else on its machine, and refusing would not help. */
const ROOMS_ALWAYS_TAKEN = 20;

const noRoom = (room: string): JoinRefusal => refuse({ code: 'no-room', room });

function notSaving(error: unknown): JoinRefusal {
  if (error instanceof StoreFailure) return refuse({ code: 'not-saving', problem: error.problem });
  throw error;
}

/** In every function here, null means that there is no answer yet. */
export function createMatchmaker(
  rooms: LocalRooms,
  { clock, random, games, limits, isOverloaded }: ServerDeps,
  { peers, partyCode, isStopping }: MatchmakerOptions,
): Matchmaker {
  async function openHere(
    address: string,
    { request }: JoinAttempt,
    code = randomCode(random),
  ): Promise<JoinResult | null> {
    const tooMany = refuse({ code: 'too-many-rooms', limit: limits.roomsPerAddress });
    if (rooms.count(address) >= limits.roomsPerAddress) return tooMany;
    if (rooms.count() >= limits.roomsPerProcess) return refuse({ code: 'server-full' });
    if (rooms.count() >= ROOMS_ALWAYS_TAKEN && isOverloaded()) return refuse({ code: 'server-busy' });
    const room = { address, code, openedAt: clock.now(), lobby: newLobby(games), match: null, owed: [] };
    const result = await rooms.open(room);
    if (result === 'too-many-rooms') return tooMany;
    return result === 'opened' ? rooms.reserve(code, { request }) : null;
  }

  /** Offers the new room to each process in turn, starting with the one that has the fewest. */
  async function openAnywhere(address: string, attempt: JoinAttempt): Promise<JoinResult | null> {
    const others = (await peers?.list()) ?? [];
    const processes = [{ id: null, rooms: rooms.count() }, ...others].sort((a, b) => a.rooms - b.rooms);
    let refusal: JoinResult | null = null;
    for (const { id } of processes) {
      const call = { type: 'open', address, ...attempt } as const;
      const result = await (id ? peers?.call(id, call) : openHere(address, attempt));
      if (result && (result.ok || result.code === 'too-many-rooms')) return result;
      refusal = result ?? refusal;
    }
    return refusal;
  }

  /** A saved room is restored even in a full process, so that a match in play is never stranded. */
  async function tryJoin(code: string, attempt: JoinAttempt, others?: Peers): Promise<JoinResult | null> {
    const found = await rooms.restore(code);
    if (found.status === 'here') return rooms.reserve(code, attempt);
    if (found.status === 'owned')
      return others?.call(found.owner, { type: 'join', code, ...attempt }) ?? null;
    if (found.status === 'unsure') return null;
    return code === partyCode && !attempt.onlyIfKnown ? openHere('party', attempt, code) : noRoom(code);
  }

  /** Waits out a room's move between processes, and a short failure of the store. */
  async function retry<Result>(attempt: () => Promise<Result | null>): Promise<Result | JoinRefusal> {
    const since = clock.now();
    while (!isStopping()) {
      try {
        const result = await attempt();
        if (result) return result;
      } catch (error) {
        const refusal = notSaving(error);
        if (clock.now() - since > RETRY.failingForMs) return refusal;
      }
      if (clock.now() - since > RETRY.forMs) return refuse({ code: 'room-elsewhere' });
      await sleep(clock, RETRY.everyMs);
    }
    return refuse({ code: 'stopping' });
  }

  peers?.answer(async ({ request, onlyIfKnown, ...call }) => {
    if (isStopping()) return null;
    const attempt = { request, onlyIfKnown };
    return (call.type === 'open' ? openHere(call.address, attempt) : tryJoin(call.code, attempt)).catch(
      notSaving,
    );
  });

  return {
    open: (request, address, isFromThisMachine) =>
      retry(async () => {
        const hasParty = partyCode && isFromThisMachine ? await rooms.exists(partyCode) : true;
        if (hasParty === null) return null;
        return hasParty ? openAnywhere(address, { request }) : openHere(address, { request }, partyCode);
      }),
    join: (code, attempt) => retry(() => tryJoin(code, attempt, peers)),
    find: (code) =>
      retry(async () => {
        const exists = code === partyCode || (await rooms.exists(code));
        return exists === null ? null : exists ? { ok: true as const } : noRoom(code);
      }),
  };
}

/** The rooms that this process runs. Colyseus knows only these, and never talks to Redis. */
import { matchMaker as colyseus, LocalDriver, LocalPresence } from '@colyseus/core';
import { refuse } from '../../match/rules';
import type { ServerDeps } from '../deps';
import { GameRoom, type RoomOptions } from './game-room';
import type { JoinAttempt, JoinRefusal, JoinResult } from './joining';

const ROOM_TYPE = 'game';

type Prepared = ({ ok: true } & Pick<RoomOptions, 'saved' | 'saver'>) | JoinRefusal;

export interface LocalRooms {
  processId: string;
  /** Rooms that are still starting count too, so that a burst of them can't pass a limit. */
  count(): number;
  has(code: string): boolean;
  /** Starts the room that `prepare` gives, unless it has already been started. Resolves with a refusal, or null. */
  start(code: string, prepare: () => Promise<Prepared>): Promise<JoinRefusal | null>;
  /** Resolves with null if the room is not here. */
  reserve(code: string, attempt: JoinAttempt): Promise<JoinResult | null>;
  handOverAll(): void;
}

export async function createLocalRooms(deps: ServerDeps, log: (line: string) => void): Promise<LocalRooms> {
  const rooms = new Map<string, Promise<JoinRefusal | null>>();
  const disposing = new Map<string, Promise<unknown>>();
  // They are for other processes, and their timer would keep a server that fails to start from exiting.
  colyseus.setHealthChecksEnabled(false);
  await colyseus.setup(new LocalPresence(), new LocalDriver());
  colyseus.defineRoomType(ROOM_TYPE, GameRoom);
  await colyseus.accept();

  function running(code: string): GameRoom | undefined {
    return disposing.has(code) ? undefined : (colyseus.getLocalRoomById(code) as GameRoom | undefined);
  }

  async function create(code: string, prepare: () => Promise<Prepared>): Promise<JoinRefusal | null> {
    await disposing.get(code);
    const prepared = await prepare();
    if (!prepared.ok) return prepared;
    const onStop = (disposed: Promise<unknown>): void => {
      rooms.delete(code);
      disposing.set(
        code,
        disposed.then(() => disposing.delete(code)),
      );
    };
    const options: RoomOptions = { saved: prepared.saved, saver: prepared.saver, deps, log, onStop };
    await colyseus.handleCreateRoom(ROOM_TYPE, options);
    return null;
  }

  return {
    processId: colyseus.processId,
    count: () => rooms.size,
    has: (code) => rooms.has(code),
    start(code, prepare) {
      const known = rooms.get(code);
      if (known) return known;
      const starting = create(code, prepare);
      const forget = (): boolean => rooms.delete(code);
      rooms.set(code, starting);
      starting.then((refusal) => refusal && forget(), forget);
      return starting;
    },
    async reserve(code, { request, onlyIfKnown }) {
      await rooms.get(code);
      const room = running(code);
      if (!room) return null;
      if (onlyIfKnown && !room.knowsToken(request.token)) return refuse({ code: 'no-room', room: code });
      const { sessionId } = await colyseus.reserveSeatFor(room.listing, request);
      const place = { name: ROOM_TYPE, roomId: code, processId: colyseus.processId };
      return { ok: true, reservation: { sessionId, room: place } };
    },
    handOverAll() {
      for (const code of rooms.keys()) running(code)?.handOver();
    },
  };
}

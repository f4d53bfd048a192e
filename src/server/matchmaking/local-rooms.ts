/** The rooms that this process runs. */
import { matchMaker as colyseus } from '@colyseus/core';
import { refuse } from '../../match/rules';
import type { ServerDeps } from '../deps';
import { readJournal, type SavedRoom } from '../store/journal';
import type { Claim, RoomLog, RoomStore } from '../store/room-store';
import { type GameRoom, ROOM_TYPE } from '../transport/game-room';
import type { JoinAttempt, JoinResult } from './joining';

export class LocalRooms {
  /** A room that has stopped stays here until its last write is done. */
  private readonly rooms = new Map<string, GameRoom>();
  /** The address that is opening each room that has not started yet. */
  private readonly opening = new Map<string, string>();
  private readonly restoring = new Map<string, Promise<Claim>>();

  constructor(
    private readonly store: RoomStore,
    private readonly deps: ServerDeps,
    /** Where pages reach this process, if it is one of several. */
    private readonly publicAddress?: string,
  ) {}

  get all(): GameRoom[] {
    return [...this.rooms.values()];
  }

  /** Rooms that are still opening count too, so that a burst of them can't pass a limit. */
  count(openedBy?: string): number {
    const running = this.all.filter(({ isStopped }) => !isStopped).map(({ address }) => address);
    return [...running, ...this.opening.values()].filter((address) => address === (openedBy ?? address))
      .length;
  }

  /** Null while the room is opening or stopping. */
  async exists(code: string): Promise<boolean | null> {
    const room = this.rooms.get(code);
    if (this.opening.has(code) || room?.isStopped) return null;
    return room ? true : this.store.has(code);
  }

  async open(saved: SavedRoom): Promise<'opened' | 'code-in-use' | 'too-many-rooms'> {
    const { code, address } = saved;
    if (this.rooms.has(code) || this.opening.has(code)) return 'code-in-use';
    this.opening.set(code, address);
    try {
      const log = await this.store.create(code, address);
      if (typeof log === 'string') return log;
      await this.start(saved, log);
      return 'opened';
    } finally {
      this.opening.delete(code);
    }
  }

  /** Starts the room from the store, unless some process is running it. `here` means that this one now is. */
  async restore(code: string): Promise<Exclude<Claim, { status: 'claimed' }> | { status: 'here' }> {
    if (this.opening.has(code)) return { status: 'unsure' };
    if (this.rooms.has(code)) return { status: 'here' };
    const restoring = this.restoring.get(code) ?? this.claim(code).finally(() => this.restoring.delete(code));
    this.restoring.set(code, restoring);
    const claim = await restoring;
    return claim.status === 'claimed' ? { status: 'here' } : claim;
  }

  /** Resolves with null if the room is not running here. It rejects while the room can't save. */
  async reserve(code: string, { request, onlyIfKnown }: JoinAttempt): Promise<JoinResult | null> {
    const room = this.rooms.get(code);
    if (!room) return null;
    if (onlyIfKnown && !room.knowsToken(request.token)) return refuse({ code: 'no-room', room: code });
    if (room.saver.failure) throw room.saver.failure;
    if (room.isStopped) return null;
    const { sessionId } = await colyseus.reserveSeatFor(room.listing, request);
    const { publicAddress, store } = this;
    const place = { name: ROOM_TYPE, roomId: room.roomId, processId: colyseus.processId, publicAddress };
    return { ok: true, reservation: { code, saved: store.isDurable, sessionId, room: place } };
  }

  private async claim(code: string): Promise<Claim> {
    const { clock, limits, log } = this.deps;
    const claim = await this.store.claim(code);
    if (claim.status !== 'claimed') return claim;
    try {
      const saved = readJournal(claim.lines);
      const isTooOld = clock.now() - saved.openedAt >= limits.maxRoomAgeMs;
      await (isTooOld ? claim.log.remove() : this.start(saved, claim.log));
      return isTooOld ? { status: 'missing' } : claim;
    } catch (error) {
      log(`Room ${code} could not be restored, and is left as it was saved: ${(error as Error).message}`);
      await claim.log.release();
      return { status: 'missing' };
    }
  }

  private async start(saved: SavedRoom, log: RoomLog): Promise<void> {
    const { roomId } = await colyseus.handleCreateRoom(ROOM_TYPE, {});
    const room = colyseus.getLocalRoomById(roomId) as GameRoom;
    try {
      room.start(saved, log, this.deps, () => this.rooms.delete(saved.code));
      this.rooms.set(saved.code, room);
    } catch (error) {
      await room.disconnect();
      throw error;
    }
  }
}

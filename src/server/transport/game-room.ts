/** Connects a `RoomState` to Colyseus, and to its log. */
import { type Client, Room } from '@colyseus/core';
import { CHANNEL, type JoinRequest } from '../../net/client-messages';
import type { CloseReason } from '../../net/reasons';
import type { ServerDeps } from '../deps';
import { RoomState } from '../room/room-state';
import { hashToken } from '../room/tokens';
import type { SavedRoom } from '../store/journal';
import { RoomSaver } from '../store/room-saver';
import type { RoomLog, StoreFailure } from '../store/room-store';
import { deliver, PageSocket } from './socket';

export const ROOM_TYPE = 'game';
/** A room that can't save stops when this many frames are waiting. Its pages come back when it can. */
const MAX_HELD_FRAMES = 2000;

export class GameRoom extends Room {
  override autoDispose = false;
  /** There is no Schema state to patch. */
  override patchRate = 0;
  /** The IP address that opened the room. */
  address!: string;
  saver!: RoomSaver;
  isStopped = false;
  private readonly pages = new Map<Client, PageSocket>();
  private deps!: ServerDeps;
  private roomState!: RoomState;

  /** `onDone` is called when the room has stopped, and has nothing more to write. */
  start({ address, ...saved }: SavedRoom, log: RoomLog, deps: ServerDeps, onDone: () => void): void {
    const { clock } = deps;
    const after: typeof clock.after = (ms, call) => clock.after(ms, () => this.step(call));
    this.address = address;
    this.deps = deps;
    this.saver = new RoomSaver(log, clock, {
      saved: () => ({ address, ...this.roomState.saved }),
      onFailure: (failure) => this.step(() => this.waitForSaves(failure)),
      onDone: () => {
        this.stop();
        onDone();
      },
    });
    this.roomState = new RoomState(
      saved,
      { ...deps, clock: { now: clock.now, after } },
      { onChange: () => this.saver.markChanged(), onEnd: (reason) => this.end(reason) },
    );
    this.onMessage(CHANNEL, (client, bytes: Uint8Array) => {
      const page = this.pages.get(client);
      if (page) this.step(() => deliver(this.roomState, page, bytes));
    });
    this.saver.commit();
  }

  override onJoin(client: Client, request: JoinRequest): void {
    const page = new PageSocket(client, this.deps);
    this.pages.set(client, page);
    if (this.isStopped) client.leave();
    this.step(() => this.roomState.join(page, request));
  }

  override onLeave(client: Client): void {
    const page = this.pages.get(client);
    this.pages.delete(client);
    if (page) this.step(() => this.roomState.drop(page));
  }

  knowsToken(token: string | undefined): boolean {
    const hash = token && hashToken(token);
    const { people, lapsed = [], removed = [] } = this.roomState.saved.lobby;
    const everyone = [...people, ...lapsed.map(({ person }) => person), ...removed];
    return Boolean(hash) && everyone.some(({ tokenHash }) => tokenHash === hash);
  }

  /** Stops the room in this process and leaves it saved. Its pages look for it again, and any process restores it. */
  handOver(): void {
    if (this.isStopped) return;
    this.stop();
    this.saver.finish('release');
  }

  end(reason: CloseReason): void {
    if (this.isStopped) return;
    this.stop(reason);
    this.saver.finish('remove');
  }

  /**
   * Everything that the room does is a step. Each page gets a step's messages as one frame, once the step is saved.
   * An exception ends this room, and no other.
   */
  private step(work: () => void): void {
    if (this.isStopped) return;
    try {
      work();
    } catch (error) {
      this.deps.log(`A room was closed by a fault: ${(error as Error).stack}`);
      this.end({ code: 'server-error' });
    }
    if (this.isStopped) return;
    this.saver.commit(PageSocket.takeFrames(this.pages.values()));
    if (this.saver.heldCount > MAX_HELD_FRAMES) this.handOver();
  }

  private waitForSaves(failure: StoreFailure | null): void {
    for (const page of this.pages.values()) page.send({ type: 'saving', problem: failure?.problem ?? null });
    this.roomState.setPaused(failure !== null);
  }

  private stop(reason?: CloseReason): void {
    if (this.isStopped) return;
    this.isStopped = true;
    this.roomState.close(reason);
    // A room that has ended can take nothing back, so its last words wait for no save.
    if (reason) for (const send of PageSocket.takeFrames(this.pages.values())) send();
    void this.disconnect();
  }
}

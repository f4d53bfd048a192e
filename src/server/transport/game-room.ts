/** Connects a `RoomState` to Colyseus. */
import { type Client, Room } from '@colyseus/core';
import { CHANNEL, type JoinRequest } from '../../net/client-messages';
import type { ServerDeps } from '../deps';
import type { CloseReason } from '../room/results';
import { RoomState } from '../room/room-state';
import type { Page } from '../room/roster';
import { hashToken } from '../room/tokens';
import type { RoomSaver } from '../room-saver';
import type { SavedRoom } from '../room-store';
import { createPage, deliver } from './socket';

export interface RoomOptions {
  saved: SavedRoom;
  deps: ServerDeps;
  /** Without Redis there is none. */
  saver?: RoomSaver;
  log(line: string): void;
  /** `disposed` resolves once Colyseus has forgotten the room, so that its code can be used again. */
  onStop(disposed: Promise<unknown>): void;
}

export class GameRoom extends Room {
  override autoDispose = false;
  /** There is no Schema state to patch. */
  override patchRate = 0;
  private readonly pages = new WeakMap<Client, Page>();
  private options!: RoomOptions;
  private roomState!: RoomState;
  private closed = false;

  override onCreate(options: RoomOptions): void {
    const { saved, deps, saver } = options;
    const { clock } = deps;
    const after: typeof clock.after = (ms, call) => clock.after(ms, () => this.guard(call));
    this.options = options;
    this.roomId = saved.party.code;
    this.roomState = new RoomState(
      saved.party,
      { ...deps, clock: { now: clock.now, after } },
      { onChange: () => saver?.save(), onEnd: (reason) => this.end(reason) },
    );
    this.onMessage(CHANNEL, (client, bytes: Uint8Array) => {
      const page = this.pages.get(client);
      if (page) this.guard(() => deliver(this.roomState, page, bytes, deps));
    });
    saver?.watch({ saved: () => ({ ...saved, party: this.roomState.saved }), onLost: () => this.stop() });
  }

  override onJoin(client: Client, request: JoinRequest): void {
    const { deps, saver } = this.options;
    const page = createPage(client, deps, (send) => (saver ? saver.whenSaved(send) : send()));
    this.pages.set(client, page);
    this.guard(() => this.roomState.join(page, request));
  }

  override onLeave(client: Client): void {
    const page = this.pages.get(client);
    if (page) this.guard(() => this.roomState.drop(page));
  }

  override onBeforeShutdown(): void {
    if (this.options.saver) this.handOver();
    else this.end({ code: 'server-stopped' });
  }

  knowsToken(token: string | undefined): boolean {
    const hash = token && hashToken(token);
    const { people, lapsed = [], removed = [] } = this.roomState.saved.lobby;
    const everyone = [...people, ...lapsed.map(({ person }) => person), ...removed];
    return Boolean(hash) && everyone.some(({ tokenHash }) => tokenHash === hash);
  }

  /** Stops the room in this process and leaves it saved. Its pages look for it again, and any process restores it. */
  handOver(): void {
    if (!this.closed) this.options.saver?.finish('release');
    this.stop();
  }

  /** An exception ends this room, and no other. */
  private guard(work: () => void): void {
    try {
      if (!this.closed) work();
    } catch (error) {
      this.options.log(`A room was closed by a fault: ${(error as Error).stack}`);
      this.end({ code: 'server-error' });
    }
  }

  private end(reason: CloseReason): void {
    if (!this.closed) this.options.saver?.finish('remove');
    this.stop(reason);
  }

  private stop(reason?: CloseReason): void {
    if (this.closed) return;
    this.closed = true;
    this.roomState.close(reason);
    // Colyseus would keep the room until every unused reservation had run out.
    for (const [sessionId, timer] of Object.entries(this.reservedSeatTimeouts)) {
      clearTimeout(timer);
      delete this.reservedSeats[sessionId];
    }
    this.options.onStop(this.disconnect());
  }
}

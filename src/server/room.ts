/** Connects a `RoomState` to Colyseus. */
import { type Client, Room } from '@colyseus/core';
import { CHANNEL, type JoinRequest } from '../net/client-messages';
import type { ServerDeps } from './deps';
import type { CloseReason } from './results';
import { RoomState } from './room-state';
import type { RoomStore, SavedRoom } from './room-store';
import type { Page } from './roster';
import { createPage, deliver } from './socket';

export const ROOM_TYPE = 'table';

export interface RoomServices {
  deps: ServerDeps;
  roomStore: RoomStore;
  log(line: string): void;
}

/** Colyseus constructs rooms itself, so the class gets its services from this closure. */
export function roomClass({ deps, roomStore, log }: RoomServices): new () => Room {
  return class GameRoom extends Room {
    override autoDispose = false;
    /** There is no Schema state to patch. */
    override patchRate = 0;
    private readonly pages = new WeakMap<Client, Page>();
    private roomState!: RoomState;
    private address = '';
    private closed = false;
    private stopListening?: () => void;

    override async onCreate({ address, party }: SavedRoom): Promise<void> {
      const { clock } = deps;
      const after: typeof clock.after = (ms, call) => clock.after(ms, () => this.guard(call));
      this.roomId = party.code;
      this.address = address;
      this.roomState = new RoomState(
        party,
        { ...deps, clock: { now: clock.now, after } },
        { onChange: () => this.save(), onEnd: (reason) => this.end(reason) },
      );
      this.onMessage(CHANNEL, (client, bytes: Uint8Array) => {
        const page = this.pages.get(client);
        if (page) this.guard(() => deliver(this.roomState, page, bytes, deps));
      });
      this.stopListening = await roomStore.claim(party.code, () => this.stop());
    }

    override onJoin(client: Client, request: JoinRequest): void {
      const page = createPage(client, deps);
      this.pages.set(client, page);
      this.guard(() => this.roomState.join(page, request));
    }

    override onLeave(client: Client): void {
      const page = this.pages.get(client);
      if (page) this.guard(() => this.roomState.drop(page));
    }

    override onBeforeShutdown(): void {
      this.save();
      if (roomStore.shared) this.stop();
      else this.end({ code: 'server-stopped' });
    }

    /** An exception ends this room, and no other. */
    private guard(work: () => void): void {
      try {
        if (!this.closed) work();
      } catch (error) {
        log(`A room was closed by a fault: ${(error as Error).stack}`);
        this.end({ code: 'server-error' });
      }
    }

    private save(): void {
      if (!this.closed) roomStore.save({ address: this.address, party: this.roomState.saved });
    }

    private end(reason: CloseReason): void {
      if (!this.closed) roomStore.remove(this.roomId, this.address);
      this.stop(reason);
    }

    /** Stops the room in this process. While it is still in the store, another process can restore it. */
    private stop(reason?: CloseReason): void {
      if (this.closed) return;
      this.closed = true;
      this.roomState.close(reason);
      this.stopListening?.();
      void this.disconnect();
    }
  };
}

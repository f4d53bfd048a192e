/** A party as a Colyseus room. */
import { type Client, Room } from '@colyseus/core';
import { CHANNEL, type Entry } from '../net/messages';
import type { Setting } from './deps';
import { type Link, Party } from './room-state';
import type { Register, SavedRoom } from './room-store';
import { linkTo, readMessage } from './socket';

export const ROOM_TYPE = 'table';

export interface RoomServices {
  setting: Setting;
  register: Register;
  log(line: string): void;
}

/** Colyseus makes its rooms itself, so what they need is closed over. */
export function roomClass({ setting, register, log }: RoomServices): new () => Room {
  return class TableRoom extends Room {
    override autoDispose = false;
    /** There is no Schema state to patch. */
    override patchRate = 0;
    private readonly links = new WeakMap<Client, Link>();
    private party!: Party;
    private address = '';
    private closed = false;
    private stopListening?: () => void;

    override async onCreate({ address, party }: SavedRoom): Promise<void> {
      const { clock } = setting;
      const after: typeof clock.after = (ms, call) => clock.after(ms, () => this.guard(call));
      this.roomId = party.code;
      this.address = address;
      this.party = new Party(
        party,
        { ...setting, clock: { now: clock.now, after } },
        { onChange: () => this.save(), onEnd: (why) => this.end(why) },
      );
      this.onMessage(CHANNEL, (client, bytes: Uint8Array) => this.guard(() => this.hear(client, bytes)));
      this.stopListening = await register.claim(party.code, () => this.handOver());
    }

    override onJoin(client: Client, entry: Entry): void {
      const link = linkTo(client, setting);
      this.links.set(client, link);
      this.guard(() => this.party.enter(link, entry));
    }

    override onLeave(client: Client): void {
      const link = this.links.get(client);
      if (link) this.guard(() => this.party.drop(link));
    }

    override onBeforeShutdown(): void {
      this.save();
      if (register.shared) this.handOver();
      else this.end('The server has stopped, and the room with it.');
    }

    private hear(client: Client, bytes: Uint8Array): void {
      const link = this.links.get(client);
      const message = readMessage(bytes);
      if (link && message.ok) this.party.hear(link, message.value);
      else if (!message.ok) link?.send({ type: 'refused', message: message.message });
    }

    /** A fault ends this room, and no other. */
    private guard(work: () => void): void {
      try {
        if (!this.closed) work();
      } catch (error) {
        log(`A room was closed by a fault: ${(error as Error).stack}`);
        this.end('The server had a fault in this room, and has closed it.');
      }
    }

    private save(): void {
      if (!this.closed) register.save({ address: this.address, party: this.party.saved });
    }

    private end(why: string): void {
      if (!this.closed) register.strikeOff(this.roomId, this.address);
      this.handOver(why);
    }

    /** Stops the room here. Unless it was struck off, its people can take it up in another process. */
    private handOver(why?: string): void {
      if (this.closed) return;
      this.closed = true;
      this.party.close(why);
      this.stopListening?.();
      void this.disconnect();
    }
  };
}

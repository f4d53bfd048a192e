/** Writes one room to Redis, and holds its messages back until what they tell is saved. */
import { RedisFailure } from './redis';
import type { RoomStore, SavedRoom } from './room-store';

interface SavingRoom {
  saved(): SavedRoom;
  /** Another process owns the room now. */
  onLost(): void;
}

export interface SaverHooks {
  /** Whether play goes on although Redis can't be reached. */
  playsUnsaved(): boolean;
  onWatch(saver: RoomSaver): void;
  /** There is nothing more to write, ever. */
  onDone(saver: RoomSaver): void;
}

export class RoomSaver {
  /** Why the latest write failed, if it did. */
  failure: RedisFailure | null = null;
  private room!: SavingRoom;
  private changed = false;
  /** Messages that wait for the write under way, and those that came after it began. */
  private beingSaved: (() => void)[] = [];
  private held: (() => void)[] = [];
  private ending: 'release' | 'remove' | null = null;
  private stage: 'idle' | 'writing' | 'done' = 'idle';

  constructor(
    private readonly store: RoomStore,
    private readonly term: number,
    private readonly hooks: SaverHooks,
  ) {}

  watch(room: SavingRoom): void {
    this.room = room;
    this.hooks.onWatch(this);
  }

  save(): void {
    this.changed = true;
    this.flush();
  }

  whenSaved(send: () => void): void {
    this.held.push(send);
    if (this.ending === 'remove' || this.playsUnsaved) this.sendAll();
    else this.flush();
  }

  /** The last write, which is tried again for as long as it fails. An ended room has nothing left to undo. */
  finish(ending: 'release' | 'remove'): void {
    this.ending = ending;
    if (ending === 'remove') this.sendAll();
    this.save();
  }

  /** Writes whatever is unsaved, and then sends whatever is held. */
  flush(): void {
    if (this.playsUnsaved) this.sendAll();
    if (this.stage !== 'idle') return;
    this.stage = 'writing';
    // It waits for the room to finish its step, which may send a message before it reports the change.
    queueMicrotask(() => this.writeChanges());
  }

  /** While Redis refuses writes, no other process can take the room either. */
  private get playsUnsaved(): boolean {
    return this.stage !== 'done' && (this.failure?.refused === true || this.hooks.playsUnsaved());
  }

  private sendAll(): void {
    for (const send of [...this.beingSaved.splice(0), ...this.held.splice(0)]) send();
  }

  private async writeChanges(): Promise<void> {
    while (this.changed) {
      const { ending, term } = this;
      this.changed = false;
      this.beingSaved = this.beingSaved.concat(this.held.splice(0));
      const room = this.room.saved();
      const write =
        ending === 'remove'
          ? this.store.remove(room, term)
          : this.store.save(room, term, ending === 'release');
      const result = await write.catch((failure: RedisFailure) => failure);
      this.failure = result instanceof RedisFailure ? result : null;
      if (this.failure) {
        this.changed = true;
        this.stage = 'idle';
        if (this.playsUnsaved) this.sendAll();
        return;
      }
      if (!result || ending) {
        this.stage = 'done';
        this.hooks.onDone(this);
        if (!result) this.room.onLost();
        return;
      }
      for (const send of this.beingSaved.splice(0)) send();
    }
    this.stage = 'idle';
    this.sendAll();
  }
}

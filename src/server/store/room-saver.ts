/** Writes one room to its log, and holds its messages back until what they tell is saved. */
import { type ServerDeps, sleep } from '../deps';
import { Journal, type SavedRoom } from './journal';
import { type RoomLog, StoreFailure } from './room-store';

interface SaverHooks {
  saved(): SavedRoom;
  /** Writes have begun to fail, or with null they work again. */
  onFailure(failure: StoreFailure | null): void;
  /** Nothing more will be written or sent: the last write is done, or another process owns the room. */
  onDone(): void;
}

const RETRY_MS = 500;

export class RoomSaver {
  /** Why the latest write failed, if it did. */
  failure: StoreFailure | null = null;
  private readonly journal = new Journal();
  private readonly held: (() => void)[] = [];
  private changed = true;
  private busy = false;
  private ending: 'release' | 'remove' | null = null;

  constructor(
    private readonly log: RoomLog,
    private readonly clock: ServerDeps['clock'],
    private readonly hooks: SaverHooks,
  ) {}

  get heldCount(): number {
    return this.held.length;
  }

  /** The next `commit` must write before it sends. */
  markChanged(): void {
    this.changed = true;
  }

  /** Saves any change, and then calls `sends`, after those of every earlier commit. */
  commit(sends: (() => void)[] = []): void {
    this.held.push(...sends);
    if (!this.busy) void this.drain();
  }

  /** Writes the whole room again, which also finds out whether another process has taken it. */
  rewrite(): void {
    this.journal.forget();
    this.markChanged();
    this.commit();
  }

  /** The last write. It is tried again for as long as it fails. */
  finish(ending: 'release' | 'remove'): void {
    this.ending = ending;
    this.markChanged();
    this.commit();
  }

  private async drain(): Promise<void> {
    this.busy = true;
    while (this.changed || this.held.length > 0) {
      const covered = this.held.length;
      const result = this.changed ? await this.write().catch((error) => this.wait(error)) : 'saved';
      if (result === 'done') return this.hooks.onDone();
      if (result === 'saved') {
        this.setFailure(null);
        for (const send of this.held.splice(0, covered)) send();
      } else {
        this.journal.forget();
        this.changed = true;
      }
    }
    this.busy = false;
  }

  private async write(): Promise<'saved' | 'incomplete' | 'done'> {
    const { ending, log } = this;
    this.changed = false;
    const entry = ending === 'remove' ? null : this.journal.next(this.hooks.saved());
    const result = entry ? await log[entry.kind](entry.line) : 'saved';
    if (result === 'lost') return 'done';
    if (result === 'incomplete' || !ending) return result;
    await log[ending]();
    return 'done';
  }

  /** A write that failed may have been done in part, or in whole with no answer. */
  private async wait(error: unknown): Promise<'incomplete'> {
    if (!(error instanceof StoreFailure)) throw error;
    this.setFailure(error);
    await sleep(this.clock, RETRY_MS);
    return 'incomplete';
  }

  private setFailure(failure: StoreFailure | null): void {
    const isNews = !failure !== !this.failure;
    this.failure = failure;
    if (isNews) this.hooks.onFailure(failure);
  }
}

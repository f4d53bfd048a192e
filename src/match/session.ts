import type { GameLogic } from './game';
import type { GameTypes, SyncUpdate, Update } from './protocol';
import type { MatchRecord, MatchSetup } from './record';
import type { Seat, Viewer } from './rules';

/**
 * A match as a page sees it, whether it runs here, on a server, or from a record.
 * A session has the optional methods only if it can do those things.
 */
export interface Session<G extends GameTypes = GameTypes> {
  readonly logic: GameLogic<G>;
  readonly setup: MatchSetup;
  readonly options: G['options'];
  /** The seats that are played from this page. */
  readonly seats: readonly Seat[];
  /** Whether the moves are being made now. False for a replay. */
  readonly live: boolean;
  /** Whether other pages watch the same moves at the same time, so that this one must not pause or delay them. */
  readonly shared: boolean;
  /** The match as it stands now. */
  snapshot(): SyncUpdate<G>;
  /** The listener gets a `sync` first. Returns a function that unsubscribes. */
  subscribe(listener: (update: Update<G>) => void): () => void;
  /** Times in an input are on this page's `performance.now()` clock. */
  send(input: G['input']): void;
  /** Chooses whose secrets the page is shown, out of the seats that it plays. A `sync` follows. */
  setViewer(viewer: Viewer): void;
  /** Whether the seat's player is looking at this page while playing on a controller. */
  isWatchedBy?(seat: Seat): boolean;
  /** Calls now, and at each change, with whether people with controllers watch this page. Returns a function that stops. */
  watchAudience?(listener: (watched: boolean) => void): () => void;
  /** Stops or restarts the host. */
  setPaused?(paused: boolean): void;
  /** Plays the match to its end at once, when only bots are left. A `sync` follows. */
  finish?(): void;
  /** Null if the page may not have the record, or doesn't have it yet. */
  record(): MatchRecord<G['move']> | null;
  close(): void;
}

/** The seats whose players are looking at this page, and need to find their own pieces on it. */
export function onlookers({
  setup,
  seats,
  isWatchedBy,
}: Pick<Session, 'setup' | 'seats' | 'isWatchedBy'>): Seat[] {
  return [...setup.seats.keys()].filter((seat) => seats.includes(seat) || isWatchedBy?.(seat));
}

/** Whether this page has something to celebrate: someone at it has won, or it is only watching. */
export function celebrates({ seats }: Pick<Session, 'seats'>, winners: readonly Seat[]): boolean {
  return seats.length === 0 || seats.some((seat) => winners.includes(seat));
}

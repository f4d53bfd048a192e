import type { Input, Update } from './protocol';
import type { MatchRecord, MatchSetup } from './record';
import type { Seat, Viewer } from './rules';

export type Command =
  | Exclude<Input, { type: 'tick' }>
  /** Whose secrets the page is shown, out of the seats that it plays. Answered by a `sync`. */
  | { type: 'watch'; viewer: Viewer }
  /** With only bots left, plays the match to its end at once. Answered by a `sync`. */
  | { type: 'finish' };

/** A match as a page sees it, whether it runs here, on a server, or from a record. */
export interface Session<View = unknown, Event = unknown> {
  readonly kind: 'local' | 'remote' | 'replay';
  readonly setup: MatchSetup;
  /** The seats that are played from this page. */
  readonly seats: readonly Seat[];
  /** Times in a command are on this page's `performance.now()` clock. */
  send(command: Command): void;
  /** The listener gets a `sync` first. Gives a function that unsubscribes. */
  subscribe(listener: (update: Update<View, Event>) => void): () => void;
  /** Null where the page may not, or does not yet, have it. */
  record(): MatchRecord | null;
  close(): void;
}

import type { GameTypes, SyncUpdate } from '../match/protocol';
import type { MatchRecord, MatchSetup } from '../match/record';
import type { Seat } from '../match/rules';
import type { ClientMessage } from './client-messages';
import { isWireMove, type MatchMessage, type ServerMessage, type WireUpdate } from './server-messages';

type FeedListener<G extends GameTypes> = (update: WireUpdate<G>, round: number) => void;

/** Follows one match on the server. It needs none of the game's code, so it keeps up while that loads. */
export interface MatchFeed<G extends GameTypes = GameTypes> {
  /** Which of the room's matches this is, counting from 1. */
  readonly number: number;
  readonly setup: MatchSetup;
  /** Null for a spectator. */
  readonly seat: Seat | null;
  /** Whether the server has ended the match. The page may not have shown that yet. */
  readonly over: boolean;
  /** How many moves have been made. */
  readonly moves: number;
  snapshot(): SyncUpdate<G>;
  /** Null until the match is over, and always in a game with secrets. */
  record(): MatchRecord<G['move']> | null;
  /** The first subscriber tells the server that the page is showing the match. */
  subscribe(listener: FeedListener<G>): () => void;
  send(message: G['message']): void;
  /** For the room client, which passes on the server's messages about this match. */
  receive(message: ServerMessage & { type: 'match' | 'update' | 'record' }): void;
}

export function createMatchFeed(first: MatchMessage, send: (message: ClientMessage) => void): MatchFeed {
  const { match: number, setup, seat } = first;
  const listeners = new Set<FeedListener<GameTypes>>();
  let { moves, record, sync: latest } = first;

  const attend = (): void => send({ type: 'attend', match: number });

  function publish(update: WireUpdate, round: number): void {
    if (isWireMove(update)) {
      moves += 1;
      latest = { type: 'sync', view: update.view, outcome: update.outcome };
    }
    for (const listener of listeners) listener(update, round);
  }

  return {
    number,
    setup,
    seat,
    get over() {
      return latest.outcome !== null;
    },
    get moves() {
      return moves;
    },
    snapshot: () => latest,
    record: () => record,
    subscribe(listener) {
      listeners.add(listener);
      if (listeners.size === 1) attend();
      return () => listeners.delete(listener);
    },
    send,
    receive(message) {
      if (message.type === 'update') publish(message.update, message.race);
      else if (message.type === 'record') record = message.record;
      else {
        // The page has reconnected, and may have missed moves.
        ({ moves, record, sync: latest } = message);
        publish(latest, 0);
        if (listeners.size > 0) attend();
      }
    },
  };
}

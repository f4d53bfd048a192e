import { createStore, type StoreApi } from 'zustand/vanilla';
import type { GameTypes, SyncUpdate } from '../match/protocol';
import type { MatchRecord, MatchSetup } from '../match/record';
import type { Seat, Viewer } from '../match/rules';
import type { SeatSetup } from '../match/seat';
import type { BigScreenLink } from './big-screen-link';
import type { ClientMessage } from './client-messages';
import { isWireMove, type MatchMessage, type ServerMessage, type WireUpdate } from './server-messages';

type FeedMessage = ServerMessage & { type: 'match' | 'update' | 'record' | 'seats' };

export function isForFeed(message: ServerMessage): message is FeedMessage {
  return ['match', 'update', 'record', 'seats'].includes(message.type);
}

type FeedListener<G extends GameTypes> = (update: WireUpdate<G>, round: number) => void;

/** Follows one match on the server. It needs none of the game's code, so it keeps up while that loads. */
export interface MatchFeed<G extends GameTypes = GameTypes> {
  /** Which of the room's matches this is, counting from 1. */
  readonly number: number;
  readonly setup: MatchSetup;
  /** The seats that this page plays: none for a spectator, and several at a shared keyboard. */
  readonly seats: readonly Seat[];
  /** Every seat as it is now. It differs from `setup` once a bot has been given someone's seat for good. */
  readonly currentSeats: readonly SeatSetup[];
  /** Each seat's wins in the room. */
  readonly score: StoreApi<readonly number[]>;
  /** Whether the server has ended the match. The page may not have shown that yet. */
  readonly over: boolean;
  /** How many moves have been made. */
  readonly moves: number;
  snapshot(): SyncUpdate<G>;
  /** Null until the match is over, and always in a game with secrets. */
  record(): MatchRecord<G['move']> | null;
  /** The first subscriber tells the server that the page is showing the match. */
  subscribe(listener: FeedListener<G>): () => void;
  send(message: G['message'], seat: Seat): void;
  /** The server answers with a `sync`. */
  setViewer(viewer: Viewer): void;
  /** On the big screen, these tell the controllers that a timed round has started, or that every move has been shown. */
  reportRound(round: number, at: number): void;
  reportMoves(): void;
  /** For the room client, which passes on the server's messages about this match. */
  receive(message: FeedMessage): void;
}

export function createMatchFeed(
  first: MatchMessage,
  send: (message: ClientMessage) => void,
  bigScreen: Pick<BigScreenLink, 'report'>,
): MatchFeed {
  const { match: number, setup, seats } = first;
  const score = createStore<readonly number[]>(() => first.score);
  let currentSeats = setup.seats;
  let reportedMoves = -1;
  const listeners = new Set<FeedListener<GameTypes>>();
  let { moves, record, sync: latest } = first;

  const attend = (): void => send({ type: 'attend', match: number });

  function publish(update: WireUpdate, round: number): void {
    if (isWireMove(update)) {
      moves += 1;
      latest = { type: 'sync', view: update.view, outcome: update.outcome };
    } else if (update.type === 'sync') latest = update as SyncUpdate;
    for (const listener of listeners) listener(update, round);
  }

  return {
    number,
    setup,
    seats,
    score,
    get currentSeats() {
      return currentSeats;
    },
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
    send: (message, seat) =>
      send(seats.length > 1 ? { ...message, seatIndex: seats.indexOf(seat) } : message),
    setViewer: (viewer) => send({ type: 'view', seats: [...viewer] }),
    reportRound: (round, at) => bigScreen.report({ type: 'displayed-round', match: number, round, at }),
    reportMoves() {
      if (moves !== reportedMoves) bigScreen.report({ type: 'displayed-moves', match: number, moves });
      reportedMoves = moves;
    },
    receive(message) {
      if (message.type === 'update') publish(message.update, message.round);
      else if (message.type === 'record') record = message.record;
      else if (message.type === 'seats') {
        currentSeats = message.seats;
        score.setState(message.score, true);
      } else {
        // The page has reconnected, and may have missed moves.
        ({ moves, record, sync: latest } = message);
        currentSeats = message.setup.seats;
        score.setState(message.score, true);
        publish(latest, 0);
        if (listeners.size > 0) attend();
      }
    },
  };
}

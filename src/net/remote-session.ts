import type { GameLogic } from '../match/game';
import type { NetworkAdapter } from '../match/network';
import type { GameTypes, Update } from '../match/protocol';
import type { Session } from '../match/session';
import type { MatchFeed } from './match-feed';
import { isWireMove, type WireUpdate } from './server-messages';

export type ClientNetwork<G extends GameTypes> = Pick<NetworkAdapter<G>, 'createClient' | 'clipCodec'>;

/** The part of a session that needs only the game's network adapter. It is all that a controller loads. */
export interface RemoteMatch<G extends GameTypes = GameTypes>
  extends Pick<Session<G>, 'setup' | 'seats' | 'snapshot' | 'send' | 'close'> {
  /** How many moves have arrived. */
  countMoves(): number;
  /** The listener gets a `sync` first. `round` is the server's `LagCompensation.round`, or 0. */
  subscribe(listener: (update: Update<G>, round: number) => void): () => void;
}

/** `network` must be that of the game in `wireFeed.setup`. */
export function createRemoteMatch<G extends GameTypes>(
  wireFeed: MatchFeed,
  network: ClientNetwork<G>,
): RemoteMatch<G> {
  // The server runs the same logic, so what it sends has this game's types.
  const feed = wireFeed as MatchFeed<G>;
  const { setup, seats } = feed;
  const adapter = network.createClient(feed.reportRound);
  const listeners = new Set<(update: Update<G>, round: number) => void>();
  let stopFollowing: (() => void) | undefined;

  function decode(update: WireUpdate<G>): Update<G> {
    if (!isWireMove(update)) return update;
    return { ...update, clip: update.clip && network.clipCodec?.decode(update.clip) };
  }

  function receive(wireUpdate: WireUpdate<G>, round: number): void {
    const update = decode(wireUpdate);
    adapter.observe?.(update, round);
    for (const listener of listeners) listener(update, round);
  }

  function close(): void {
    listeners.clear();
    stopFollowing?.();
    stopFollowing = undefined;
  }

  return {
    setup,
    seats,
    snapshot: feed.snapshot,
    countMoves: () => feed.moves,
    subscribe(listener) {
      listeners.add(listener);
      listener(feed.snapshot(), 0);
      stopFollowing ??= feed.subscribe(receive);
      return () => {
        listeners.delete(listener);
        if (listeners.size === 0) close();
      };
    },
    send(input) {
      const message = adapter.toMessage(input, feed.moves);
      // An input that names no seat is about the page, so each of its seats sends it.
      const senders =
        seats.length > 1 && 'seat' in input ? seats.filter((seat) => seat === input.seat) : seats;
      if (message) for (const seat of senders) feed.send(message, seat);
    },
    close,
  };
}

/** A match that runs on a server. `logic` must be that of the game in `feed.setup`. */
export function createRemoteSession<G extends GameTypes>(feed: MatchFeed, logic: GameLogic<G>): Session<G> {
  const { setup } = feed;
  return {
    ...createRemoteMatch(feed, logic.network),
    logic,
    options: logic.optionsSchema(setup.seats.length).parse(setup.options),
    live: true,
    shared: true,
    setViewer: feed.setViewer,
    record: feed.record,
  };
}

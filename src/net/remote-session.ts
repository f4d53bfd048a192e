import type { GameLogic } from '../match/game';
import type { GameTypes, Update } from '../match/protocol';
import type { Session } from '../match/session';
import type { MatchFeed } from './match-feed';
import { isWireMove, type WireUpdate } from './server-messages';

/** A match that runs on a server. `logic` must be that of the game in `wireFeed.setup`. */
export function createRemoteSession<G extends GameTypes>(
  wireFeed: MatchFeed,
  logic: GameLogic<G>,
): Session<G> {
  // The server runs the same logic, so what it sends has this game's types.
  const feed = wireFeed as MatchFeed<G>;
  const { setup, seat } = feed;
  const adapter = logic.network.createClient();
  const listeners = new Set<(update: Update<G>) => void>();
  let stopFollowing: (() => void) | undefined;

  function publish(update: Update<G>): void {
    for (const listener of listeners) listener(update);
  }

  function decode(update: WireUpdate<G>): Update<G> {
    if (!isWireMove(update)) return update;
    return { ...update, clip: update.clip && logic.network.clipCodec?.decode(update.clip) };
  }

  function receive(wireUpdate: WireUpdate<G>, round: number): void {
    const update = decode(wireUpdate);
    adapter.observe?.(update, round);
    publish(update);
  }

  function close(): void {
    listeners.clear();
    stopFollowing?.();
    stopFollowing = undefined;
  }

  return {
    logic,
    setup,
    options: logic.optionsSchema(setup.seats.length).parse(setup.options),
    seats: seat === null ? [] : [seat],
    live: true,
    shared: true,
    snapshot: feed.snapshot,
    subscribe(listener) {
      listeners.add(listener);
      listener(feed.snapshot());
      stopFollowing ??= feed.subscribe(receive);
      return () => {
        listeners.delete(listener);
        if (listeners.size === 0) close();
      };
    },
    send(input) {
      const message = seat !== null && adapter.toMessage(input, feed.moves);
      if (message) feed.send(message);
    },
    // The server decides what this page sees. The sync is deferred, as the caller may be handling an update.
    setViewer: () => queueMicrotask(() => publish(feed.snapshot())),
    record: feed.record,
    close,
  };
}

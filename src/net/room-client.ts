/** A page's membership of a room. It reconnects by itself, so it outlasts any one connection. */
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Clock } from '../match/clock';
import { type BigScreenLink, createBigScreenLink } from './big-screen-link';
import type { ClientMessage, Emote, RoomMessage } from './client-messages';
import { type Connection, type Connector, type Identity, JoinRefused } from './connection';
import { HEARTBEAT_MS, LIMITS } from './limits';
import type { PersonId } from './lobby-seat';
import { createMatchFeed, isForFeed, type MatchFeed } from './match-feed';
import type { FinishedMatch, MatchMessage, MatchStatus, RoomView, ServerMessage } from './server-messages';

export interface RoomClientState {
  you: PersonId;
  token: string;
  room: RoomView;
  /** The room's latest match, which may be over. */
  match: MatchFeed | null;
  /** The matches that this page has played, and that the room is waiting for it to store. */
  finished: FinishedMatch[];
  /** `at` is when it arrived, on the page's clock. */
  status: (MatchStatus & { at: number }) | null;
  /** The latest emote and refusal. Each is a new object, so a repeat still counts as a change. */
  emote: { person: PersonId; emote: Emote } | null;
  refusal: { message: string } | null;
  connected: boolean;
  /** Why the page is no longer in the room, once it isn't. */
  ended: string | null;
}

export interface RoomClient {
  state: StoreApi<RoomClientState>;
  bigScreen: Pick<BigScreenLink, 'subscribe'>;
  send(message: RoomMessage): void;
  /** Gives up the place for good. */
  leave(): void;
  /** Disconnects as a closed tab would, so that the token still gets the place back. */
  close(): void;
}

const RETRY_MS = { first: 250, longest: 4000 };
/** Timer runs are counted instead of elapsed time, so that a frozen page doesn't think its connection died. */
const MAX_MISSED_HEARTBEATS = 3;

/** When a seat moves between devices, both open the match afresh. */
function continues(feed: MatchFeed | null, { match, seats }: MatchMessage): boolean {
  return feed?.number === match && feed.seats.join() === seats.join();
}

/** Resolves once the room has sent its `welcome`. With no code, it opens a new room. */
export function joinRoom(
  connector: Connector,
  clock: Pick<Clock, 'now' | 'after'>,
  code: string | null,
  identity: Identity,
): Promise<RoomClient> {
  return new Promise((resolve, reject) => {
    let state: StoreApi<RoomClientState> | undefined;
    let connection: Connection | undefined;
    let cancelTimer: (() => void) | undefined;
    let missedHeartbeats = 0;
    let closed = false;

    const send = (message: ClientMessage): void => connection?.send(message);
    const bigScreen = createBigScreenLink(clock, send);

    function disconnect(): void {
      cancelTimer?.();
      bigScreen.stop();
      connection?.close();
      connection = undefined;
    }

    function close(): void {
      closed = true;
      disconnect();
    }

    function leave(): void {
      send({ type: 'leave' });
      close();
    }

    function end(why: string): void {
      close();
      if (state) state.setState({ ended: why, connected: false });
      else reject(new JoinRefused(why));
    }

    function apply(store: StoreApi<RoomClientState>, message: ServerMessage): void {
      const { match, finished } = store.getState();
      if (message.type === 'room') store.setState({ room: message.room });
      else if (message.type === 'table') store.setState({ status: { ...message.status, at: clock.now() } });
      else if (message.type === 'emote') store.setState({ emote: message });
      else if (message.type === 'refused') store.setState({ refusal: message });
      else if (message.type === 'finished') {
        store.setState({ finished: [...finished.filter(({ id }) => id !== message.id), message] });
      } else if (message.type === 'match' && !continues(match, message)) {
        store.setState({ match: createMatchFeed(message, send, bigScreen), status: null });
      } else if (isForFeed(message)) {
        match?.receive(message);
      }
    }

    function onMessage(message: ServerMessage): void {
      missedHeartbeats = 0;
      bigScreen.receive(message);
      if (message.type === 'closed') end(message.message);
      else if (message.type === 'welcome') {
        const welcomed = { you: message.you, token: message.token, room: message.room, connected: true };
        const blank = { match: null, finished: [], status: null, emote: null, refusal: null, ended: null };
        state ??= createStore<RoomClientState>(() => ({ ...blank, ...welcomed }));
        state.setState(welcomed);
        resolve({ state, bigScreen, send, leave, close });
      } else if (state) apply(state, message);
    }

    function watchHeartbeats(): void {
      cancelTimer = clock.after(HEARTBEAT_MS, () =>
        ++missedHeartbeats > MAX_MISSED_HEARTBEATS ? onDrop() : watchHeartbeats(),
      );
    }

    async function connect(to: string | null, as: Identity): Promise<void> {
      connection = await connector(to, as, { onMessage, onDrop });
      missedHeartbeats = 0;
      if (closed) disconnect();
      else watchHeartbeats();
    }

    function reconnect({ room, token }: RoomClientState, waitMs: number, giveUpAt: number): void {
      cancelTimer = clock.after(waitMs, () =>
        connect(room.code, { ...identity, token, takeOver: true }).catch((error: Error) => {
          if (closed || !state) return;
          if (error instanceof JoinRefused || clock.now() > giveUpAt) end(error.message);
          else reconnect(state.getState(), Math.min(2 * waitMs, RETRY_MS.longest), giveUpAt);
        }),
      );
    }

    function onDrop(): void {
      if (closed) return;
      disconnect();
      if (!state) end('The connection was lost while joining the room.');
      else {
        state.setState({ connected: false });
        reconnect(state.getState(), RETRY_MS.first, clock.now() + LIMITS.emptyRoomMs);
      }
    }

    connect(code, identity).catch(reject);
  });
}

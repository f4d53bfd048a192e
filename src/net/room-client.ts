/** A page's membership of a room. It reconnects by itself, so it outlasts any one connection. */
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Clock } from '../match/clock';
import { type BigScreenLink, createBigScreenLink } from './big-screen-link';
import type { ClientMessage, Emote, Junk, RoomMessage } from './client-messages';
import { type Connection, type Connector, type Identity, type JoinError, JoinRefused } from './connection';
import { HEARTBEAT_MS, LIMITS } from './limits';
import type { PersonId } from './lobby-seat';
import { createMatchFeed, isForFeed, type MatchFeed } from './match-feed';
import type { ConnectionReason, RefusalReason } from './reasons';
import type { SaveProblem } from './save-problems';
import type { FinishedMatch, MatchMessage, MatchStatus, RoomView, ServerMessage } from './server-messages';

/** Why a page can't get back to its room, and whether the room would outlive a restart of its server. */
export interface Outage {
  reason: ConnectionReason;
  isSaved: boolean;
}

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
  /** The latest emote, toss and refusal. Each is a new object, so a repeat still counts as a change. */
  emote: { person: PersonId; emote: Emote } | null;
  toss: { junk: Junk } | null;
  refusal: RefusalReason | null;
  connected: boolean;
  /** Set while the room waits for its server to be able to save. */
  saveProblem: SaveProblem | null;
  /** Set once reconnecting has failed for some seconds. */
  outage: Outage | null;
  /** Why the page is no longer in the room, once it isn't. */
  ended: ConnectionReason | null;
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

const RETRY_MS = { first: 250, longest: 2000 };
/** A server that is being restarted is back before this. */
const OUTAGE_AFTER_MS = 3000;
/** A try that seems to take longer was asleep, as on a locked phone. That time is no reason to give up. */
const LONGEST_TRY_MS = 30_000;
/** Timer runs are counted instead of elapsed time, so that a frozen page doesn't think its connection died. */
const MAX_MISSED_HEARTBEATS = 3;

/** When a seat moves between devices, both open the match afresh. */
function continues(feed: MatchFeed | null, { match, seats }: MatchMessage): boolean {
  return feed?.number === match && feed.seats.join() === seats.join();
}

/**
 * Resolves once the room has sent its `welcome`. With no code, it opens a new room. With `onlyToReturn`, it fails
 * unless the identity's token still has a place there.
 */
export function joinRoom(
  connector: Connector,
  clock: Pick<Clock, 'now' | 'after'>,
  code: string | null,
  identity: Identity,
  onlyToReturn = false,
): Promise<RoomClient> {
  return new Promise((resolve, reject) => {
    let state: StoreApi<RoomClientState> | undefined;
    let connection: Connection | undefined;
    let cancelTimer: (() => void) | undefined;
    let missedHeartbeats = 0;
    let closed = false;
    let isSaved = false;
    let returningWith = onlyToReturn ? identity.token : undefined;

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

    function end(reason: ConnectionReason): void {
      close();
      if (state) state.setState({ ended: reason, connected: false });
      else reject(new JoinRefused(reason));
    }

    function apply(store: StoreApi<RoomClientState>, message: ServerMessage): void {
      const { match, finished } = store.getState();
      if (message.type === 'room') store.setState({ room: message.room });
      else if (message.type === 'status') store.setState({ status: { ...message.status, at: clock.now() } });
      else if (message.type === 'saving') store.setState({ saveProblem: message.problem });
      else if (message.type === 'emote') store.setState({ emote: message });
      else if (message.type === 'toss') store.setState({ toss: message });
      else if (message.type === 'refused') store.setState({ refusal: message.reason });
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
      if (message.type === 'closed') end(message.reason);
      else if (message.type === 'welcome' && returningWith && message.token !== returningWith) {
        // A party's room opens again under the same code, and takes this page for a newcomer.
        send({ type: 'leave' });
        end({ code: 'place-gone' });
      } else if (message.type === 'welcome') {
        returningWith = undefined;
        const welcomed = {
          you: message.you,
          token: message.token,
          room: message.room,
          connected: true,
          outage: null,
          saveProblem: null,
        };
        const blank = {
          match: null,
          finished: [],
          status: null,
          emote: null,
          toss: null,
          refusal: null,
          ended: null,
        };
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
      isSaved = connection.isSaved ?? false;
      missedHeartbeats = 0;
      if (closed) disconnect();
      else watchHeartbeats();
    }

    function reconnect({ room, token }: RoomClientState, waitMs: number, triedMs: number): void {
      const since = clock.now();
      returningWith = token;
      cancelTimer = clock.after(waitMs, () =>
        connect(room.code, { ...identity, token, takeOver: true }).catch((error: JoinError) => {
          if (closed || !state) return;
          const msAway = triedMs + Math.min(clock.now() - since, LONGEST_TRY_MS);
          if (error instanceof JoinRefused)
            end(error.reason.code === 'no-room' ? { code: 'room-gone' } : error.reason);
          else if (msAway > LIMITS.emptyRoomMs) end({ code: 'gave-up' });
          else {
            if (msAway >= OUTAGE_AFTER_MS) state.setState({ outage: { reason: error.reason, isSaved } });
            reconnect(state.getState(), Math.min(2 * waitMs, RETRY_MS.longest), msAway);
          }
        }),
      );
    }

    function onDrop(): void {
      if (closed) return;
      disconnect();
      if (!state) end({ code: 'dropped' });
      else {
        state.setState({ connected: false, saveProblem: null });
        reconnect(state.getState(), RETRY_MS.first, 0);
      }
    }

    connect(code, identity).catch(reject);
  });
}

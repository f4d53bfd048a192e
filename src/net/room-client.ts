/** A page's stay in a room, which outlasts any one connection. */
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Clock } from '../match/clock';
import { type Dial, type Line, TurnedAway, type Visitor } from './connection';
import { LIMITS, PULSE_MS } from './limits';
import type { Emote, Message } from './messages';
import { createRemoteSession, type RemoteSession } from './remote-session';
import type { PersonId, Report, RoomView, TableStatus } from './reports';

export interface VisitState {
  you: PersonId;
  token: string;
  room: RoomView;
  session: RemoteSession | null;
  /** `at` is when it came, on the page's clock. */
  table: (TableStatus & { at: number }) | null;
  /** The last of each: a new object every time. */
  emote: { person: PersonId; emote: Emote } | null;
  refusal: { message: string } | null;
  connected: boolean;
  /** Why the stay is over. */
  ended: string | null;
}

export interface Visit {
  state: StoreApi<VisitState>;
  say(message: Message): void;
  /** Gives up the place for good. */
  leave(): void;
  /** Hangs up as a closed page does, so that the token still gets the place back. */
  close(): void;
}

const RETRY_MS = { first: 250, longest: 4000 };
/** Counted in turns of a timer, so that a page which was itself frozen doesn't blame the line. */
const SILENT_PULSES = 3;

/** Resolves once the room has welcomed the visitor. With no code, it opens a new room. */
export function visitRoom(
  dial: Dial,
  clock: Pick<Clock, 'now' | 'after'>,
  code: string | null,
  visitor: Visitor,
): Promise<Visit> {
  return new Promise((resolve, reject) => {
    let state: StoreApi<VisitState> | undefined;
    let line: Line | undefined;
    let cancelTimer: (() => void) | undefined;
    let silences = 0;
    let closed = false;

    const say = (message: Message): void => line?.send(message);

    function hangUp(): void {
      cancelTimer?.();
      line?.close();
      line = undefined;
    }

    function close(): void {
      closed = true;
      hangUp();
    }

    function leave(): void {
      say({ type: 'leave' });
      close();
    }

    function end(why: string): void {
      close();
      if (state) state.setState({ ended: why, connected: false });
      else reject(new TurnedAway(why));
    }

    function take(store: StoreApi<VisitState>, report: Report): void {
      const { session } = store.getState();
      if (report.type === 'room') store.setState({ room: report.room });
      else if (report.type === 'table') store.setState({ table: { ...report.status, at: clock.now() } });
      else if (report.type === 'emote') store.setState({ emote: report });
      else if (report.type === 'refused') store.setState({ refusal: report });
      else if (report.type === 'match' && report.match !== session?.match) {
        store.setState({ session: createRemoteSession(report, say), table: null });
      } else if (report.type === 'match' || report.type === 'update' || report.type === 'record') {
        session?.receive(report);
      }
    }

    function onReport(report: Report): void {
      silences = 0;
      if (report.type === 'closed') end(report.message);
      else if (report.type === 'welcome') {
        const welcomed = { you: report.you, token: report.token, room: report.room, connected: true };
        const blank = { session: null, table: null, emote: null, refusal: null, ended: null };
        state ??= createStore<VisitState>(() => ({ ...blank, ...welcomed }));
        state.setState(welcomed);
        resolve({ state, say, leave, close });
      } else if (state) take(state, report);
    }

    function listenForPulse(): void {
      cancelTimer = clock.after(PULSE_MS, () => (++silences > SILENT_PULSES ? onDrop() : listenForPulse()));
    }

    async function connect(to: string | null, as: Visitor): Promise<void> {
      line = await dial(to, as, { onReport, onDrop });
      silences = 0;
      if (closed) hangUp();
      else listenForPulse();
    }

    function redial({ room, token }: VisitState, waitMs: number, giveUpAt: number): void {
      cancelTimer = clock.after(waitMs, () =>
        connect(room.code, { name: visitor.name, token, takeOver: true }).catch((error: Error) => {
          if (closed || !state) return;
          if (error instanceof TurnedAway || clock.now() > giveUpAt) end(error.message);
          else redial(state.getState(), Math.min(2 * waitMs, RETRY_MS.longest), giveUpAt);
        }),
      );
    }

    function onDrop(): void {
      if (closed) return;
      hangUp();
      if (!state) end('The connection was lost on the way into the room.');
      else {
        state.setState({ connected: false });
        redial(state.getState(), RETRY_MS.first, clock.now() + LIMITS.emptyRoomMs);
      }
    }

    connect(code, visitor).catch(reject);
  });
}

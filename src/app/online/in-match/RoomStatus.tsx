import { type ReactNode, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { Seat } from '../../../match/rules';
import type { MatchFeed } from '../../../net/match-feed';
import type { RoomClient, RoomClientState } from '../../../net/room-client';
import type { Absence } from '../../../net/server-messages';
import { inSentence } from '../../../presentation/names';
import { isSeated, isWatchedScreen, namesOrCount } from '../people/people';
import { connectionLine } from '../room/connection-news';
import { useRecent } from '../use-recent';

type MatchSeats = Pick<MatchFeed, 'setup' | 'seats'>;

const REFUSAL_MS = 4000;
/** A turn's clock shows only when it is running low. */
const LAST_SECONDS = 20;

const ABSENCES: Record<Absence, (name: string) => string> = {
  dropped: (name) => `${name} has lost the connection.`,
  away: (name) => `A bot plays until ${name} is back.`,
  idle: (name) => `A bot plays until ${name} is back.`,
  left: (name) => `A bot has ${name}'s seat.`,
};

function news({ status, room, you }: RoomClientState, { setup, seats }: MatchSeats): string {
  const nameOf = (seat: Seat): string => inSentence(setup.seats[seat].name);
  const absences = status?.absences ?? [];
  const own = absences.find(({ seat }) => seats.includes(seat))?.why;
  if (own === 'idle' && seats.length === 1) return 'A bot is playing for you.';
  if (own === 'left' && seats.length === 1)
    return 'You ran out of time too often, so a bot finishes this match.';
  const loading = absences.filter(({ why }) => why === 'dropped').map(({ seat }) => nameOf(seat));
  if (status?.held && loading.length > 0) return `Waiting for ${namesOrCount(loading)}…`;
  if (status?.held && room.bigScreen !== you && room.bigScreen !== null) return 'Waiting for the big screen…';
  if (absences.length > 0) return absences.map(({ seat, why }) => ABSENCES[why](nameOf(seat))).join(' ');
  const ready = room.people.filter((person) => person.ready).map(({ name }) => inSentence(name));
  if (ready.length > 0 && !room.cup)
    return `${namesOrCount(ready)} ${ready.length > 1 ? 'want' : 'wants'} a rematch.`;
  if (isWatchedScreen(room, you)) return 'This is the big screen.';
  if (seats.length > 0) return '';
  return room.players && isSeated(room, you) ? 'You are watching, and play next.' : 'You are watching.';
}

function TurnClock({ status, feed }: { status: RoomClientState['status']; feed: MatchSeats }): ReactNode {
  const [now, setNow] = useState(0);
  const turn = status?.turns.find(({ seat }) => feed.seats.includes(seat)) ?? status?.turns[0];
  const ticking = turn !== undefined;
  useEffect(() => {
    const timer = ticking ? setInterval(() => setNow(performance.now()), 500) : undefined;
    return () => clearInterval(timer);
  }, [ticking]);
  if (!status || !turn) return null;
  const seconds = Math.max(0, Math.ceil((turn.msLeft - Math.max(0, now - status.at)) / 1000));
  const isOwn = feed.seats.includes(turn.seat);
  if (seconds > LAST_SECONDS) return null;
  return (
    <p className={isOwn ? 'turn-clock own' : 'turn-clock'} role="timer">
      {isOwn ? 'You have' : `${inSentence(feed.setup.seats[turn.seat].name)} has`} {seconds} s
      {isOwn && (
        <span className="unseen" role="alert">
          A bot will soon play your turn.
        </span>
      )}
    </p>
  );
}

/** The room's news during a match, in one line: who is missing, and whose time is running out. */
export function RoomStatus({ client, feed }: { client: RoomClient; feed: MatchSeats }): ReactNode {
  const state = useStore(client.state);
  const { status, connected } = state;
  const refused = useRecent(state.refusal, REFUSAL_MS);
  const trouble = connected ? refused?.message : connectionLine(state);
  const idle = status?.absences.some(({ seat, why }) => why === 'idle' && feed.seats.includes(seat));
  const text = trouble ?? news(state, feed);
  return (
    <>
      <p className={trouble ? 'news refusal' : 'news'} role="status" title={text}>
        {text}
      </p>
      {idle && state.room.players && (
        <button type="button" className="primary" onClick={() => client.send({ type: 'back' })}>
          I'm back
        </button>
      )}
      {connected && <TurnClock status={status} feed={feed} />}
    </>
  );
}

import { type ReactNode, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { Seat } from '../../match/rules';
import type { Session } from '../../match/session';
import { spellCode } from '../../net/codes';
import type { Absence } from '../../net/reports';
import type { Visit, VisitState } from '../../net/room-client';
import { inSentence, listOfNames } from '../../presentation/names';
import { Icon } from '../../ui/Icon';
import { CopyLink } from './CopyLink';
import { Emotes } from './Emotes';
import { useRecent } from './use-recent';

interface RoomBarProps {
  visit: Visit;
  session: Session;
  link: string;
}

const REFUSAL_MS = 4000;
/** A turn's clock shows only when it is running low. */
const LAST_SECONDS = 20;

const ABSENCES: Record<Absence, (name: string) => string> = {
  dropped: (name) => `${name} has lost the connection.`,
  away: (name) => `A bot plays until ${name} is back.`,
  idle: (name) => `A bot plays until ${name} is back.`,
  left: (name) => `A bot has ${name}'s seat.`,
};

function news({ table, room }: VisitState, { setup, seats }: Session): string {
  const nameOf = (seat: Seat): string => inSentence(setup.seats[seat].name);
  const absences = table?.absences ?? [];
  const own = absences.find(({ seat }) => seats.includes(seat))?.why;
  if (own === 'idle') return 'A bot is playing for you.';
  if (own === 'left') return 'You ran out of time too often, so a bot finishes this match.';
  const loading = absences.filter(({ why }) => why === 'dropped').map(({ seat }) => nameOf(seat));
  if (table?.held && loading.length > 0) return `Waiting for ${listOfNames(loading)}…`;
  if (absences.length > 0) return absences.map(({ seat, why }) => ABSENCES[why](nameOf(seat))).join(' ');
  const eager = room.people.filter(({ ready }) => ready).map(({ name }) => inSentence(name));
  if (eager.length > 0) return `${listOfNames(eager)} ${eager.length > 1 ? 'want' : 'wants'} a rematch.`;
  return seats.length === 0 ? 'You are watching.' : '';
}

function TurnClock({ table, session }: { table: VisitState['table']; session: Session }): ReactNode {
  const [now, setNow] = useState(0);
  const turn = table?.turns.find(({ seat }) => session.seats.includes(seat)) ?? table?.turns[0];
  const ticking = turn !== undefined;
  useEffect(() => {
    const timer = ticking ? setInterval(() => setNow(performance.now()), 500) : undefined;
    return () => clearInterval(timer);
  }, [ticking]);
  if (!table || !turn) return null;
  const seconds = Math.max(0, Math.ceil((turn.msLeft - Math.max(0, now - table.at)) / 1000));
  const isOwn = session.seats.includes(turn.seat);
  if (seconds > LAST_SECONDS) return null;
  return (
    <p className={isOwn ? 'turn-clock own' : 'turn-clock'} role="timer">
      {isOwn ? 'You have' : `${inSentence(session.setup.seats[turn.seat].name)} has`} {seconds} s
      {isOwn && (
        <span className="unseen" role="alert">
          A bot will soon play your turn.
        </span>
      )}
    </p>
  );
}

/** The strip under an online table. */
export function RoomBar({ visit, session, link }: RoomBarProps): ReactNode {
  const state = useStore(visit.state);
  const { room, table, connected } = state;
  const refused = useRecent(state.refusal, REFUSAL_MS);
  const trouble = connected ? refused?.message : 'The connection is lost. Trying again…';
  const idle = table?.absences.some(({ seat, why }) => why === 'idle' && session.seats.includes(seat));
  const watchers = room.people.filter(({ id, away }) => !away && room.players && !room.players.includes(id));
  const text = trouble ?? news(state, session);
  return (
    <section className="bar room-bar" aria-label="Room">
      <CopyLink link={link} label={spellCode(room.code)} />
      {watchers.length > 0 && (
        <p className="watchers" title={listOfNames(watchers.map(({ name }) => inSentence(name)))}>
          <Icon name="eye" /> {watchers.length} watching
        </p>
      )}
      <p className={trouble ? 'news refusal' : 'news'} role="status" title={text}>
        {text}
      </p>
      {idle && (
        <button type="button" className="primary" onClick={() => visit.say({ type: 'back' })}>
          I'm back
        </button>
      )}
      {connected && <TurnClock table={table} session={session} />}
      <Emotes visit={visit} />
    </section>
  );
}

import { plural, t } from '@lingui/core/macro';
import { type ReactNode, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { formatList, sentences } from '../../../i18n/format';
import type { Seat } from '../../../match/rules';
import type { MatchFeed } from '../../../net/match-feed';
import type { RoomClient, RoomClientState } from '../../../net/room-client';
import type { Absence, PersonView } from '../../../net/server-messages';
import { inSentence } from '../../../presentation/names';
import { isSeated, isWatchedScreen, MOST_NAMED, waitingForPeople } from '../people/people';
import { troubleLine } from '../room/connection-news';
import { useRecent } from '../use-recent';

type MatchSeats = Pick<MatchFeed, 'setup' | 'seats'>;

const REFUSAL_MS = 4000;
/** A turn's clock shows only when it is running low. */
const LAST_SECONDS = 20;

function describeAbsence(why: Absence, name: string): string {
  if (why === 'dropped') return t`${name} has lost the connection.`;
  return why === 'left' ? t`A bot has ${name}'s seat.` : t`A bot plays until ${name} is back.`;
}

function rematchWanted(people: PersonView[]): string {
  const [count, names] = [people.length, formatList(people.map(({ name }) => inSentence(name)))];
  if (count > MOST_NAMED)
    return plural(count, { one: '# person wants a rematch.', other: '# people want a rematch.' });
  return count === 1
    ? t`${{ name: names }} wants a rematch.`
    : t({ comment: 'Two names.', message: `${names} want a rematch.` });
}

function news({ status, room, you }: RoomClientState, { setup, seats }: MatchSeats): string {
  const nameOf = (seat: Seat): string => inSentence(setup.seats[seat].name);
  const absences = status?.absences ?? [];
  const own = absences.find(({ seat }) => seats.includes(seat))?.why;
  if (own === 'idle' && seats.length === 1) return t`A bot is playing for you.`;
  if (own === 'left' && seats.length === 1)
    return t`You ran out of time too often, so a bot finishes this match.`;
  const loading = absences.filter(({ why }) => why === 'dropped').map(({ seat }) => setup.seats[seat]);
  if (status?.held && loading.length > 0) return waitingForPeople(loading);
  if (status?.held && room.bigScreen !== you && room.bigScreen !== null)
    return t`Waiting for the big screen…`;
  if (absences.length > 0)
    return sentences(...absences.map(({ seat, why }) => describeAbsence(why, nameOf(seat))));
  const ready = room.people.filter((person) => person.ready);
  if (ready.length > 0 && !room.cup) return rematchWanted(ready);
  if (isWatchedScreen(room, you)) return t`This is the big screen.`;
  if (seats.length > 0) return '';
  return room.players && isSeated(room, you)
    ? t({ comment: 'They play in the next match.', message: `You are watching, and play next.` })
    : t`You are watching.`;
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
      {isOwn
        ? t({ comment: 'Seconds left for the turn. Keep it short.', message: `You have ${seconds} s` })
        : t({
            comment: 'Seconds left for the turn. Keep it short.',
            message: `${{ name: inSentence(feed.setup.seats[turn.seat].name) }} has ${seconds} s`,
          })}
      {isOwn && (
        <span className="unseen" role="alert">
          {t`A bot will soon play your turn.`}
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
  const trouble = troubleLine(state, refused);
  const idle = status?.absences.some(({ seat, why }) => why === 'idle' && feed.seats.includes(seat));
  const text = trouble ?? news(state, feed);
  return (
    <>
      <p className={trouble ? 'news refusal' : 'news'} role="status" title={text}>
        {text}
      </p>
      {idle && state.room.players && (
        <button type="button" className="primary" onClick={() => client.send({ type: 'back' })}>
          {t({ comment: 'A button that takes the seat back from the bot.', message: `I'm back` })}
        </button>
      )}
      {connected && <TurnClock status={status} feed={feed} />}
    </>
  );
}

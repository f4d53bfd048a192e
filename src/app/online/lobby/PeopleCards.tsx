import { msg, t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import { formatList } from '../../../i18n/format';
import { translate } from '../../../i18n/translate';
import type { RoomClient } from '../../../net/room-client';
import type { PersonView } from '../../../net/server-messages';
import { inSentence } from '../../../presentation/names';
import { Icon } from '../../../ui/Icon';
import { PlayerName, SeatBadge } from '../../../ui/PlayerName';
import { describeWins } from '../people/PersonRow';
import { PreferencesDialog } from '../people/PreferencesDialog';
import { isAtPage, isSeated, tags } from '../people/people';

const STANDINGS = {
  away: msg({ comment: 'In a list of short tags under a name. Disconnected.', message: 'away' }),
  ready: msg({ comment: 'In a list of short tags under a name.', message: 'ready' }),
  host: msg({ comment: 'In a list of short tags under a name.', message: 'host' }),
  'not ready': msg({ comment: 'In a list of short tags under a name.', message: 'not ready' }),
  bot: msg({ comment: 'In a list of short tags under a name.', message: 'bot' }),
};

/** Who plays the next match, large enough to read from a sofa. */
export function PeopleCards({ client }: { client: RoomClient }): ReactNode {
  const { room, you } = useStore(client.state);
  const [isChoosing, setChoosing] = useState(false);
  const own = room.people.find(({ id }) => id === you);
  const watchers = room.people.filter(({ id }) => !isSeated(room, id));

  function standingOf(person: PersonView): keyof typeof STANDINGS {
    if (person.away) return 'away';
    if (person.ready) return 'ready';
    return isAtPage(person, room.host) ? 'host' : 'not ready';
  }

  return (
    <div className="lobby-people">
      <ul className="people-cards" aria-label={t`Seats`}>
        {room.seats.map(({ person: id, colour, botName }) => {
          const person = room.people.find((each) => each.id === id);
          const standing = person && standingOf(person);
          const wins = describeWins(person?.wins ?? room.botWins[botName] ?? 0);
          return (
            <li key={colour} data-standing={standing ?? 'bot'}>
              <SeatBadge colour={colour} mood={standing === 'ready' ? 'glad' : undefined} />
              <PlayerName name={person?.name ?? botName} />
              <small>
                {!person && <Icon name="bot" />}{' '}
                {tags(
                  id === you && t({ comment: 'In a list of short tags under a name.', message: `you` }),
                  translate(STANDINGS[standing ?? 'bot']),
                  wins,
                )}
              </small>
              {id === you && !room.players && (
                <button
                  type="button"
                  aria-label={t`Choose your colour and dice`}
                  onClick={() => setChoosing(true)}
                />
              )}
            </li>
          );
        })}
      </ul>
      {isChoosing && own && (
        <PreferencesDialog client={client} person={own} onClose={() => setChoosing(false)} />
      )}
      {watchers.length > 0 && (
        <p className="aside">
          <Icon name="eye" />{' '}
          {t({
            comment: 'The spectators.',
            message: `Watching: ${{ names: formatList(watchers.map(({ name }) => inSentence(name))) }}`,
          })}
        </p>
      )}
    </div>
  );
}

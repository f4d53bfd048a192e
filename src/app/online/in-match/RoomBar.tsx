import { plural, t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import { GAMES } from '../../../games/definitions';
import { formatList } from '../../../i18n/format';
import { useLanguage } from '../../../i18n/use-language';
import { formatCode } from '../../../net/codes';
import type { MatchFeed } from '../../../net/match-feed';
import type { RoomClient } from '../../../net/room-client';
import { inSentence } from '../../../presentation/names';
import { Icon } from '../../../ui/Icon';
import { CopyLink } from '../invite/CopyLink';
import { JoinBadge } from '../invite/Invite';
import { TossedJunk } from '../junk/TossedJunk';
import { EmoteBubble, Emotes } from '../people/Emotes';
import { PeopleDialog } from '../people/PeopleDialog';
import { isWatchedScreen, nameOf } from '../people/people';
import { RoomStatus } from './RoomStatus';

interface RoomBarProps {
  client: RoomClient;
  feed: MatchFeed;
  link: string;
}

/** The bar under an online match. */
export function RoomBar({ client, feed, link }: RoomBarProps): ReactNode {
  useLanguage();
  const { room, you } = useStore(client.state);
  const [showsPeople, setShowsPeople] = useState(false);
  const watchers = room.people.filter(
    ({ id, away }) => !away && room.players && !room.players.includes(id) && !isWatchedScreen(room, id),
  );
  return (
    <section className="bar room-bar" aria-label={t({ comment: 'An online room.', message: `Room` })}>
      <CopyLink link={link} label={formatCode(room.code)} />
      <button type="button" className="people" onClick={() => setShowsPeople(true)}>
        {t`People`}{' '}
        <span>
          {room.host === you
            ? t({ comment: 'After the word People, on a button.', message: `(you host)` })
            : t({
                comment: 'After the word People, on a button.',
                message: `(${{ name: nameOf(room, room.host) }} hosts)`,
              })}
        </span>
      </button>
      {showsPeople && <PeopleDialog client={client} onClose={() => setShowsPeople(false)} />}
      {watchers.length > 0 && (
        <p className="watchers" title={formatList(watchers.map(({ name }) => inSentence(name)))}>
          <Icon name="eye" />{' '}
          {plural({ watchers: watchers.length }, { one: '# watching', other: '# watching' })}
        </p>
      )}
      <RoomStatus client={client} feed={feed} />
      <Emotes client={client} />
      <TossedJunk client={client} staysInBar={GAMES[feed.setup.game].usesActionKeys} />
      {room.bigScreen === you && !room.locked && <JoinBadge code={room.code} />}
    </section>
  );
}

/** The bar under a result. Its buttons are in the result's Details. */
export function ResultBar({ client, feed }: Omit<RoomBarProps, 'link'>): ReactNode {
  useLanguage();
  const { room, you } = useStore(client.state);
  return (
    <section
      className="bar room-bar at-result"
      aria-label={t({ comment: 'An online room.', message: `Room` })}
    >
      <b>{formatCode(room.code)}</b>
      <RoomStatus client={client} feed={feed} />
      <EmoteBubble client={client} />
      <TossedJunk client={client} />
      {room.bigScreen === you && !room.locked && <JoinBadge code={room.code} />}
    </section>
  );
}

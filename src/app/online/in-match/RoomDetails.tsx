import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { useLanguage } from '../../../i18n/use-language';
import type { RoomClient } from '../../../net/room-client';
import { CopyLink } from '../invite/CopyLink';
import { Emotes } from '../people/Emotes';
import { PeopleDialog } from '../people/PeopleDialog';

/** The room's part of a result's Details. */
export function RoomDetails({ client, link }: { client: RoomClient; link: string }): ReactNode {
  useLanguage();
  const [showsPeople, setShowsPeople] = useState(false);
  return (
    <div className="room-options">
      <button type="button" onClick={() => setShowsPeople(true)}>
        {t`People`}
      </button>
      <CopyLink link={link} label={t`Copy the link`} />
      <Emotes client={client} />
      {showsPeople && <PeopleDialog client={client} onClose={() => setShowsPeople(false)} />}
    </div>
  );
}

import { type ReactNode, useState } from 'react';
import type { RoomClient } from '../../../net/room-client';
import { CopyLink } from '../invite/CopyLink';
import { Emotes } from '../people/Emotes';
import { PeopleDialog } from '../people/PeopleDialog';

/** The room's part of a result's Details. */
export function RoomDetails({ client, link }: { client: RoomClient; link: string }): ReactNode {
  const [showsPeople, setShowsPeople] = useState(false);
  return (
    <div className="room-options">
      <button type="button" onClick={() => setShowsPeople(true)}>
        People
      </button>
      <CopyLink link={link} label="Copy the link" />
      <Emotes client={client} />
      {showsPeople && <PeopleDialog client={client} onClose={() => setShowsPeople(false)} />}
    </div>
  );
}

import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { RoomClient } from '../../../net/room-client';
import { Dialog } from '../../../ui/Dialog';
import { SitNext } from '../in-match/SitNext';
import { PersonRow } from './PersonRow';
import { RoomAccess } from './RoomAccess';
import { ViewChoice } from './ViewChoice';

interface PeopleDialogProps {
  client: RoomClient;
  onClose(): void;
}

/** What the lobby offers for the room's people, during a match. */
export function PeopleDialog({ client, onClose }: PeopleDialogProps): ReactNode {
  const { room, match } = useStore(client.state);
  const colourOf = (id: number) =>
    room.players
      ? match?.setup.seats[room.players.indexOf(id)]?.colour
      : room.seats.find(({ person }) => person === id)?.colour;
  return (
    <Dialog title={t`People in the room`} onClose={onClose}>
      <ul className="lobby-seats" aria-label={t`People`}>
        {room.people.map((person) => (
          <PersonRow key={person.id} client={client} person={person} colour={colourOf(person.id)} />
        ))}
      </ul>
      {match?.seats.length === 0 && <SitNext client={client} />}
      <RoomAccess client={client} />
      <ViewChoice client={client} />
    </Dialog>
  );
}

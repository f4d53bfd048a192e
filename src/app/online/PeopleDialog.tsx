import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { RoomClient } from '../../net/room-client';
import { Dialog } from '../../ui/Dialog';
import { PersonRow } from './PersonRow';
import { isSeated } from './people';
import { RoomAccess } from './RoomAccess';
import { ViewChoice } from './ViewChoice';

interface PeopleDialogProps {
  client: RoomClient;
  onClose(): void;
}

/** What the lobby offers for the room's people, during a match. */
export function PeopleDialog({ client, onClose }: PeopleDialogProps): ReactNode {
  const { room, you, match } = useStore(client.state);
  const seated = isSeated(room, you);
  const colourOf = (id: number) =>
    room.players
      ? match?.setup.seats[room.players.indexOf(id)]?.colour
      : room.chairs.find(({ person }) => person === id)?.colour;
  return (
    <Dialog title="People in the room" onClose={onClose}>
      <ul className="chairs" aria-label="People">
        {room.people.map((person) => (
          <PersonRow key={person.id} client={client} person={person} colour={colourOf(person.id)} />
        ))}
      </ul>
      {match?.seats.length === 0 && (
        <button
          type="button"
          aria-pressed={seated}
          onClick={() => client.send({ type: 'sit', seated: !seated })}
        >
          {seated ? 'You have a seat in the next match' : 'Take a seat in the next match'}
        </button>
      )}
      <RoomAccess client={client} />
      <ViewChoice client={client} />
    </Dialog>
  );
}

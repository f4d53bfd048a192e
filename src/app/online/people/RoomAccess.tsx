import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import type { RoomClient } from '../../../net/room-client';
import { inSentence } from '../../../presentation/names';
import { Dialog } from '../../../ui/Dialog';
import { Icon } from '../../../ui/Icon';
import { isAtPage, nameOf } from './people';

/** Lets someone who has changed device ask for their old place. */
function Claim({ client }: { client: RoomClient }): ReactNode {
  const { room, you, match } = useStore(client.state);
  const [choosing, setChoosing] = useState(false);
  // Ids count up, and an old place is one from before this page joined.
  const others = room.people.filter((person) => !isAtPage(person, you) && person.id < you);
  const claimed = room.people.find(({ id }) => id === you)?.claims;

  function claim(person: number | null): void {
    client.send({ type: 'claim', person });
    setChoosing(false);
  }

  if (claimed) {
    return (
      <p role="status">
        {t`Waiting for ${{ host: nameOf(room, room.host) }} to move ${{ name: nameOf(room, claimed) }}'s place here.`}{' '}
        <button type="button" onClick={() => claim(null)}>
          {t`Cancel`}
        </button>
      </p>
    );
  }
  if (others.length === 0 || (room.players && match?.seats.length)) return null;
  return (
    <>
      <button type="button" onClick={() => setChoosing(true)}>
        {t`I was on another device`}
      </button>
      {choosing && (
        <Dialog title={t`Who are you?`} onClose={() => setChoosing(false)}>
          <div className="stack">
            <p>
              {t`If you were playing on another device, the host can move your seat and your wins to this one.`}
            </p>
            {others.map(({ id, name }) => (
              <button key={id} type="button" onClick={() => claim(id)}>
                {t`I am ${{ name: inSentence(name) }}`}
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

/** Who may come into the room, and from which device. */
export function RoomAccess({ client }: { client: RoomClient }): ReactNode {
  const { room, you } = useStore(client.state);
  const isHost = you === room.host;
  const mayBeBigScreen =
    room.bigScreen !== you &&
    room.people.some(({ id, device }) => id === you && device === '3d') &&
    room.people.some(({ device }) => device === 'controller');
  return (
    <div className="room-access">
      {isHost && (
        <button
          type="button"
          aria-pressed={room.locked}
          title={t`Nobody new can join a locked room`}
          onClick={() => client.send({ type: 'lock', locked: !room.locked })}
        >
          <Icon name="lock" /> {room.locked ? t({ context: 'a room', message: `Locked` }) : t`Lock the room`}
        </button>
      )}
      {!isHost && room.locked && (
        <p className="aside">
          <Icon name="lock" /> {t`The room is locked.`}
        </p>
      )}
      {isHost &&
        room.removed.map(({ id, name }) => (
          <button key={id} type="button" onClick={() => client.send({ type: 'readmit', person: id })}>
            {t`Let ${{ name: inSentence(name) }} back in`}
          </button>
        ))}
      {mayBeBigScreen && (
        <button type="button" onClick={() => client.send({ type: 'big-screen' })}>
          {t`Make this the big screen`}
        </button>
      )}
      <Claim client={client} />
    </div>
  );
}

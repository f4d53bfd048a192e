import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import type { ColourId } from '../../../match/colours';
import type { PersonId } from '../../../net/lobby-seat';
import type { RoomClient } from '../../../net/room-client';
import type { PersonView, RoomView } from '../../../net/server-messages';
import { countOf, inSentence } from '../../../presentation/names';
import { Dialog } from '../../../ui/Dialog';
import { Icon } from '../../../ui/Icon';
import { PlayerName } from '../../../ui/PlayerName';
import { PreferencesDialog } from './PreferencesDialog';
import { isAtPage, isWatchedScreen, nameOf, seatChoices } from './people';

interface PersonProps {
  client: RoomClient;
  person: PersonView;
}

export function Remove({ label, onClick }: { label: string; onClick(): void }): ReactNode {
  return (
    <button type="button" className="round" aria-label={label} title={label} onClick={onClick}>
      <Icon name="close" />
    </button>
  );
}

export function describeWins(wins: number): string | false {
  return wins > 0 && countOf(wins, 'win');
}

function describePerson(room: RoomView, you: PersonId, person: PersonView): string {
  const { id, sharesWith, device, headStartMs, oneKey, wins } = person;
  const aids = seatChoices(room).usesActionKeys
    ? [headStartMs && `${headStartMs} ms ahead`, oneKey && 'one key']
    : [];
  return [
    id === you && 'you',
    id === room.host && 'host',
    isWatchedScreen(room, id) && 'big screen',
    device === 'controller' && 'controller',
    sharesWith && (sharesWith === you ? 'this keyboard' : `${nameOf(room, sharesWith)}'s keyboard`),
    ...aids,
    describeWins(wins),
  ]
    .filter(Boolean)
    .join(', ');
}

function RemoveDialog({ client, person, onClose }: PersonProps & { onClose(): void }): ReactNode {
  const { room } = useStore(client.state);
  const name = inSentence(person.name);
  const hasPage = person.sharesWith === undefined;

  function remove(lock: boolean): void {
    if (lock) client.send({ type: 'lock', locked: true });
    client.send({ type: 'dismiss', person: person.id });
    onClose();
  }

  return (
    <Dialog title={`Remove ${name}?`} onClose={onClose}>
      <div className="stack">
        <p>
          {room.players?.includes(person.id) && 'A bot will finish the match in their seat. '}
          {hasPage
            ? "Their browser can't come back until you let it."
            : 'They will lose their place and their wins.'}
        </p>
        <button type="button" className="primary" onClick={onClose}>
          Keep {name}
        </button>
        <button type="button" onClick={() => remove(false)}>
          Remove
        </button>
        {hasPage && !room.locked && (
          <button type="button" onClick={() => remove(true)}>
            Remove, and lock the room
          </button>
        )}
      </div>
    </Dialog>
  );
}

/** `colour` is that of the person's seat. Someone who is watching has none. */
export function PersonRow({ client, person, colour }: PersonProps & { colour?: ColourId }): ReactNode {
  const { room, you } = useStore(client.state);
  const [dialog, setDialog] = useState<'preferences' | 'remove' | null>(null);
  const { id, name, ready, away, sharesWith } = person;
  const mayChange = you === room.host || isAtPage(person, you);
  const isAsked = !room.players && (sharesWith ?? id) !== room.host;
  const waiting = !colour ? 'Watching' : isAsked ? 'Not ready' : '';
  const close = (): void => setDialog(null);
  return (
    <li className={colour ? 'lobby-seat taken' : 'lobby-seat'}>
      <span className="lobby-seat-name">
        <PlayerName name={name} colour={colour} />
        <small>{describePerson(room, you, person)}</small>
      </span>
      <span className={ready && !away ? 'standing ready' : 'standing'}>
        {away ? 'Away' : ready && colour ? 'Ready' : waiting}
      </span>
      {mayChange && colour && !room.players && (
        <button type="button" aria-label={`Change ${name}'s seat`} onClick={() => setDialog('preferences')}>
          Change
        </button>
      )}
      {mayChange && id !== you && <Remove label={`Remove ${name}`} onClick={() => setDialog('remove')} />}
      {dialog === 'preferences' && <PreferencesDialog client={client} person={person} onClose={close} />}
      {dialog === 'remove' && <RemoveDialog client={client} person={person} onClose={close} />}
    </li>
  );
}

import { plural, t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import { sentences } from '../../../i18n/format';
import type { ColourId } from '../../../match/colours';
import type { PersonId } from '../../../net/lobby-seat';
import type { RoomClient } from '../../../net/room-client';
import type { PersonView, RoomView } from '../../../net/server-messages';
import { inSentence, shownName } from '../../../presentation/names';
import { Dialog } from '../../../ui/Dialog';
import { Icon } from '../../../ui/Icon';
import { PlayerName } from '../../../ui/PlayerName';
import { PreferencesDialog } from './PreferencesDialog';
import { isAtPage, isWatchedScreen, nameOf, seatChoices, tags } from './people';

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
  return wins > 0 && plural(wins, { one: '# win', other: '# wins' });
}

function describePerson(room: RoomView, you: PersonId, person: PersonView): string {
  const { id, sharesWith, device, headStartMs, oneKey, wins } = person;
  const aids = seatChoices(room).usesActionKeys
    ? [
        headStartMs && t`${{ ms: headStartMs }} ms ahead`,
        oneKey && t({ comment: 'In a list of short tags under a name.', message: `one key` }),
      ]
    : [];
  return tags(
    id === you && t({ comment: 'In a list of short tags under a name.', message: `you` }),
    id === room.host && t({ comment: 'In a list of short tags under a name.', message: `host` }),
    isWatchedScreen(room, id) &&
      t({ comment: 'In a list of short tags under a name.', message: `big screen` }),
    device ===
      t({ comment: 'In a list of short tags under a name. They play on a phone.', message: `controller` }) &&
      t({ comment: 'In a list of short tags under a name. They play on a phone.', message: `controller` }),
    sharesWith &&
      (sharesWith === you
        ? t({ comment: 'In a list of short tags under a name. Where they play.', message: `this keyboard` })
        : t({
            comment: 'In a list of short tags under a name. Where they play.',
            message: `${{ name: nameOf(room, sharesWith) }}'s keyboard`,
          })),
    ...aids,
    describeWins(wins),
  );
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
    <Dialog title={t`Remove ${name}?`} onClose={onClose}>
      <div className="stack">
        <p>
          {sentences(
            room.players?.includes(person.id) && t`A bot will finish the match in ${name}'s seat.`,
            hasPage
              ? t`${name}'s browser can't come back until you let it.`
              : t`${name} will lose their place and their wins.`,
          )}
        </p>
        <button type="button" className="primary" onClick={onClose}>
          {t({ comment: "Don't remove this person from the room.", message: `Keep ${name}` })}
        </button>
        <button type="button" onClick={() => remove(false)}>
          {t`Remove`}
        </button>
        {hasPage && !room.locked && (
          <button type="button" onClick={() => remove(true)}>
            {t`Remove, and lock the room`}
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
  const waiting = !colour
    ? t({ comment: "A person's state: a spectator.", message: `Watching` })
    : isAsked
      ? t({ context: 'state', comment: "A person's state, not a button.", message: `Not ready` })
      : '';
  const close = (): void => setDialog(null);
  return (
    <li className={colour ? 'lobby-seat taken' : 'lobby-seat'}>
      <span className="lobby-seat-name">
        <PlayerName name={name} colour={colour} />
        <small>{describePerson(room, you, person)}</small>
      </span>
      <span className={ready && !away ? 'standing ready' : 'standing'}>
        {away ? t`Away` : ready && colour ? t`Ready` : waiting}
      </span>
      {mayChange && colour && !room.players && (
        <button
          type="button"
          aria-label={t({
            comment: 'Its colour, dice and aids.',
            message: `Change ${{ name: shownName(name, 200) }}'s seat`,
          })}
          onClick={() => setDialog('preferences')}
        >
          {t({ comment: 'A button beside a seat.', message: `Change` })}
        </button>
      )}
      {mayChange && id !== you && (
        <Remove label={t`Remove ${{ name: shownName(name, 200) }}`} onClick={() => setDialog('remove')} />
      )}
      {dialog === 'preferences' && <PreferencesDialog client={client} person={person} onClose={close} />}
      {dialog === 'remove' && <RemoveDialog client={client} person={person} onClose={close} />}
    </li>
  );
}

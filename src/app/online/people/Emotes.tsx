import { msg, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { translate } from '../../../i18n/translate';
import { EMOTES } from '../../../net/client-messages';
import type { RoomClient } from '../../../net/room-client';
import { PlayerName } from '../../../ui/PlayerName';
import { useRecent } from '../use-recent';

const SHOWN_MS = 3500;

const WORDS = {
  nice: msg({ comment: 'A quick remark to the other players. Five share one row.', message: 'Nice!' }),
  oops: msg({ comment: 'A quick remark to the other players. Five share one row.', message: 'Oops!' }),
  wow: msg({ comment: 'A quick remark to the other players. Five share one row.', message: 'Wow!' }),
  'so-close': msg({
    comment: 'A quick remark to the other players. Five share one row.',
    message: 'So close!',
  }),
  'good-game': msg({
    comment: 'A quick remark to the other players. Five share one row.',
    message: 'Good game!',
  }),
};

/** The latest emote from anyone. */
export function EmoteBubble({ client }: { client: RoomClient }): ReactNode {
  const { room, emote } = useStore(client.state);
  const said = useRecent(emote, SHOWN_MS);
  const speaker = room.people.find(({ id }) => id === said?.person);
  const colour = room.seats.find(({ person }) => person === speaker?.id)?.colour;
  return (
    <div className="said" role="status">
      {said && speaker && (
        <p key={`${speaker.id} ${said.emote}`} className="bubble">
          <PlayerName name={speaker.name} colour={colour} /> <strong>{translate(WORDS[said.emote])}</strong>
        </p>
      )}
    </div>
  );
}

/** The latest emote, and a button for each. */
export function Emotes({ client }: { client: RoomClient }): ReactNode {
  return (
    <fieldset className="emotes" aria-label={t`Say something`}>
      <EmoteBubble client={client} />
      {EMOTES.map((each) => (
        <button key={each} type="button" onClick={() => client.send({ type: 'emote', emote: each })}>
          {translate(WORDS[each])}
        </button>
      ))}
    </fieldset>
  );
}

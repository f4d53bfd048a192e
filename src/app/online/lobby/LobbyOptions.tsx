import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import { GAMES } from '../../../games/definitions';
import { translate } from '../../../i18n/translate';
import type { OptionValues } from '../../../match/options';
import type { MatchSetup } from '../../../match/record';
import type { RoomClient } from '../../../net/room-client';
import { Dialog } from '../../../ui/Dialog';
import { LanguageField } from '../../../ui/LanguageField';
import { describeDuration, OptionFields } from '../../menus/OptionFields';
import { Emotes } from '../people/Emotes';
import { PhoneSound } from '../people/PhoneSound';
import { RoomAccess } from '../people/RoomAccess';
import { ViewChoice } from '../people/ViewChoice';
import { LobbySeats } from './LobbySeats';

interface LobbyOptionsProps {
  client: RoomClient;
  setup: MatchSetup;
  /** A refusal, or news of the connection. */
  trouble?: string;
  howToPlay(setup: MatchSetup): Promise<ReactNode>;
  onOptions(options: OptionValues): void;
  onClose(): void;
}

/** All that the lobby leaves out. */
export function LobbyOptions({
  client,
  setup,
  trouble,
  howToPlay,
  onOptions,
  onClose,
}: LobbyOptionsProps): ReactNode {
  const isHost = useStore(client.state, ({ room, you }) => you === room.host);
  const [rules, setRules] = useState<ReactNode>(null);
  const game = translate(GAMES[setup.game].title);
  const footer = (
    <>
      <p className={trouble ? 'estimate refusal' : 'estimate'} role="status">
        {trouble ?? describeDuration(setup)}
      </p>
      <button type="button" onClick={() => howToPlay(setup).then(setRules)}>
        {t`How to play`}
      </button>
      <button type="button" className="primary" onClick={onClose}>
        {t`Done`}
      </button>
    </>
  );
  return (
    <Dialog title={t`Options for ${game}`} wide onClose={onClose} footer={footer}>
      <fieldset className="host-options" disabled={!isHost} aria-label={t`The host's options`}>
        <OptionFields setup={setup} onChange={onOptions} />
      </fieldset>
      <LobbySeats client={client} />
      <div className="room-options">
        <RoomAccess client={client} />
        <ViewChoice client={client} />
        <PhoneSound />
        <LanguageField />
        <Emotes client={client} />
      </div>
      {rules && (
        <Dialog title={t`How to play ${game}`} wide onClose={() => setRules(null)}>
          {rules}
        </Dialog>
      )}
    </Dialog>
  );
}

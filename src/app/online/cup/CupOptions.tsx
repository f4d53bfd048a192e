import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import { GAMES } from '../../../games/definitions';
import { translate } from '../../../i18n/translate';
import type { MatchSetup } from '../../../match/record';
import { Dialog } from '../../../ui/Dialog';
import { LanguageField } from '../../../ui/LanguageField';
import { MenuButton } from '../../menus/Title';
import { CopyLink } from '../invite/CopyLink';
import { InviteNote, useInvite } from '../invite/Invite';
import type { LobbyProps } from '../lobby/Lobby';
import { LobbySeats } from '../lobby/LobbySeats';
import { Emotes } from '../people/Emotes';
import { PhoneSound } from '../people/PhoneSound';
import { isSeated } from '../people/people';
import { RoomAccess } from '../people/RoomAccess';
import { ViewChoice } from '../people/ViewChoice';

interface CupOptionsProps extends Omit<LobbyProps, 'afterWarmUp'> {
  setup: MatchSetup;
  onClose(): void;
}

/** All that the screen between a cup's games leaves out. */
export function CupOptions({ client, setup, howToPlay, onLeave, onClose }: CupOptionsProps): ReactNode {
  const { room, you } = useStore(client.state);
  const [rules, setRules] = useState<ReactNode>(null);
  const [ending, setEnding] = useState(false);
  const invite = useInvite(room.code, false);
  const [isHost, seated] = [you === room.host, isSeated(room, you)];
  const footer = (
    <>
      <MenuButton item={{ label: t`Leave`, run: onLeave }} />
      {isHost && <MenuButton item={{ label: t`End the cup`, run: () => setEnding(true) }} />}
      <MenuButton
        item={{
          label: seated ? t`Just watch` : t`Take a seat`,
          run: () => client.send({ type: 'sit', seated: !seated }),
        }}
      />
      <MenuButton item={{ label: t`How to play`, run: () => howToPlay(setup).then(setRules) }} />
      <MenuButton item={{ label: t`Done`, run: onClose }} className="primary" />
    </>
  );
  return (
    <Dialog title={t`Options for the cup`} wide onClose={onClose} footer={footer}>
      {isHost && (
        <InviteNote invite={{ ...invite, qrCode: invite.qrCode === 'none' ? 'none' : 'in-dialog' }} />
      )}
      <LobbySeats client={client} />
      <div className="room-options">
        <CopyLink link={invite.link.href} label={t`Copy the link`} />
        <RoomAccess client={client} />
        <ViewChoice client={client} />
        <PhoneSound />
        <LanguageField />
        <Emotes client={client} />
      </div>
      {rules && (
        <Dialog
          title={t`How to play ${{ game: translate(GAMES[setup.game].title) }}`}
          wide
          onClose={() => setRules(null)}
        >
          {rules}
        </Dialog>
      )}
      {ending && (
        <Dialog title={t`End the cup?`} onClose={() => setEnding(false)}>
          <div className="stack">
            <p>{t({ comment: "'It' is the cup.", message: `Its points are lost, and nobody wins it.` })}</p>
            <MenuButton
              item={{
                label: t({ comment: "Don't end the cup.", message: `Play on` }),
                run: () => setEnding(false),
              }}
              className="primary"
            />
            <MenuButton
              item={{
                label: t({ comment: "'It' is the cup.", message: `End it` }),
                run: () => client.send({ type: 'cup-end' }),
              }}
            />
          </div>
        </Dialog>
      )}
    </Dialog>
  );
}

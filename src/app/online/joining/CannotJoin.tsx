/** What is shown in place of the question for a name, when there is no room to join. */

import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { sentences } from '../../../i18n/format';
import { useLanguage } from '../../../i18n/use-language';
import { formatCode } from '../../../net/codes';
import { Dialog } from '../../../ui/Dialog';
import { reachOf } from '../../../ui/link-address';

export function RoomClosed({
  code,
  onNew,
  onClose,
}: {
  code: string;
  onNew(): void;
  onClose(): void;
}): ReactNode {
  useLanguage();
  const footer = (
    <button type="button" className="primary" onClick={onNew}>
      {t`Type a code, or open a room`}
    </button>
  );
  return (
    <Dialog title={t`No such room`} onClose={onClose} footer={footer}>
      <p>
        {t`Room ${{ code: formatCode(code) }} has closed, or the link was not copied whole. Ask your friend for a new link.`}
      </p>
      <p className="aside">
        {t`A room closes when everyone has left it, and may close when its server is restarted.`}
      </p>
    </Dialog>
  );
}

interface NoServerProps {
  /** The server that was expected to answer, if there is one. */
  server: string | null;
  /** It took the request, and never answered. */
  isSilent: boolean;
  /** The controller has no games of its own. */
  canPlayHere: boolean;
  onRetry(): void;
  onClose(): void;
}

function whyNoAnswer(server: string, isSilent: boolean): string {
  const isHere = reachOf({ url: server }) === 'machine';
  const stopped = isHere
    ? t`The game's server at ${{ address: server }} has stopped.`
    : t`The game's server at ${{ address: server }} has stopped, or can't be reached.`;
  return sentences(
    isSilent ? t`The game's server at ${{ address: server }} is not answering.` : stopped,
    isHere
      ? t({ comment: "'It' is the server.", message: `Start it again in its terminal.` })
      : t({
          comment: "'It' is the server.",
          message: `Check that you are online and on the right Wi-Fi, or ask whoever runs it to start it again.`,
        }),
  );
}

export function NoServer({ server, isSilent, canPlayHere, onRetry, onClose }: NoServerProps): ReactNode {
  useLanguage();
  const footer = (
    <>
      {server && (
        <button type="button" className={canPlayHere ? undefined : 'primary'} onClick={onRetry}>
          {t`Try again`}
        </button>
      )}
      {canPlayHere && (
        <button type="button" className="primary" onClick={onClose}>
          {t({ comment: 'Play on this device, without a room.', message: `Play here` })}
        </button>
      )}
    </>
  );
  return (
    <Dialog
      title={server ? t`No answer from the server` : t`Online play is off`}
      onClose={onClose}
      footer={footer}
    >
      {server ? (
        <p className="no-server">{whyNoAnswer(server, isSilent)}</p>
      ) : (
        <p className="no-server">
          <Trans>
            Online rooms need the game's server, and this copy is hosted as plain files, without one. Ask a
            friend who runs one for a link. Or, if you have the game's source, run <code>npm run party</code>{' '}
            there.
          </Trans>
        </p>
      )}
      {canPlayHere && (
        <p className="aside">
          {t`Every game still works on this machine, against bots or with friends beside you.`}
        </p>
      )}
    </Dialog>
  );
}

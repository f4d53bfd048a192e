/** What is shown in place of the question for a name, when there is no room to join. */
import type { ReactNode } from 'react';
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
  const footer = (
    <button type="button" className="primary" onClick={onNew}>
      Type a code, or open a room
    </button>
  );
  return (
    <Dialog title="No such room" onClose={onClose} footer={footer}>
      <p>
        Room {formatCode(code)} has closed, or the link was not copied whole. Ask your friend for a new link.
      </p>
      <p className="aside">
        A room closes when everyone has left it, and may close when its server is restarted.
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
  const what = isSilent ? 'is not answering' : isHere ? 'has stopped' : "has stopped, or can't be reached";
  const next = isHere
    ? 'Start it again in its terminal.'
    : 'Check that you are online and on the right Wi-Fi, or ask whoever runs it to start it again.';
  return `The game's server at ${server} ${what}. ${next}`;
}

export function NoServer({ server, isSilent, canPlayHere, onRetry, onClose }: NoServerProps): ReactNode {
  const footer = (
    <>
      {server && (
        <button type="button" className={canPlayHere ? undefined : 'primary'} onClick={onRetry}>
          Try again
        </button>
      )}
      {canPlayHere && (
        <button type="button" className="primary" onClick={onClose}>
          Play here
        </button>
      )}
    </>
  );
  return (
    <Dialog
      title={server ? 'No answer from the server' : 'Online play is off'}
      onClose={onClose}
      footer={footer}
    >
      {server ? (
        <p className="no-server">{whyNoAnswer(server, isSilent)}</p>
      ) : (
        <p className="no-server">
          Online rooms need the game's server, and this copy is hosted as plain files, without one. Ask a
          friend who runs one for a link. Or, if you have the game's source, run <code>npm run party</code>{' '}
          there.
        </p>
      )}
      {canPlayHere && (
        <p className="aside">
          Every game still works on this machine, against bots or with friends beside you.
        </p>
      )}
    </Dialog>
  );
}

import { type ReactNode, useEffect, useRef, useState } from 'react';
import { formatCode, NOT_A_CODE, readCode } from '../../net/codes';
import { LIMITS } from '../../net/limits';
import { Dialog } from '../../ui/Dialog';

interface JoinDialogProps {
  /** The room that a link named. Without one, a room can be opened or a code typed. */
  code: string | null;
  name: string;
  refusal?: string;
  /** Resolves with the reason if joining fails. */
  onEnter(code: string | null, name: string): Promise<string | undefined>;
  onClose(): void;
}

/** Asks for a name before joining or opening a room. */
export function JoinDialog({ code, onEnter, onClose, ...initial }: JoinDialogProps): ReactNode {
  const [name, setName] = useState(initial.name);
  const [typed, setTyped] = useState('');
  const [refusal, setRefusal] = useState(initial.refusal);
  const [busy, setBusy] = useState(false);
  const nameField = useRef<HTMLInputElement>(null);
  useEffect(() => nameField.current?.focus(), []);

  async function enter(to: string | null): Promise<void> {
    if (busy) return;
    if (name.trim() === '') {
      setRefusal('Type a name first, so that the others know who you are.');
      nameField.current?.focus();
      return;
    }
    setBusy(true);
    setRefusal(undefined);
    setRefusal(await onEnter(to, name.trim()));
    setBusy(false);
  }

  function joinTyped(): void {
    const to = readCode(typed);
    if (to) void enter(to);
    else setRefusal(NOT_A_CODE);
  }

  const submit = (act: () => void) => (event: { preventDefault(): void }) => {
    event.preventDefault();
    act();
  };
  return (
    <Dialog title={code ? `Join room ${formatCode(code)}` : 'Play with friends'} onClose={onClose}>
      <form className="join-form" onSubmit={submit(() => enter(code))}>
        <label>
          Your name
          <input
            ref={nameField}
            type="text"
            dir="auto"
            autoComplete="nickname"
            maxLength={LIMITS.maxNameLength}
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
        </label>
        <button type="submit" className="primary">
          {code ? 'Join' : 'Open a room'}
        </button>
      </form>
      {!code && (
        <form className="join-form" onSubmit={submit(joinTyped)}>
          <label>
            Or a friend's room code
            <input
              type="text"
              autoComplete="off"
              autoCapitalize="characters"
              spellCheck={false}
              value={typed}
              onChange={(event) => setTyped(event.target.value)}
            />
          </label>
          <button type="submit">Join</button>
        </form>
      )}
      <p className={refusal ? 'refusal' : 'aside'} role="status">
        {refusal ?? (busy ? 'Joining…' : 'Nobody needs an account. Bots take the seats that stay empty.')}
      </p>
    </Dialog>
  );
}

interface NoServerProps {
  /** The server that was expected to answer, if there is one. */
  server: string | null;
  onRetry(): void;
  onClose(): void;
}

export function NoServer({ server, onRetry, onClose }: NoServerProps): ReactNode {
  const footer = (
    <>
      {server && (
        <button type="button" onClick={onRetry}>
          Try again
        </button>
      )}
      <button type="button" className="primary" onClick={onClose}>
        Play here
      </button>
    </>
  );
  return (
    <Dialog title="Invite is off" onClose={onClose} footer={footer}>
      {server ? (
        <p className="no-server">
          Online rooms need the game's server, and none answers at {server}. It may have stopped, or you may
          be offline.
        </p>
      ) : (
        <p className="no-server">
          Online rooms need the game's server, and this copy is hosted as plain files, without one. Ask a
          friend who runs one for a link. Or, if you have the game's source, run <code>npm run party</code>{' '}
          there.
        </p>
      )}
      <p className="aside">
        Every game still works on this machine, against bots or with friends beside you.
      </p>
    </Dialog>
  );
}

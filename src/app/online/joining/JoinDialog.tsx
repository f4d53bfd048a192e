import { t } from '@lingui/core/macro';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useLanguage } from '../../../i18n/use-language';
import { typedName } from '../../../match/seat';
import { isVisibleName } from '../../../match/visible-name';
import { formatCode, readCode } from '../../../net/codes';
import { LIMITS } from '../../../net/limits';
import { Dialog } from '../../../ui/Dialog';
import { LanguageField } from '../../../ui/LanguageField';
import { describeTrouble, type Trouble } from '../room/reason-text';

interface JoinDialogProps {
  /** The room that a link named. Without one, a room can be opened or a code typed. */
  code: string | null;
  name: string;
  refusal?: Trouble;
  /** Resolves with the reason if joining fails. */
  onEnter(code: string | null, name: string): Promise<Trouble | undefined>;
  onClose(): void;
}

/** Asks for a name before joining or opening a room. */
export function JoinDialog({ code, onEnter, onClose, ...initial }: JoinDialogProps): ReactNode {
  useLanguage();
  const [name, setName] = useState(initial.name);
  const [typed, setTyped] = useState('');
  const [refusal, setRefusal] = useState(initial.refusal);
  const [busy, setBusy] = useState(false);
  const nameField = useRef<HTMLInputElement>(null);
  useEffect(() => nameField.current?.focus(), []);

  async function enter(to: string | null): Promise<void> {
    if (busy) return;
    if (!isVisibleName(name)) {
      setRefusal({ code: 'no-name' });
      nameField.current?.focus();
      return;
    }
    setBusy(true);
    setRefusal(undefined);
    setRefusal(await onEnter(to, typedName(name.trim())));
    setBusy(false);
  }

  function joinTyped(): void {
    const to = readCode(typed);
    if (to) void enter(to);
    else setRefusal({ code: 'not-a-code' });
  }

  const submit = (act: () => void) => (event: { preventDefault(): void }) => {
    event.preventDefault();
    act();
  };
  return (
    <Dialog
      title={code ? t`Join room ${{ code: formatCode(code) }}` : t`Play with friends`}
      onClose={onClose}
    >
      <form className="join-form" onSubmit={submit(() => enter(code))}>
        <label>
          {t`Your name`}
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
          {code ? t({ comment: 'A button: go into the room.', message: `Join` }) : t`Open a room`}
        </button>
      </form>
      {!code && (
        <form className="join-form" onSubmit={submit(joinTyped)}>
          <label>
            {t`Or a friend's room code`}
            <input
              type="text"
              autoComplete="off"
              autoCapitalize="characters"
              spellCheck={false}
              value={typed}
              onChange={(event) => setTyped(event.target.value)}
            />
          </label>
          <button type="submit">{t({ comment: 'A button: go into the room.', message: `Join` })}</button>
        </form>
      )}
      <p className={refusal ? 'refusal' : 'aside'} role="status">
        {refusal
          ? describeTrouble(refusal)
          : busy
            ? t`Joining…`
            : t`Nobody needs an account. Bots take the seats that stay empty.`}
      </p>
      <LanguageField />
    </Dialog>
  );
}

import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { translate } from '../../../i18n/translate';
import type { LinkAddresses, WifiRefusal } from '../../../net/link-addresses';
import { Icon } from '../../../ui/Icon';
import { learnAddresses } from '../../../ui/link-address';
import { hostKey, rememberHostKey } from '../../host-key';

type Trouble = WifiRefusal | 'no-answer' | 'no-key';

const TROUBLES: Record<Trouble, MessageDescriptor> = {
  'no-key': msg`Only whoever started the server can do this. Copy the host key from the server's terminal.`,
  'wrong-key': msg`That is not this server's key. Copy the host key from its terminal: it is new at each start.`,
  'not-this-machine': msg`This works only on the server's own machine, at the address that its terminal shows.`,
  'no-room': msg`This room has closed. Open a new one, and try again.`,
  'no-answer': msg`The server is not answering. Look at its terminal, and try again.`,
};

async function askServer(open: boolean, room: string, key: string): Promise<Trouble | null> {
  const answer: (LinkAddresses & { refusal?: WifiRefusal }) | null = await fetch('wifi', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ open, room, key }),
  })
    .then((response) => response.json())
    .catch(() => null);
  if (!answer?.addresses) return answer?.refusal ?? 'no-answer';
  rememberHostKey(key);
  learnAddresses(answer);
  return null;
}

/** Opens the server to the local network for this room, or closes it again. */
export function WifiSwitch({ room, isOpen }: { room: string; isOpen: boolean }): ReactNode {
  const [trouble, setTrouble] = useState<Trouble | null>(null);
  const [typed, setTyped] = useState('');

  async function flip(): Promise<void> {
    const key = typed.trim() || hostKey();
    const result = key ? await askServer(!isOpen, room, key) : 'no-key';
    setTrouble(result === 'wrong-key' && !typed ? 'no-key' : result);
    if (!result) setTyped('');
  }

  return (
    <form
      className="wifi-switch"
      onSubmit={(event) => {
        event.preventDefault();
        void flip();
      }}
    >
      {(trouble === 'no-key' || trouble === 'wrong-key') && (
        <input
          type="text"
          aria-label={t({
            comment: 'A secret code that the server prints in its terminal.',
            message: `Host key`,
          })}
          placeholder={t({
            comment: 'A secret code that the server prints in its terminal.',
            message: `Host key`,
          })}
          autoComplete="off"
          spellCheck={false}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      )}
      <button type="submit" className={isOpen ? 'quiet' : 'opens'}>
        <Icon name="wifi" /> {isOpen ? t`Shut phones out again` : t`Let phones on my Wi-Fi join`}
      </button>
      {trouble && (
        <p className="refusal" role="alert">
          {translate(TROUBLES[trouble] ?? TROUBLES['no-answer'])}
        </p>
      )}
    </form>
  );
}

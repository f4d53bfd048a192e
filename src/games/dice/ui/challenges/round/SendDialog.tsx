import { type ReactNode, useState } from 'react';
import { shortName } from '../../../../../presentation/names';
import { copyText } from '../../../../../ui/clipboard';
import { Dialog } from '../../../../../ui/Dialog';
import { useSharedLink } from '../../../../../ui/link-address';
import { WhoCanOpen } from '../../../../../ui/WhoCanOpen';
import { type SharedRound, writeRoundLink } from '../../../challenges/round-link';

export function SendDialog({ round, onClose }: { round: SharedRound; onClose(): void }): ReactNode {
  const [name, setName] = useState(round.name);
  const link = useSharedLink(`#${writeRoundLink({ ...round, name: shortName(name.trim() || round.name) })}`);
  const [copied, setCopied] = useState<boolean>();
  return (
    <Dialog title="Challenge a friend" onClose={onClose}>
      <p>Whoever opens this link plays the same throws, against a paw with your name and your times.</p>
      <label className="field">
        <span>Your name</span>
        <input
          type="text"
          dir="auto"
          value={name}
          onChange={({ target }) => {
            setName(target.value);
            setCopied(undefined);
          }}
        />
      </label>
      <input
        type="text"
        readOnly
        aria-label="The round's link"
        value={link.href}
        onFocus={({ target }) => target.select()}
      />
      <button
        type="button"
        className="primary"
        data-autofocus
        onClick={() => copyText(link.href).then(setCopied)}
      >
        {copied ? 'Link copied' : 'Copy the link'}
      </button>
      {copied === false && (
        <p className="refusal">The browser would not copy it. Select the link, and copy it yourself.</p>
      )}
      <WhoCanOpen link={link} />
    </Dialog>
  );
}

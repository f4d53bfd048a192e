import { type ReactNode, useState } from 'react';
import { copyText } from '../../../../../ui/clipboard';
import { Dialog } from '../../../../../ui/Dialog';
import { useSharedLink } from '../../../../../ui/link-address';
import { WhoCanOpen } from '../../../../../ui/WhoCanOpen';

/** `hash` is the round's link, after the `#`. */
export function SendDialog({ hash, onClose }: { hash: string; onClose(): void }): ReactNode {
  const link = useSharedLink(`#${hash}`);
  const [copied, setCopied] = useState<boolean>();
  return (
    <Dialog title="Challenge a friend" onClose={onClose}>
      <p>Whoever opens this link plays the same throws, against a paw with your name and your times.</p>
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

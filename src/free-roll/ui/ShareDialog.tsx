import { type ReactNode, useEffect, useState } from 'react';
import { Dialog } from '../../ui/Dialog';
import { useSharedLink } from '../../ui/link-address';
import { WhoCanOpen } from '../../ui/WhoCanOpen';
import type { ThrowLink } from '../world/link/throw-link';

export function ShareDialog({ link, onClose }: { link: ThrowLink; onClose(): void }): ReactNode {
  const shared = useSharedLink(`#${link.hash}`);
  const address = shared.settled ? shared.href : '';
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!address) return;
    navigator.clipboard?.writeText(address).then(
      () => setCopied(true),
      () => setCopied(false),
    );
  }, [address]);
  return (
    <Dialog title="Share this throw" onClose={onClose}>
      <p role="status">
        {copied ? 'The link is copied. ' : 'Copy this link. '}
        {link.hasMotion
          ? 'It plays the same throw, with the same faces.'
          : 'It shows the dice as they lie, with the same faces. The motion is too much for a link, but Video saves it.'}
      </p>
      <input
        type="text"
        readOnly
        aria-label="Link"
        value={address}
        onFocus={(event) => event.target.select()}
      />
      <WhoCanOpen link={shared} />
      {shared.isServed && shared.reach !== 'machine' && (
        <p className="aside">The link works for as long as the game's server runs at that address.</p>
      )}
    </Dialog>
  );
}

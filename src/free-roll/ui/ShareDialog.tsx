import { t } from '@lingui/core/macro';
import { type ReactNode, useEffect, useState } from 'react';
import { sentences } from '../../i18n/format';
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
    <Dialog title={t`Share this throw`} onClose={onClose}>
      <p role="status">
        {sentences(
          copied ? t`The link is copied.` : t`Copy this link.`,
          link.hasMotion
            ? t({ comment: 'It: the link', message: `It plays the same throw, with the same faces.` })
            : t({
                comment: 'It: the link. Video is a button.',
                message: `It shows the dice as they lie, with the same faces. The motion is too much for a link, but Video saves it.`,
              }),
        )}
      </p>
      <input
        type="text"
        readOnly
        aria-label={t`Link`}
        value={address}
        onFocus={(event) => event.target.select()}
      />
      <WhoCanOpen link={shared} />
      {shared.isServed && shared.reach !== 'machine' && (
        <p className="aside">{t`The link works for as long as the game's server runs at that address.`}</p>
      )}
    </Dialog>
  );
}

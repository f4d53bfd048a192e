import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { announce } from '../../../ui/Announcer';
import { copyText } from '../../../ui/clipboard';
import { useSharedLink } from '../../../ui/link-address';
import { notify } from '../../../ui/Notices';
import { useRecent } from '../use-recent';

const SHOWN_MS = 2000;

/** It copies the link at an address that friends can reach, which may not be the page's own. */
export function CopyLink({ link: own, label }: { link: string; label: string }): ReactNode {
  const link = useSharedLink(new URL(own).hash).href;
  const [copies, setCopies] = useState(0);
  const justCopied = useRecent(copies, SHOWN_MS);

  async function onClick(): Promise<void> {
    if (await copyText(link)) {
      setCopies(copies + 1);
      announce(t`The link is copied.`);
    } else notify('online', { text: t`The browser would not copy the link. It is ${link}` });
  }

  return (
    <button type="button" className="copy" title={t`Copy the room's link`} onClick={onClick}>
      {justCopied ? t`Link copied` : label}
    </button>
  );
}

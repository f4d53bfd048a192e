import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { translate } from '../i18n/translate';
import type { LinkAddress } from '../net/link-addresses';
import type { Reach, SharedLink } from './link-address';
import './styles/links.css';

const WHO: Record<Reach, MessageDescriptor> = {
  machine: msg`Nobody else can open this link: it works only on this machine.`,
  network: msg`Only people on the same Wi-Fi or network can open this link.`,
  vpn: msg`Only people on the same VPN can open this link.`,
  virtual: msg`This address is a virtual machine's network, which phones probably can't reach.`,
  internet: msg`Anyone on the internet can open this link.`,
};

function NextStep({ link: { isServed, wifi } }: { link: SharedLink }): ReactNode {
  if (wifi === 'closed')
    return t`For friends on your Wi-Fi, open a room with Play together, and let phones join.`;
  if (isServed) return t`Connect it to Wi-Fi, and the link will change.`;
  return (
    <Trans>
      For friends on your Wi-Fi, start the game with <code>npm run party</code>.
    </Trans>
  );
}

function labelOf({ url, kind, adapter }: LinkAddress): string {
  const note = {
    vpn: t`VPN`,
    network: '',
    virtual: t({ context: 'network', message: 'virtual' }),
    public: t({ context: 'network', message: 'public' }),
  }[kind];
  const notes = [adapter, note].filter(Boolean).join(', ');
  return new URL(url).hostname + (notes && ` (${notes})`);
}

/** Says who can open a link, and lets the server's owner give it another of the machine's addresses. */
export function WhoCanOpen({ link }: { link: SharedLink }): ReactNode {
  const { settled, reach, addresses, url, choose } = link;
  if (!settled) return null;
  if (link.isDown)
    return (
      <div className="who-can-open">
        <p className="warning">{t`The game's server has stopped, or can't be reached. This link opens only once it is back.`}</p>
      </div>
    );
  const isListed = addresses.some((address) => address.url === url);
  return (
    <div className="who-can-open">
      <p className={reach === 'machine' || reach === 'virtual' ? 'warning' : undefined}>
        {translate(WHO[reach])} {reach === 'machine' && addresses.length === 0 && <NextStep link={link} />}
      </p>
      {addresses.length > 1 && (
        <label>
          {t`If it doesn't open, try another address`}
          <select value={url} onChange={(event) => choose(event.target.value)}>
            {!isListed && <option value={url}>{new URL(url).hostname}</option>}
            {addresses.map((address) => (
              <option key={address.url} value={address.url}>
                {labelOf(address)}
              </option>
            ))}
          </select>
        </label>
      )}
    </div>
  );
}

import type { ReactNode } from 'react';
import type { LinkAddress } from '../net/link-addresses';
import type { Reach, SharedLink } from './link-address';
import './styles/links.css';

const WHO: Record<Reach, string> = {
  machine: 'Nobody else can open this link: it works only on this machine.',
  network: 'Only people on the same Wi-Fi or network can open this link.',
  vpn: 'Only people on the same VPN can open this link.',
  virtual: "This address is a virtual machine's network, which phones probably can't reach.",
  internet: 'Anyone on the internet can open this link.',
};

const SERVER_IS_DOWN =
  "The game's server has stopped, or can't be reached. This link opens only once it is back.";

function NextStep({ link: { isServed, wifi } }: { link: SharedLink }): ReactNode {
  if (wifi === 'closed')
    return 'For friends on your Wi-Fi, open a room with Play together, and let phones join.';
  if (isServed) return 'Connect it to Wi-Fi, and the link will change.';
  return (
    <>
      For friends on your Wi-Fi, start the game with <code>npm run party</code>.
    </>
  );
}

function labelOf({ url, kind, adapter }: LinkAddress): string {
  const note = kind === 'vpn' ? 'VPN' : kind === 'network' ? '' : kind;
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
        <p className="warning">{SERVER_IS_DOWN}</p>
      </div>
    );
  const isListed = addresses.some((address) => address.url === url);
  return (
    <div className="who-can-open">
      <p className={reach === 'machine' || reach === 'virtual' ? 'warning' : undefined}>
        {WHO[reach]} {reach === 'machine' && addresses.length === 0 && <NextStep link={link} />}
      </p>
      {addresses.length > 1 && (
        <label>
          If it doesn't open, try another address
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

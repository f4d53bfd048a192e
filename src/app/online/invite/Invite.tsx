/** The ways to bring a friend into a room: its link, and a QR code. */

import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { type ReactNode, useEffect, useState, useSyncExternalStore } from 'react';
import { formatCode } from '../../../net/codes';
import { Dialog } from '../../../ui/Dialog';
import { type SharedLink, useSharedLink } from '../../../ui/link-address';
import { WhoCanOpen } from '../../../ui/WhoCanOpen';
import { CopyLink } from './CopyLink';
import { WifiSwitch } from './WifiSwitch';
import './invite.css';

/** A window of this shape has room for the QR code beside the lobby. */
const WIDE = '(min-width: 56em) and (min-height: 28em) and (min-aspect-ratio: 4/3)';

/** By then a friend has had time to find the camera and type a name. */
const NOBODY_CAME_MS = 45_000;

function watchWidth(onChange: () => void): () => void {
  const query = matchMedia(WIDE);
  query.addEventListener('change', onChange);
  return () => query.removeEventListener('change', onChange);
}

export interface Invite {
  code: string;
  link: SharedLink;
  /** Where the QR code is. There is none for a link that only this machine can open. */
  qrCode: 'beside' | 'in-dialog' | 'none';
  /** Whether a link for the local network has been up for a while, and nobody has come by it. */
  nobodyCame: boolean;
}

/** `isAlone` is whether this page is the only one in the room. */
export function useInvite(code: string, isAlone: boolean): Invite {
  const link = useSharedLink(`#room=${code}`, true);
  const isWide = useSyncExternalStore(watchWidth, () => matchMedia(WIDE).matches);
  const hasQrCode = link.settled && link.reach !== 'machine';
  const [nobodyCame, setNobodyCame] = useState(false);
  const awaited = isAlone && link.reach !== 'machine' && link.reach !== 'internet' && link.href;
  useEffect(() => {
    setNobodyCame(false);
    const timer = awaited ? setTimeout(setNobodyCame, NOBODY_CAME_MS, true) : undefined;
    return () => clearTimeout(timer);
  }, [awaited]);
  return { code, link, nobodyCame, qrCode: hasQrCode ? (isWide ? 'beside' : 'in-dialog') : 'none' };
}

/** Its code is fetched only when one is shown, which keeps a controller's download small. */
function LazyQrCode({ link }: { link: string }): ReactNode {
  const [loaded, setLoaded] = useState<typeof import('./QrCode') | 'failed'>();
  useEffect(() => {
    import('./QrCode').then(setLoaded, () => setLoaded('failed'));
  }, []);
  if (loaded === 'failed') return <p className="refusal">{t`The QR code did not load. Reload the page.`}</p>;
  return <div className="qr-code">{loaded && <loaded.QrCode link={link} />}</div>;
}

function WhatToCheck(): ReactNode {
  return (
    <div className="what-to-check" role="status">
      <b>{t({ comment: 'Three sentences follow, as a list.', message: `No phone yet? Check that:` })}</b>
      <ul>
        <li>
          {t({
            comment: 'In a list of things to check, when no phone has joined.',
            message: `The phone is on this Wi-Fi, and not a guest network.`,
          })}
        </li>
        <li>
          {t({
            comment: 'In a list of things to check, when no phone has joined. Node is the program.',
            message: `This machine's firewall lets Node in.`,
          })}
        </li>
        <li>
          {t({
            comment: 'In a list of things to check, when no phone has joined.',
            message: `An iPhone has Private Relay off.`,
          })}
        </li>
      </ul>
    </div>
  );
}

function ScanOrType({ code, link, nobodyCame }: Invite): ReactNode {
  const address = link.url.replace(/^https:\/\/|^http:\/\/(?=[\d.]+:)|\/$/g, '');
  const roomCode = formatCode(code);
  return (
    <>
      <LazyQrCode link={link.href} />
      <p className="type-it">
        <Trans comment="Under a QR code. 'Play together' is a button's label.">
          Or go to <b>{address}</b>, press Play together and type <b>{roomCode}</b>.
        </Trans>
      </p>
      {nobodyCame && <WhatToCheck />}
      <WhoCanOpen link={link} />
    </>
  );
}

/** For the lobby's heading. */
export function InviteLink({ invite }: { invite: Invite }): ReactNode {
  const [showing, setShowing] = useState(false);
  const { link, qrCode } = invite;
  // The press that opens the server to the network is a wish to see the QR code.
  const [wifi, setWifi] = useState(link.wifi);
  if (wifi !== link.wifi) {
    setWifi(link.wifi);
    setShowing(wifi === 'closed');
  }
  if (!link.settled) return null;
  return (
    <>
      <input
        type="text"
        aria-label={t`The room's link`}
        readOnly
        value={link.href}
        onFocus={(event) => event.target.select()}
      />
      <CopyLink link={link.href} label={t`Copy the link`} />
      {qrCode === 'in-dialog' && (
        <button type="button" onClick={() => setShowing(true)}>
          {t`QR code`}
        </button>
      )}
      {qrCode === 'in-dialog' && showing && (
        <Dialog title={t`Scan to join`} onClose={() => setShowing(false)}>
          <div className="stack invite">
            <ScanOrType {...invite} />
          </div>
        </Dialog>
      )}
    </>
  );
}

/** For the top of the lobby, unless the panel beside it says the same. The address is chosen by the QR code. */
export function InviteNote({ invite: { code, link, qrCode, nobodyCame } }: { invite: Invite }): ReactNode {
  if (qrCode === 'beside') return null;
  const isClosed = link.wifi === 'closed' && qrCode === 'none' && !link.isDown;
  return (
    <div className="invite-note">
      {(isClosed || link.wifi === 'open') && <WifiSwitch room={code} isOpen={!isClosed} />}
      {!isClosed && <WhoCanOpen link={qrCode === 'none' ? link : { ...link, addresses: [] }} />}
      {nobodyCame && <WhatToCheck />}
    </div>
  );
}

export function InvitePanel({ invite }: { invite: Invite }): ReactNode {
  if (invite.qrCode !== 'beside') return null;
  return (
    <aside
      className="dialog invite invite-panel"
      aria-label={t({ comment: "A noun: the panel with the room's QR code.", message: `Invite` })}
    >
      <h2>{t`Scan to join`}</h2>
      <ScanOrType {...invite} />
      {invite.link.wifi === 'open' && <WifiSwitch room={invite.code} isOpen />}
    </aside>
  );
}

/** The room's code, and a QR code for latecomers, which stay on the big screen all evening. */
export function JoinBadge({ code }: { code: string }): ReactNode {
  const link = useSharedLink(`#room=${code}`);
  if (!link.settled || link.reach === 'machine') return null;
  return (
    <figure className="join-badge">
      <LazyQrCode link={link.href} />
      <figcaption>{formatCode(code)}</figcaption>
    </figure>
  );
}

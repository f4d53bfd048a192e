/** The address that this page puts in links for other people, and who can open them. */
import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import { LINKS_META, type LinkAddress, type LinkAddresses } from '../net/link-addresses';
import { localStore } from '../storage/browser';

export type Reach = 'machine' | 'network' | 'vpn' | 'virtual' | 'internet';

export interface SharedLink extends LinkAddresses {
  href: string;
  reach: Reach;
  /** The one of `addresses` that is used, or the page's own. */
  url: string;
  /** False until the server has said which addresses it has. */
  settled: boolean;
  /** Whether the game's own server served this page. */
  isServed: boolean;
  /** Whether that server failed to answer when it was last asked. */
  isDown: boolean;
  choose(url: string): void;
}

const CHOSEN = 'online/link-address';
const ANSWER_MS = 10_000;
/** A laptop may join a network, or change to another, while a link is showing. */
const ASK_AGAIN_MS = 5000;

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const PRIVATE_IP = /^((10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+$|\[f[cde])/;
const PRIVATE_NAME = /^[\w-]+$|\.(local|lan|home|home\.arpa|internal|fritz\.box)$/;
/** Tailscale and its kin take their addresses from 100.64.0.0/10. */
const VPN_IP = /^100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])\.\d+\.\d+$/;

export function reachOf({ url, kind }: Pick<LinkAddress, 'url'> & Partial<LinkAddress>): Reach {
  if (kind && kind !== 'public') return kind;
  const { hostname } = new URL(url);
  if (LOOPBACK.test(hostname)) return 'machine';
  if (VPN_IP.test(hostname)) return 'vpn';
  return PRIVATE_IP.test(hostname) || PRIVATE_NAME.test(hostname) ? 'network' : 'internet';
}

/** The host's choice comes first, then the public address, and then the page's own if others can use it. */
export function pickAddress(
  own: string,
  addresses: LinkAddress[],
  chosen: string | null,
): Pick<LinkAddress, 'url'> & Partial<LinkAddress> {
  const find = (url: string | null): LinkAddress | undefined => addresses.find((each) => each.url === url);
  const isOwnUsable = reachOf({ url: own }) !== 'machine';
  const preferred = find(chosen) ?? addresses.find(({ kind }) => kind === 'public') ?? find(own);
  return preferred ?? (isOwnUsable ? undefined : addresses[0]) ?? { url: own };
}

const known = createStore<{ server: LinkAddresses | null; chosen: string | null; isDown: boolean }>(() => ({
  isDown: false,
  server: null,
  chosen: null,
}));

async function ask(path: string): Promise<void> {
  const answer: Partial<LinkAddresses> | null = await fetch(path, { signal: AbortSignal.timeout(ANSWER_MS) })
    .then((response) => response.json())
    .catch(() => null);
  const server = answer?.addresses
    ? (answer as LinkAddresses)
    : (known.getState().server ?? { addresses: [] });
  known.setState({
    server,
    isDown: !answer?.addresses,
    chosen: localStore.read(CHOSEN) ?? known.getState().chosen,
  });
}

/** Takes the server's answer to a change, so that every link on the page follows at once. */
export function learnAddresses(server: LinkAddresses): void {
  known.setState({ server, isDown: false });
}

function choose(url: string): void {
  localStore.write(CHOSEN, url);
  known.setState({ chosen: url });
}

/** `hash` starts with "#". With `keepsAsking`, the link follows the server's machine from network to network. */
export function useSharedLink(hash: string, keepsAsking = false): SharedLink {
  const [path] = useState(
    () => document.querySelector<HTMLMetaElement>(`meta[name="${LINKS_META}"]`)?.content,
  );
  const { server, chosen, isDown } = useStore(known);
  const own = location.origin + location.pathname;
  const mayChange =
    keepsAsking &&
    (isDown || (server !== null && server.wifi !== 'closed' && reachOf({ url: own }) === 'machine'));
  useEffect(() => {
    if (path) void ask(path);
  }, [path]);
  useEffect(() => {
    const timer = path && mayChange ? setInterval(ask, ASK_AGAIN_MS, path) : undefined;
    return () => clearInterval(timer);
  }, [path, mayChange]);
  const { addresses = [], wifi } = server ?? {};
  const address = pickAddress(own, addresses, chosen);
  return {
    href: address.url + hash,
    url: address.url,
    reach: reachOf(address),
    settled: !path || server !== null,
    isServed: Boolean(path),
    isDown,
    addresses,
    wifi,
    choose,
  };
}

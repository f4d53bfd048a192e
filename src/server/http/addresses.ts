/** This machine's addresses, in the order in which a phone on the same network is likely to reach them. */
import { type AddressInfo, isIPv6 } from 'node:net';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import ipaddr from 'ipaddr.js';
import type { LinkAddress, LinkAddresses } from '../../net/link-addresses';

export interface ListeningAddress {
  /** As `host:port`. */
  address: string;
  /** The network adapter's name, if the server listens on several. */
  adapter?: string;
  kind: 'network' | 'vpn' | 'virtual' | 'loopback';
}

export type Adapters = Record<string, NetworkInterfaceInfo[] | undefined>;

const VPN_NAME =
  /^(u?tun|tap|wg|ppp|ipsec|zt|feth|gpd|cscotun)|vpn|tailscale|zerotier|wireguard|nordlynx|hamachi/i;
const VIRTUAL_NAME =
  /^(docker|br-|bridge\d|veth|virbr|vmnet|vboxnet|vnic|lx[cd]br|podman|cni|flannel)|virtualbox|vmware|hyper-v|wsl/i;
/** The host's side of VirtualBox, VMware, Hyper-V, Parallels and Docker. Windows may call these just "Ethernet 2". */
const VIRTUAL_MAC = /^(0a:00:27|00:50:56:c0|00:15:5d|00:1c:42|02:42)/;
export const ALL_ADDRESSES = ['0.0.0.0', '::'];
const WIFI_NAME = /^wl|wi-?fi/i;
const KINDS: ListeningAddress['kind'][] = ['network', 'vpn', 'virtual'];

/** With a Hyper-V switch that is bridged to a real adapter, this is Windows's own way to the network. */
const BRIDGED_NAME = /^vEthernet \(.*external/i;

function kindOf(name: string, { address, mac, netmask }: NetworkInterfaceInfo): ListeningAddress['kind'] {
  const isTunnel = mac === '00:00:00:00:00:00' || netmask === '255.255.255.255';
  if (VPN_NAME.test(name) || isTunnel) return 'vpn';
  if (BRIDGED_NAME.test(name)) return 'network';
  // Inside a virtual machine, the only adapter has such a MAC too. The host's side is the network's first address.
  return VIRTUAL_NAME.test(name) || (VIRTUAL_MAC.test(mac) && /\.[12]$/.test(address))
    ? 'virtual'
    : 'network';
}

function rankOf(name: string, info: NetworkInterfaceInfo): number {
  const isPrivate = ipaddr.parse(info.address).range() === 'private';
  return 4 * KINDS.indexOf(kindOf(name, info)) + (isPrivate ? 0 : 2) + (WIFI_NAME.test(name) ? 0 : 1);
}

/** If the server listens on all addresses, loopback comes last. */
export function addressesOf(
  { address, port }: AddressInfo,
  adapters: Adapters = networkInterfaces(),
): ListeningAddress[] {
  if (!ALL_ADDRESSES.includes(address)) {
    const kind = ipaddr.process(address).range() === 'loopback' ? 'loopback' : 'network';
    return [{ address: `${isIPv6(address) ? `[${address}]` : address}:${port}`, kind }];
  }
  const outward = Object.entries(adapters)
    .flatMap(([name, infos = []]) => infos.map((info) => ({ name, info })))
    // An adapter that got no address from its network gives itself a link-local one.
    .filter(({ info }) => info.family === 'IPv4' && !info.internal && !info.address.startsWith('169.254.'))
    .sort((one, other) => rankOf(one.name, one.info) - rankOf(other.name, other.info))
    .map(({ name, info }) => ({
      address: `${info.address}:${port}`,
      adapter: name,
      kind: kindOf(name, info),
    }));
  return [...outward, { address: `127.0.0.1:${port}`, kind: 'loopback' }];
}

export function linkAddressesOf(
  listening: AddressInfo,
  { publicUrl, wifi }: { publicUrl?: string; wifi?: { isOpen: boolean; addresses(): LinkAddress[] } },
  adapters?: Adapters,
): LinkAddresses {
  const own = addressesOf(listening, adapters).flatMap(({ address, kind, adapter }): LinkAddress[] =>
    kind === 'loopback' ? [] : [{ url: `http://${address}/`, kind, adapter }],
  );
  const given: LinkAddress[] = publicUrl ? [{ url: publicUrl, kind: 'public' }] : [];
  // The public address may be one of the machine's own, which then only moves to the front.
  const addresses = [
    ...given,
    ...[...own, ...(wifi?.addresses() ?? [])].filter(({ url }) => url !== publicUrl),
  ];
  return wifi ? { addresses, wifi: wifi.isOpen ? 'open' : 'closed' } : { addresses };
}

export function isLoopback({ address }: AddressInfo): boolean {
  return ipaddr.process(address).range() === 'loopback';
}

/** What `serve` prints once it is listening. */
import { release } from 'node:os';
import { renderUnicode, renderUnicodeCompact } from 'uqr';
import { formatCode } from '../net/codes';
import type { LinkAddress, LinkAddresses } from '../net/link-addresses';

const QUIET_ZONE = { border: 3 };
/** The rows that the text around the QR code takes. */
const TEXT_ROWS = 10;
const [WHITE_ON_BLACK, PLAIN] = ['\x1b[97;40m', '\x1b[0m'];

type Terminal = Partial<Pick<NodeJS.WriteStream, 'isTTY' | 'rows' | 'columns'>>;

/** It is twice the size if the window has room. Its colours are set, as a light theme would invert it. */
export function qrCodeLines(text: string, { isTTY, rows = 0, columns = 0 }: Terminal): string[] {
  const large = renderUnicode(text, { ...QUIET_ZONE, whiteChar: '██', blackChar: '  ' }).split('\n');
  const fits = large.length + TEXT_ROWS <= rows && 2 * large.length <= columns;
  const lines = fits ? large : renderUnicodeCompact(text, QUIET_ZONE).split('\n');
  return isTTY ? lines.map((line) => WHITE_ON_BLACK + line + PLAIN) : lines;
}

function describe({ url, kind, adapter }: LinkAddress): string {
  const note = { public: 'its public address', network: '', vpn: 'a VPN', virtual: 'a virtual network' }[
    kind
  ];
  const notes = [adapter, note].filter(Boolean).join(', ');
  return notes ? `${url} (${notes})` : url;
}

export function addressLines(first: string, urls: string[], { addresses, wifi }: LinkAddresses): string[] {
  const known = new Map(addresses.map((address) => [address.url, describe(address)]));
  const others = new Set([...known.keys(), ...urls].filter((url) => url !== first));
  const advice =
    wifi === 'closed'
      ? 'For friends on your network, press Play together, and then "Let phones on my Wi-Fi join".'
      : 'It is on no network, or listens to none: connect it to Wi-Fi, or see --host.';
  return [
    `Dumpster Dice is at ${first}`,
    ...[...others].map((url) => `and at ${known.get(url) ?? url}`),
    ...(addresses.length === 0 ? [`Only this machine can reach it. ${advice}`] : []),
  ];
}

export function hostKeyLine(key: string): string {
  return `The host key is ${key}. The lobby may ask for it, before it lets phones join.`;
}

export function savingLine(dataDir?: string, redis?: string): string {
  if (redis) return 'Rooms are saved in Redis.';
  return dataDir
    ? `Rooms are saved in ${dataDir}`
    : 'Rooms are not saved, so they end when the server stops.';
}

/** The lines under the QR code. `kernel` is the system's release, which names WSL2. */
export function partyLines(
  link: string,
  code: string,
  [first, ...others]: LinkAddress[],
  kernel = release(),
): string[] {
  const scan = `scan this to join room ${formatCode(code)}: ${link}`;
  if (first.kind === 'public') return [`Friends ${scan}`];
  const remedy = others.length > 0 ? ', or choose another address in the lobby' : '';
  return [
    `Phones on the same Wi-Fi ${scan}`,
    /microsoft-standard/i.test(kernel)
      ? 'This is WSL2, which phones can\'t reach unless its networking mode is "mirrored". Set that in WSL Settings, or run the game in Windows itself.'
      : `If they can't connect, let Node through the firewall${remedy}.`,
    "If an iPhone loads the page but can't join, turn off iCloud Private Relay on it.",
  ];
}

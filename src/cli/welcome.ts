/** What `serve` prints once it is listening. */
import { renderUnicode, renderUnicodeCompact } from 'uqr';
import { formatCode } from '../net/codes';
import type { LinkAddress, LinkAddresses } from '../net/link-addresses';

const QUIET_ZONE = { border: 3 };
/** The rows that the text around the QR code takes. */
const TEXT_ROWS = 8;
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

export function addressLines(
  first: string,
  urls: string[],
  { addresses, opensWith }: LinkAddresses,
): string[] {
  const known = new Map(addresses.map((address) => [address.url, describe(address)]));
  const others = new Set([...known.keys(), ...urls].filter((url) => url !== first));
  const advice = opensWith
    ? `For friends on your network, ${opensWith === '--party' ? 'add --party' : `use "${opensWith}"`}.`
    : 'It is on no network: connect it to Wi-Fi, and the lobby will have a link for phones.';
  return [
    `Dumpster Dice is at ${first}`,
    ...[...others].map((url) => `and at ${known.get(url) ?? url}`),
    ...(addresses.length === 0 ? [`Only this machine can reach it. ${advice}`] : []),
  ];
}

/** The lines under the QR code. */
export function partyLines(link: string, code: string, [first, ...others]: LinkAddress[]): string[] {
  const who = first.kind === 'public' ? 'Friends' : 'Phones on the same Wi-Fi';
  const remedy = others.length > 0 ? ', or choose another address in the lobby' : '';
  return [
    `${who} scan this to join room ${formatCode(code)}: ${link}`,
    ...(first.kind === 'public' ? [] : [`If they can't connect, let Node through the firewall${remedy}.`]),
  ];
}

import { describe, expect, test } from 'vitest';
import { addressLines, partyLines, qrCodeLines } from '../../src/cli/welcome';
import { readCode } from '../../src/net/codes';
import { linkAddressesOf } from '../../src/server/http/addresses';
import { pickAddress, reachOf } from '../../src/ui/link-address';
import { readTerminalQr } from './qr';

describe('a code', () => {
  test.each([
    'K7MX–42QD',
    'K7MX — 42QD',
    'K7MX‑42QD',
    'K7MX−42QD',
    'k7mx 42qd',
    'K7MX\u00a042QD\n',
    '\u200eK7MX\u200b-42\u00adQD\u2069',
    'Ｋ７ＭＸ－４２ＱＤ',
    'K7M×-42QD',
    '“K7MX-42QD”.',
    '*K7MX-42QD*',
    '`K7MX_42QD`',
    'K7MX%E2%80%9342QD',
    'Come and play! Room K7MX–42QD, 100% fun',
    '[19:02] Ann: the code is k7mx42qd 🎲',
    '<http://192.168.1.23:2567/#room=K7MX42QD>',
    '(https://example.org/dice/#room=K7MX42QD).',
    'https://example.org/?fbclid=BCDF2345#room=K7MX42QD&utm_id=BCDF2345',
    'https://example.org/%23room%3DK7MX42QD',
    'https://redirect.example/?u=https%3A%2F%2Fexample.org%2F%23room%3DK7MX42QD&h=abc',
  ])('is read from %j', (text) => expect(readCode(text)).toBe('K7MX42QD'));

  test.each([
    'K7MX–42Q',
    'K7MX-42QDX',
    'K7MX-42QÖ',
    'K7MX-42QD or BCDF-2345',
    '%E0%A4%A',
    'https://example.org/',
  ])('is not made up from %j', (text) => expect(readCode(text)).toBeNull());
});

describe("a link's address", () => {
  const adapter = (address, mac = 'a4:83:e7:01:02:03', netmask = '255.255.255.0') => [
    { address: 'fe80::1', family: 'IPv6', mac, internal: false },
    { address, family: 'IPv4', mac, netmask, internal: address === '127.0.0.1' },
  ];
  const everywhere = { address: '0.0.0.0', port: 2567 };
  const NO_MAC = '00:00:00:00:00:00';
  const listed = (...values) =>
    linkAddressesOf(...values).addresses.map(({ url, kind }) => `${new URL(url).hostname} ${kind}`);

  test.each([
    [
      'Windows',
      {
        'vEthernet (WSL)': adapter('172.22.0.1', '00:15:5d:01:02:03'),
        'Ethernet 2': adapter('192.168.56.1', '0a:00:27:00:00:05'),
        NordLynx: adapter('10.5.0.2', NO_MAC),
        Ethernet: adapter('169.254.7.7'),
        'Wi-Fi': adapter('192.168.1.23'),
      },
      ['192.168.1.23 network', '10.5.0.2 vpn', '172.22.0.1 virtual', '192.168.56.1 virtual'],
    ],
    [
      'Hyper-V',
      {
        'vEthernet (Default Switch)': adapter('172.22.0.1', '00:15:5d:01:02:03'),
        'vEthernet (External)': adapter('192.168.1.23'),
      },
      ['192.168.1.23 network', '172.22.0.1 virtual'],
    ],
    [
      'macOS',
      {
        lo0: adapter('127.0.0.1'),
        utun3: adapter('100.101.1.2', NO_MAC, '255.255.255.255'),
        bridge100: adapter('192.168.64.1'),
        en0: adapter('10.0.0.7'),
      },
      ['10.0.0.7 network', '100.101.1.2 vpn', '192.168.64.1 virtual'],
    ],
    [
      'Linux',
      { docker0: adapter('172.17.0.1'), enp3s0: adapter('10.1.1.9'), wlp2s0: adapter('192.168.0.5') },
      ['192.168.0.5 network', '10.1.1.9 network', '172.17.0.1 virtual'],
    ],
  ])('on %s is the real network before a VPN or a virtual one', (_, adapters, expected) => {
    expect(listed(everywhere, {}, adapters)).toEqual(expected);
  });

  test('is the public one first, and with none the advice fits the cause', () => {
    const adapters = { wlan0: adapter('192.168.0.5'), eth0: adapter('10.1.1.9') };
    expect(listed(everywhere, { publicUrl: 'http://10.1.1.9:2567/' }, adapters)).toEqual([
      '10.1.1.9 public',
      '192.168.0.5 network',
    ]);
    const advice = (...values) =>
      addressLines('http://127.0.0.1:2567/', [], linkAddressesOf(...values)).at(-1);
    expect(
      advice(
        { address: '127.0.0.1', port: 2567 },
        { wifi: { isOpen: false, addresses: () => [] } },
        adapters,
      ),
    ).toMatch(/^Only this machine.*Let phones on my Wi-Fi join/);
    expect(advice(everywhere, {}, {})).toMatch(/^Only this machine.*on no network/);
  });

  test("is the host's choice, else the public one, else the page's own unless that is loopback", () => {
    const [wifi, cable] = ['http://192.168.0.5/', 'http://10.1.1.9/'].map((url) => ({
      url,
      kind: 'network',
    }));
    const tunnel = { url: 'https://example.org/', kind: 'public' };
    const loopback = 'http://127.0.0.1/';
    expect([
      pickAddress(loopback, [tunnel, wifi, cable], cable.url),
      pickAddress(loopback, [wifi, cable], 'http://10.9.9.9/'),
      pickAddress(wifi.url, [tunnel, wifi], null),
      pickAddress('http://laptop.local/', [wifi], null),
      pickAddress(loopback, [], wifi.url),
    ]).toEqual([cable, wifi, tunnel, { url: 'http://laptop.local/' }, { url: loopback }]);
  });

  test.each([
    ['machine', 'localhost 127.0.0.1 [::1]'],
    ['network', '192.168.1.2 10.0.0.1 172.31.0.1 [fd00::1] laptop laptop.local'],
    ['vpn', '100.101.1.2'],
    ['internet', 'example.org 172.32.0.1 100.1.1.1 10.example.org [2001:db8::1]'],
  ])('reaches the %s from %s', (reach, hosts) => {
    for (const host of hosts.split(' ')) expect(reachOf({ url: `http://${host}:2567/` }), host).toBe(reach);
  });
});

test.each([
  [{}, 18],
  [{ isTTY: true, rows: 24, columns: 80 }, 18],
  [{ isTTY: true, rows: 50, columns: 80 }, 35],
])('the QR code for a terminal of %j is %i rows, and reads back', (terminal, rows) => {
  const link = 'http://192.168.100.123:2567/#room=K7MX42QD';
  const lines = qrCodeLines(link, terminal);
  expect([lines.length, readTerminalQr(lines.join('\n'))]).toEqual([rows, link]);
});

test("a party's advice names Private Relay, and WSL2 only when it is running there", () => {
  const advice = (kernel) =>
    partyLines('link', 'K7MX42QD', [{ url: 'url', kind: 'network' }], kernel).join(' ');
  expect(advice('5.15.167.4-microsoft-standard-WSL2')).toMatch(/WSL2.*mirrored.*Private Relay/);
  expect(advice('6.1.0-amd64')).toMatch(/^(?!.*WSL2).*firewall.*Private Relay/);
});

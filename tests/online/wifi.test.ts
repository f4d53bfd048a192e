/** The "network" here is a second loopback address, which only Linux has without being set up. */
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { afterAll, describe, expect, test } from 'vitest';
import { createConnector, probe } from '../../src/net/connection';
import { joinRoom } from '../../src/net/room-client';
import { notedRoom } from '../../src/server/store/noted-room';
import { fastClock, until } from './people';
import { codeOf, realClock, serverForTests, WIFI_ADAPTERS } from './sockets';

const folder = mkdtempSync(join(tmpdir(), 'dumpster-dice-wifi-'));
writeFileSync(join(folder, 'index.html'), '<head></head>');
const server = serverForTests({
  site: folder,
  dataDir: folder,
  adapters: () => WIFI_ADAPTERS,
  deps: { clock: fastClock(4) },
});
afterAll(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));

const onWifi = () => server.url.replace('127.0.0.1', '127.0.0.2');

/** As a page at `url` would send it, unless `headers` say otherwise. */
async function flip(body, headers = {}, url = server.url) {
  const all = { origin: new URL(url).origin, 'content-type': 'application/json', ...headers };
  const sent = request(`${url}wifi`, { method: 'POST', headers: all, agent: false });
  const [response] = await once(sent.end(JSON.stringify({ key: server.hostKey, ...body })), 'response');
  return json(response);
}

describe.runIf(process.platform === 'linux')('the Wi-Fi switch', () => {
  test('lets a phone in, on the real network alone, and shuts it out again', async () => {
    const room = codeOf(await server.join(null, 'Ann'));
    expect(await probe(onWifi())).toBe('unreachable');
    expect(await flip({ open: true, room, key: ` ${server.hostKey.toLowerCase()}.` })).toEqual({
      wifi: 'open',
      addresses: [{ url: onWifi(), kind: 'network', adapter: 'wlan0' }],
    });
    const ben = await joinRoom(createConnector(onWifi()), realClock, room, { name: 'Ben' });
    expect(await (await fetch(`${onWifi()}links`)).json()).toEqual({ addresses: [] });
    // Not even with the key, read over the host's shoulder.
    expect(await flip({ open: false }, {}, onWifi())).toEqual({ refusal: 'not-this-machine' });

    expect(await flip({ open: false })).toEqual({ wifi: 'closed', addresses: [] });
    await until(ben, ({ connected }) => !connected);
    ben.close();
    expect([await probe(onWifi()), await probe(server.url)]).toEqual(['unreachable', 'found']);
  });

  test.each([
    ['no key', { key: undefined }, {}, 'wrong-key'],
    ['a wrong key', { key: 'BCDF-2345-BCDF-2345' }, {}, 'wrong-key'],
    ['another site', {}, { origin: 'https://example.org' }, 'not-this-machine'],
    ['another program on this machine', {}, { origin: 'http://127.0.0.1:1' }, 'not-this-machine'],
    [
      'a name that resolves here',
      {},
      { host: 'example.org', origin: 'http://example.org' },
      'not-this-machine',
    ],
    ['a proxy', {}, { 'x-forwarded-for': '192.0.2.1' }, 'not-this-machine'],
    ['a proxy that names only itself', {}, { via: '1.1 Caddy' }, 'not-this-machine'],
    ['a tunnel that adds nothing, and has no key', { key: '' }, {}, 'wrong-key'],
    ['a room that is not there', { room: 'BCDF2345' }, {}, 'no-room'],
  ])('stays shut for %s', async (_, body, headers, refusal) => {
    const room = codeOf(await server.join(null, 'Ann'));
    expect(await flip({ open: true, room, ...body }, headers)).toEqual({ refusal });
    expect(await probe(onWifi())).toBe('unreachable');
  });

  test('is noted for a restart only while its room is saved, and shuts when the room closes', async () => {
    const ann = await server.join(null, 'Ann');
    const note = notedRoom(folder, 'wifi', Number(new URL(server.url).port));
    const read = (isSaved) => note.read({ has: async () => isSaved });
    await flip({ open: true, room: codeOf(ann) });
    expect([await read(true), await read(false)]).toEqual([codeOf(ann), null]);
    ann.leave();
    await expect.poll(() => probe(onWifi()), { timeout: 20_000 }).toBe('unreachable');
    expect(await read(true)).toBeNull();
  });
});

import { once } from 'node:events';
import { Protocol } from '@colyseus/core';
import { describe, expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { describeTrouble } from '../../src/app/online/room/reason-text';
import { WIRE_VERSION } from '../../src/net/client-messages';
import { reserve } from '../../src/net/connection';
import { LIMITS } from '../../src/net/limits';
import { gamesWith, refusalOf, until } from './people';
import { bareSocket, codeOf, serverForTests, socketUrl } from './sockets';

const PATIENTLY = { timeout: 30_000 };

const isOverloaded = vi.fn(() => false);
const server = serverForTests({
  trustProxy: '127.0.0.1',
  limits: { roomsPerAddress: 30 },
  deps: {
    isOverloaded,
    games: gamesWith('classic', {
      createDriver: () => ({
        waitingOn: () => [],
        step() {
          throw new Error('The driver broke.');
        },
      }),
    }),
  },
});

/** The test stands for a proxy, and `from` for the address of whoever is behind it. */
async function post(path, body, from = '192.0.2.1') {
  const response = await fetch(server.url + path, {
    method: 'POST',
    headers: { 'x-forwarded-for': from },
    body: typeof body === 'string' ? body : JSON.stringify({ version: WIRE_VERSION, name: 'Ann', ...body }),
  });
  return { status: response.status, ...(await response.json()) };
}

async function stillAnswers(client) {
  expect(await refusalOf(client, { type: 'back' })).toBe('no-match');
}

describe('a request', () => {
  test.each([
    ['rooms', '{"name":', 400, /not valid JSON/, 'bad-request'],
    ['rooms', '[]', 400, /must be an object/, 'bad-request'],
    ['rooms', { name: ' \u200b' }, 400, /"name" must be text of 1 to 40 characters/, 'bad-request'],
    ['rooms', { name: 'x'.repeat(41) }, 400, /"name" must be text of 1 to 40/, 'bad-request'],
    ['rooms', { name: 'x'.repeat(5000) }, 413, /limit of 2048 bytes/, 'bad-request'],
    ['rooms', { version: WIRE_VERSION + 1 }, 409, /different versions/, 'server-too-old'],
    ['rooms', { version: 3, device: 'table' }, 409, /Update the page/, 'page-too-old'],
    ['rooms/constructor', {}, 400, /not a room code/, 'not-a-code'],
    ['rooms/%E0%A4%A', {}, 400, /decode/, 'bad-request'],
    ['rooms/BCDF2345', {}, 404, /There is no room BCDF-2345/, 'no-room'],
    ['matchmake/joinOrCreate/table', {}, 404, /nothing at this address/, 'not-found'],
  ])('to %s, case %#, is refused with its cause', async (path, body, status, error, code) => {
    expect(await post(path, body)).toEqual({
      status,
      error: expect.stringMatching(error),
      reason: expect.objectContaining({ code }),
    });
  });

  test('opens a room, and joins it', async () => {
    const { code, room } = await post('rooms', {}, '192.0.2.9');
    expect(await post(`rooms/${code}`, {}, '192.0.2.9')).toEqual({
      status: 200,
      code,
      saved: false,
      sessionId: expect.any(String),
      room: { name: 'game', roomId: room.roomId, processId: expect.any(String) },
    });
  });

  test('after too many wrong codes learns nothing of a right one, from anywhere in its /64', async () => {
    const [ann] = await server.room('Ann');
    const guesses = Array.from({ length: 25 }, (_, index) =>
      post('rooms/BCDF2345', {}, `2001:db8::${index}`),
    );
    const statuses = (await Promise.all(guesses)).map(({ status }) => status);
    expect(statuses.filter((status) => status === 404)).toHaveLength(LIMITS.wrongCodesPerMinute);
    expect((await post(`rooms/${codeOf(ann)}`, {}, '2001:db8::ff')).error).toMatch(
      /wrong room codes.*10 a minute/,
    );
    expect((await post(`rooms/${codeOf(ann)}`, {}, '2001:db8:0:1::1')).status).toBe(200);
  });

  test('is limited in rooms and in rate, whatever it says before the proxy speaks', async () => {
    const answers = [];
    for (let count = 0; count <= LIMITS.requestsPerMinute; count++) {
      answers.push(await post('rooms', {}, `198.51.100.${count}, 192.0.2.2`));
    }
    expect(answers.filter(({ status }) => status === 200)).toHaveLength(30);
    expect(answers[30].error).toMatch(/too many rooms open: the limit is 30/);
    expect(answers.at(-1).error).toMatch(/Too many requests.*120 a minute/);
    expect((await post('rooms', {}, '192.0.2.3')).status).toBe(200);
  });

  test('for a new room is refused while the server is overloaded, but one to join a room is not', async () => {
    const [ann] = await server.room('Ann');
    for (let count = 0; count < 20; count++) await post('rooms', {}, '192.0.2.5');
    isOverloaded.mockReturnValue(true);
    const answers = [
      await post('rooms', {}, '192.0.2.4'),
      await post(`rooms/${codeOf(ann)}`, {}, '192.0.2.4'),
    ];
    isOverloaded.mockReturnValue(false);
    expect(answers).toMatchObject([
      { status: 503, error: expect.stringMatching(/too busy/) },
      { status: 200 },
    ]);
  });

  test('for a room no longer counts once everyone has left it', async () => {
    for (let count = 0; count < 32; count++) {
      const [ann] = await server.room('Ann');
      ann.send({ type: 'leave' });
      await until(ann, ({ ended }) => ended);
    }
    expect(server.logged).toEqual([]);
  });
});

describe('a socket', () => {
  test('opens only with a reservation, and only once', async () => {
    const reservation = await reserve(server.url, null, { name: 'Ann' });
    const first = new WebSocket(socketUrl(server.url, reservation));
    await once(first, 'message');
    for (const sessionId of [reservation.sessionId, 'guess', 'constructor']) {
      const [error] = await once(
        new WebSocket(socketUrl(server.url, { ...reservation, sessionId })),
        'error',
      );
      expect(error.message).toMatch(/401/);
    }
    first.close();
  });

  test.each([
    ['{', 'not-json'],
    ['7', 'It must be an object, not 7.'],
    ['{"type":"roll","face":6}', '"type" must be a kind of message that this server knows, not "roll".'],
    ['{"type":"choose","game":"constructor","options":{}}', 'unknown-game'],
    ['{"type":"emote","emote":"<b>"}', '"emote" must be one of nice'],
    ['{"type":"press","race":1,"action":"dash","ms":-5}', '"ms" must be a time of 0 or more, not -5.'],
    ['{"type":"throw","after":0,"gesture":{"x":1e999}}', 'must be a number, not Infinity.'],
  ])('that says %s is told why not', async (text, why) => {
    const bare = await bareSocket(server.url, null);
    bare.sendText('{"type":"choose","game":"dump-and-dash","options":{}}');
    bare.sendText(text);
    await vi.waitFor(() => expect(bare.frames.join()).toContain(why), PATIENTLY);
    bare.sendText('{"type":"leave"}');
    await bare.closed;
  });

  test("may send two seconds' worth of messages at once, and they are handled in order", async () => {
    const bare = await bareSocket(server.url, null);
    const burst = Array.from({ length: 2 * LIMITS.messagesPerSecond }, (_, index) => `burst-${index}`);
    for (const type of burst) bare.sendText(JSON.stringify({ type }));
    await vi.waitFor(() => expect(bare.frames.join().match(/burst-\d+/g)).toEqual(burst), PATIENTLY);
    expect(bare.socket.readyState).toBe(WebSocket.OPEN);
    bare.socket.close();
  });

  test('that is cut off has none of its later messages handled', async () => {
    const [ann] = await server.room('Ann');
    const bare = await bareSocket(server.url, codeOf(ann));
    bare.socket.send('');
    bare.sendText('{"type":"emote","emote":"nice"}');
    await until(ann, ({ room }) => room.people[1]?.away);
    expect(ann.state.getState().emote).toBeNull();
  });

  test.each([
    [
      'floods',
      ({ sendText }) => Array.from({ length: 2000 }, () => sendText('{"type":"back"}')),
      4002,
      'too-many-messages',
    ],
    ['sends too much', ({ sendText }) => sendText('x'.repeat(LIMITS.maxMessageBytes)), 1009, ''],
    ['sends nothing', ({ socket }) => socket.send(''), 4002, 'bad-frame'],
    [
      'claims a huge text',
      ({ socket }) => socket.send(Buffer.from([Protocol.ROOM_DATA, 0xdb, 255, 255, 255, 127])),
      4002,
      'bad-frame',
    ],
  ])('that %s is cut off, and its room and the next go on', async (_, misbehave, code, why) => {
    const [[ann], [neighbour]] = [await server.room('Ann'), await server.room('Ned')];
    const bare = await bareSocket(server.url, codeOf(ann));
    const printed = vi.spyOn(console, 'error');
    misbehave(bare);
    expect(await bare.closed).toBe(code);
    expect(printed).not.toHaveBeenCalled();
    expect(bare.frames.at(-1)).toContain(why);
    await until(ann, ({ room }) => room.people[1]?.away);
    await stillAnswers(ann);
    await stillAnswers(neighbour);
  });
});

test('a fault ends its own room, and no other', async () => {
  const [[ann], [neighbour]] = [await server.room('Ann'), await server.room('Ned')];
  for (const message of [{ type: 'start' }, { type: 'attend', match: 1 }]) ann.send(message);
  expect(describeTrouble(await until(ann, ({ ended }) => ended))).toMatch(/fault in this room/);
  expect(server.logged.splice(0)).toEqual([expect.stringContaining('The driver broke.')]);
  await stillAnswers(neighbour);
  await expect(server.join(codeOf(ann), 'Ann')).rejects.toThrow('no-room');
});

import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WIRE_VERSION } from '../../src/net/client-messages';
import { CODE_ALPHABET } from '../../src/net/codes';
import { LIMITS } from '../../src/net/limits';
import { createRoutes } from '../../src/server/http/routes';
import { createWrongCodes } from '../../src/server/http/wrong-codes';

const RIGHT = 'XXXX2222';
const LIMIT = LIMITS.wrongCodesPerMinute;
const wrong = (index) => `BCDF234${CODE_ALPHABET[index]}`;
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
const noRoom = (room) => ({ ok: false, code: 'no-room', room });

/** The routes in front of one room, whose only token is "known". The test stands for two proxies. */
async function serve() {
  const matchmaker = {
    find: async (code) => (code === RIGHT ? { ok: true } : noRoom(code)),
    async join(code, { request, onlyIfKnown }) {
      await sleep(20);
      const admitted = code === RIGHT && (!onlyIfKnown || request.token === 'known');
      return admitted ? { ok: true, reservation: {} } : noRoom(code);
    },
  };
  const health = () => ({ status: 'ok' });
  const trustProxy = 'loopback, 203.0.113.9';
  const server = createRoutes({ limits: LIMITS, log() {}, health, matchmaker, trustProxy }).listen(
    0,
    '127.0.0.1',
  );
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const ask = async (code, init) =>
    (await fetch(`http://127.0.0.1:${server.address().port}/rooms/${code}`, init)).status;
  const join = (code, more, from = '192.0.2.1') =>
    ask(code, {
      method: 'POST',
      headers: { 'x-forwarded-for': from },
      body: JSON.stringify({ version: WIRE_VERSION, name: 'Ann', ...more }),
    });
  return {
    join,
    redial: (code, token) => join(code, { token, takeOver: true }),
    peek: (code) => ask(code, { headers: { 'x-forwarded-for': '192.0.2.1' } }),
  };
}

test('a crowd at one address, all with the right code at once, all get in', async () => {
  const { join } = await serve();
  expect(await times(24, () => join(RIGHT))).toEqual(Array(24).fill(200));
});

test('pages that redial lost rooms are all told so, and lock nobody out', async () => {
  const { join, redial } = await serve();
  expect(await times(LIMITS.requestsPerMinute, (index) => redial(wrong(index % 25), 'old'))).toEqual(
    Array(LIMITS.requestsPerMinute).fill(404),
  );
  expect(await join(RIGHT)).toBe(200);
});

test('redials and peeks give a guesser no more tries, and a seat is got back even then', async () => {
  const { join, redial, peek } = await serve();
  expect(await redial(RIGHT, 'made-up')).toBe(200);
  await times(LIMIT / 2, (index) => redial(wrong(index), 'made-up'));
  expect(await redial(RIGHT, 'made-up')).toBe(404);
  expect(await times(LIMIT / 2, (index) => peek(wrong(LIMIT + index)))).toEqual(Array(LIMIT / 2).fill(404));
  expect([await join(RIGHT), await peek(RIGHT), await redial(RIGHT, 'known')]).toEqual([429, 429, 200]);
});

test('a crowd that opens one old link counts as one wrong code', async () => {
  const { peek } = await serve();
  expect(await times(30, () => peek(wrong(0)))).toEqual(Array(30).fill(404));
  expect(await peek(RIGHT)).toBe(200);
});

test('a right code behind a burst of guesses waits for their answers, and works again after a minute', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const wrongCodes = createWrongCodes(LIMIT);
  const right = () => wrongCodes.attempt('a', RIGHT, async () => ({ ok: true }));
  const slowly = (code) => () => new Promise((resolve) => setTimeout(resolve, 100, noRoom(code)));
  void times(LIMIT, (index) => wrongCodes.attempt('a', wrong(index), slowly(wrong(index))));
  const behind = right();
  await vi.advanceTimersByTimeAsync(100);
  expect(await behind).toMatchObject({ code: 'too-many-guesses' });
  await vi.advanceTimersByTimeAsync(60_000);
  expect(await right()).toEqual({ ok: true });
});

test.each([
  ['192.0.2.7:4711', '192.0.2.7', '192.0.2.8:4711'],
  ['[2001:db8::1]:4711', '2001:db8::2', '[2001:db8:0:1::1]:4711'],
  ['[2001:db8::1]', '"[2001:db8::1]:80"', '[2001:db8:0:1::1]'],
  ['192.0.2.7:1, 203.0.113.9:2', '[::ffff:192.0.2.7]:3', '192.0.2.8:1, 203.0.113.9:2'],
])('X-Forwarded-For %s is the address %s, and not %s', async (guesser, same, other) => {
  const { join } = await serve();
  await times(LIMIT, (index) => join(wrong(index), {}, guesser));
  expect([await join(RIGHT, {}, same), await join(RIGHT, {}, other)]).toEqual([429, 200]);
});

import { describe, expect, test } from 'vitest';
import { describeTrouble } from '../../src/app/online/room/reason-text';
import { CODE_ALPHABET, CODE_LENGTH, formatCode, randomCode, readCode } from '../../src/net/codes';
import { HEARTBEAT_MS, LIMITS } from '../../src/net/limits';
import { seededRandom } from '../../src/physics/random';
import { play, sessionOf } from './people';
import { virtualRoom } from './virtual';

const roomOf = (client) => client.state.getState().room;
const seatedIn = (client) => roomOf(client).seats.map(({ person }) => person);

async function twoFriends(options) {
  const room = virtualRoom(options);
  return { room, ann: await room.join('Ann'), ben: await room.join('Ben') };
}

describe('a code', () => {
  test('is read however it is typed, or from a link', () => {
    const code = randomCode(seededRandom(1));
    for (const text of [
      code,
      ` ${formatCode(code).toLowerCase()} `,
      `https://example.org/dice/#room=${code}`,
    ]) {
      expect(readCode(text)).toBe(code);
    }
    for (const text of ['', 'BCDF234', 'BCDF23456', 'BCDF234O', '__proto__'])
      expect(readCode(text)).toBeNull();
  });

  test('takes an address over a year to guess, with 25,000 rooms open', () => {
    const minutes = CODE_ALPHABET.length ** CODE_LENGTH / 25_000 / LIMITS.wrongCodesPerMinute;
    expect(minutes / 60 / 24).toBeGreaterThan(365);
  });
});

describe('the lobby', () => {
  test('seats six, lets more watch, and turns away the twenty-first', async () => {
    const room = virtualRoom();
    const clients = [];
    for (let count = 0; count < LIMITS.peoplePerRoom; count++) clients.push(await room.join(`P${count}`));
    expect(seatedIn(clients[0])).toEqual([1, 2, 3, 4, 5, 6]);
    expect((await room.send(clients[6], { type: 'sit', seated: true })).refusal.code).toBe('seats-full');
    await room.send(clients[1], { type: 'sit', seated: false });
    await room.send(clients[6], { type: 'sit', seated: true });
    expect(seatedIn(clients[0])).toEqual([1, 7, 3, 4, 5, 6]);
    await expect(room.join('Late')).rejects.toThrow('room-full');
  });

  test('fills empty seats with bots, at the level that the host sets', async () => {
    const { room, ann, ben } = await twoFriends();
    await room.send(ann, { type: 'choose', game: 'bin-battle', options: { startingDice: 3, firstSeat: 0 } });
    await room.send(ann, { type: 'set-bot', seat: 5, bot: 'hard' });
    await room.send(ann, { type: 'start' });
    const { setup, seats } = sessionOf(ben);
    expect(setup.seats.map(({ bot }) => bot)).toEqual([
      undefined,
      undefined,
      'normal',
      'normal',
      'normal',
      'hard',
    ]);
    expect(setup.options).toEqual({ startingDice: 3 });
    expect(seats).toEqual([1]);
  });

  test.each([
    ['ben', { type: 'choose', game: 'classic', options: {} }, { code: 'host-only-change' }],
    ['ben', { type: 'start' }, { code: 'host-only-start', afterMs: 120_000 }],
    ['ben', { type: 'dismiss', person: 1 }, { code: 'host-only-dismiss' }],
    ['ben', { type: 'throw', after: 0 }, { code: 'no-match' }],
    [
      'ann',
      { type: 'choose', game: 'classic', options: { startingDice: 61 } },
      { code: 'bad-option', option: 'startingDice' },
    ],
    [
      'ann',
      { type: 'choose', game: 'waste-war', options: { pace: 'warp' } },
      { code: 'bad-option', option: 'pace' },
    ],
    ['ann', { type: 'remove-seat', seat: 1 }, { code: 'not-a-bot', seat: 1 }],
  ])('refuses %s %j', async (who, message, why) => {
    const friends = await twoFriends();
    const before = roomOf(friends.ann);
    expect((await friends.room.send(friends[who], message)).refusal).toEqual(why);
    expect(roomOf(friends.ann)).toEqual(before);
  });

  test('a change of game leaves the guests ready', async () => {
    const { room, ann, ben } = await twoFriends();
    await room.send(ben, { type: 'ready', ready: true });
    expect(roomOf(ann).people[1].ready).toBe(true);
    await room.send(ann, { type: 'choose', game: 'tidy-trash', options: {} });
    expect(roomOf(ben)).toMatchObject({ game: 'tidy-trash', players: null, people: [{}, { ready: true }] });
  });

  test("a guest's Ready doesn't start a match while the host is choosing again", async () => {
    const { room, ann, ben } = await twoFriends();
    await room.send(ann, { type: 'ready', ready: true });
    await room.send(ann, { type: 'choose', game: 'tidy-trash', options: {} });
    await room.send(ben, { type: 'ready', ready: true });
    expect(roomOf(ben).players).toBeNull();
  });

  test("a room doesn't take a Speed round's seed or volleys", async () => {
    const { room, ann } = await twoFriends();
    await room.send(ann, {
      type: 'choose',
      game: 'dump-and-dash',
      options: { seed: 7, volleys: 3, pace: 'relaxed' },
    });
    const { options } = (await room.send(ann, { type: 'start' })).match.setup;
    expect([options.pace, options.seed, options.volleys]).toEqual(['relaxed', undefined, undefined]);
  });

  test('a host who does nothing keeps a ready guest waiting only so long', async () => {
    const { room, ben } = await twoFriends();
    await room.send(ben, { type: 'ready', ready: true });
    expect((await room.send(ben, { type: 'start' })).match).toBeNull();
    await room.clock.pass(LIMITS.guestStartAfterMs);
    expect((await room.send(ben, { type: 'start' })).match.number).toBe(1);
  });

  test('a rematch starts when both ask for it', async () => {
    const { room, ann, ben } = await twoFriends();
    await room.start(ann, 'classic', { startingDice: 2 });
    for (const client of [ann, ben]) play(client, room.clock);
    await room.clock.pass(60_000);
    expect((await room.send(ann, { type: 'ready', ready: true })).match).toMatchObject({
      number: 1,
      over: true,
    });
    expect((await room.send(ben, { type: 'ready', ready: true })).match).toMatchObject({
      number: 2,
      over: false,
    });
  });

  test.each([0, 1])('nobody is put in a match because person %d, who was not ready, left', async (leaver) => {
    const { room, ann, ben } = await twoFriends();
    const [leaving, staying] = leaver === 0 ? [ann, ben] : [ben, ann];
    await room.send(staying, { type: 'ready', ready: true });
    leaving.leave();
    await room.clock.pass(30_000);
    expect(staying.state.getState().room).toMatchObject({ people: [{ ready: true }], players: null });
  });

  test('emotes reach everyone, at most one a second from each', async () => {
    const { room, ann, ben } = await twoFriends();
    await room.send(ann, { type: 'emote', emote: 'nice' });
    await room.send(ann, { type: 'emote', emote: 'Wow!' });
    expect(ben.state.getState().emote).toMatchObject({ person: 1, emote: 'nice' });
    await room.clock.pass(LIMITS.emoteIntervalMs);
    await room.send(ann, { type: 'emote', emote: 'oops' });
    expect(ben.state.getState().emote.emote).toBe('oops');
  });
});

describe('a room', () => {
  test('passes to a guest when the host leaves, and ends with its last person', async () => {
    const { room, ann, ben } = await twoFriends();
    ann.leave();
    expect((await room.send(ben, { type: 'add-seat' })).room).toMatchObject({
      host: 2,
      seats: { length: 3 },
    });
    expect(room.ended).toBeNull();
    ben.leave();
    await room.clock.pass(0);
    expect(room.ended).toBe('everyone-left');
  });

  test('passes on from a host who dropped, whose place is kept for a while', async () => {
    const { room, ann, ben } = await twoFriends();
    ann.close();
    await room.clock.pass(LIMITS.takeoverMs + HEARTBEAT_MS);
    expect(roomOf(ben)).toMatchObject({ host: 2, people: [{ away: true }, { away: false }] });
    await room.clock.pass(LIMITS.keepPlaceMs);
    expect(seatedIn(ben)).toEqual([null, 2]);
  });

  test('tells someone who is removed', async () => {
    const { room, ann, ben } = await twoFriends();
    await room.send(ann, { type: 'dismiss', person: 2 });
    expect(describeTrouble(ben.state.getState().ended)).toMatch(/host has removed you/);
    expect(seatedIn(ann)).toEqual([1, null]);
  });

  test('closes when it has stood empty, or at its maximum age', async () => {
    const empty = await twoFriends();
    for (const client of [empty.ann, empty.ben]) client.close();
    await empty.room.clock.pass(LIMITS.emptyRoomMs - HEARTBEAT_MS);
    expect(empty.room.ended).toBeNull();
    await empty.room.clock.pass(2 * HEARTBEAT_MS);
    expect(empty.room.ended).toBe('abandoned');

    const { room, ann } = await twoFriends();
    await room.clock.pass(LIMITS.maxRoomAgeMs + HEARTBEAT_MS);
    expect(describeTrouble(ann.state.getState().ended)).toBe('This room has closed: a room lasts 12 hours.');
  });
});

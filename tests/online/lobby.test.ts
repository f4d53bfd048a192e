import { describe, expect, test } from 'vitest';
import { CODE_ALPHABET, CODE_LENGTH, drawCode, readCode, spellCode } from '../../src/net/codes';
import { LIMITS, PULSE_MS } from '../../src/net/limits';
import { seededRandom } from '../../src/physics/random';
import { play } from './people';
import { virtualRoom } from './virtual';

const roomOf = (visit) => visit.state.getState().room;
const seatedIn = (visit) => roomOf(visit).chairs.map(({ person }) => person);

async function twoFriends(options) {
  const room = virtualRoom(options);
  return { room, ann: await room.join('Ann'), ben: await room.join('Ben') };
}

describe('a code', () => {
  test('is read however it is typed, or from a link', () => {
    const code = drawCode(seededRandom(1));
    for (const text of [
      code,
      ` ${spellCode(code).toLowerCase()} `,
      `https://example.org/dice/#room=${code}`,
    ]) {
      expect(readCode(text)).toBe(code);
    }
    for (const text of ['', 'BCDF234', 'BCDF23456', 'BCDF234O', '__proto__'])
      expect(readCode(text)).toBeNull();
  });

  test('takes an address over a year to guess, with 25,000 rooms open', () => {
    const minutes = CODE_ALPHABET.length ** CODE_LENGTH / 25_000 / LIMITS.wrongCodesAMinute;
    expect(minutes / 60 / 24).toBeGreaterThan(365);
  });
});

describe('the lobby', () => {
  test('seats six, lets more watch, and turns away the twenty-first', async () => {
    const room = virtualRoom();
    const visits = [];
    for (let count = 0; count < LIMITS.peopleARoom; count++) visits.push(await room.join(`P${count}`));
    expect(seatedIn(visits[0])).toEqual([1, 2, 3, 4, 5, 6]);
    expect((await room.say(visits[6], { type: 'sit', seated: true })).refusal.message).toBe(
      'Every seat is taken.',
    );
    await room.say(visits[1], { type: 'sit', seated: false });
    await room.say(visits[6], { type: 'sit', seated: true });
    expect(seatedIn(visits[0])).toEqual([1, 7, 3, 4, 5, 6]);
    await expect(room.join('Late')).rejects.toThrow('This room is full: it holds 20 people.');
  });

  test('fills empty seats with bots, at the level that the host sets', async () => {
    const { room, ann, ben } = await twoFriends();
    await room.say(ann, { type: 'choose', game: 'bin-battle', options: { startingDice: 3, firstSeat: 0 } });
    await room.say(ann, { type: 'set-bot', chair: 5, bot: 'hard' });
    await room.say(ann, { type: 'start' });
    const { setup, seats } = ben.state.getState().session;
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
    ['ben', { type: 'choose', game: 'classic', options: {} }, /Only the host can change/],
    ['ben', { type: 'start' }, /Only the host can start/],
    ['ben', { type: 'dismiss', person: 1 }, /Only the host can remove/],
    ['ben', { type: 'throw', after: 0 }, /No match has started/],
    ['ann', { type: 'choose', game: 'classic', options: { startingDice: 61 } }, /from 1 to 60, not 61/],
    [
      'ann',
      { type: 'choose', game: 'waste-war', options: { pace: 'warp' } },
      /one of relaxed, normal, frantic/,
    ],
    ['ann', { type: 'remove-chair', chair: 1 }, /Seat 2 is not a bot's/],
  ])('refuses %s %j', async (who, message, why) => {
    const friends = await twoFriends();
    const before = roomOf(friends.ann);
    expect((await friends.room.say(friends[who], message)).refusal.message).toMatch(why);
    expect(roomOf(friends.ann)).toEqual(before);
  });

  test('a change of game asks everyone again', async () => {
    const { room, ann, ben } = await twoFriends();
    await room.say(ben, { type: 'ready', ready: true });
    expect(roomOf(ann).people[1].ready).toBe(true);
    await room.say(ann, { type: 'choose', game: 'tidy-trash', options: {} });
    expect(roomOf(ben).people[1].ready).toBe(false);
  });

  test('a host who does nothing keeps a ready guest waiting only so long', async () => {
    const { room, ben } = await twoFriends();
    await room.say(ben, { type: 'ready', ready: true });
    expect((await room.say(ben, { type: 'start' })).session).toBeNull();
    await room.clock.pass(LIMITS.patienceMs);
    expect((await room.say(ben, { type: 'start' })).session.match).toBe(1);
  });

  test('a rematch starts when both ask for it', async () => {
    const { room, ann, ben } = await twoFriends();
    await room.start(ann, 'classic', { startingDice: 2 });
    for (const visit of [ann, ben]) play(visit, room.clock);
    await room.clock.pass(60_000);
    expect((await room.say(ann, { type: 'ready', ready: true })).session).toMatchObject({
      match: 1,
      over: true,
    });
    expect((await room.say(ben, { type: 'ready', ready: true })).session).toMatchObject({
      match: 2,
      over: false,
    });
  });

  test.each([0, 1])('nobody is put in a match because person %d, who was not ready, left', async (leaver) => {
    const { room, ann, ben } = await twoFriends();
    const [leaving, staying] = leaver === 0 ? [ann, ben] : [ben, ann];
    await room.say(staying, { type: 'ready', ready: true });
    leaving.leave();
    await room.clock.pass(30_000);
    expect(staying.state.getState().room).toMatchObject({ people: [{ ready: true }], players: null });
  });

  test('emotes reach everyone, at most one a second from each', async () => {
    const { room, ann, ben } = await twoFriends();
    await room.say(ann, { type: 'emote', emote: 'Nice!' });
    await room.say(ann, { type: 'emote', emote: 'Wow!' });
    expect(ben.state.getState().emote).toMatchObject({ person: 1, emote: 'Nice!' });
    await room.clock.pass(LIMITS.emoteEveryMs);
    await room.say(ann, { type: 'emote', emote: 'Oops!' });
    expect(ben.state.getState().emote.emote).toBe('Oops!');
  });
});

describe('a room', () => {
  test('passes to a guest when the host leaves, and ends with its last person', async () => {
    const { room, ann, ben } = await twoFriends();
    ann.leave();
    expect((await room.say(ben, { type: 'add-chair' })).room).toMatchObject({
      host: 2,
      chairs: { length: 3 },
    });
    expect(room.ended).toBeNull();
    ben.leave();
    await room.clock.pass(0);
    expect(room.ended).toBe('Everyone has left.');
  });

  test('passes on from a host who dropped, whose place is kept for a while', async () => {
    const { room, ann, ben } = await twoFriends();
    ann.close();
    await room.clock.pass(LIMITS.awayMs + PULSE_MS);
    expect(roomOf(ben)).toMatchObject({ host: 2, people: [{ away: true }, { away: false }] });
    await room.clock.pass(LIMITS.lobbyAwayMs);
    expect(seatedIn(ben)).toEqual([null, 2]);
  });

  test('tells someone who is removed', async () => {
    const { room, ann, ben } = await twoFriends();
    await room.say(ann, { type: 'dismiss', person: 2 });
    expect(ben.state.getState().ended).toMatch(/host has removed you/);
    expect(seatedIn(ann)).toEqual([1, null]);
  });

  test('closes when it has stood empty, or at the end of its life', async () => {
    const empty = await twoFriends();
    for (const visit of [empty.ann, empty.ben]) visit.close();
    await empty.room.clock.pass(LIMITS.emptyRoomMs - PULSE_MS);
    expect(empty.room.ended).toBeNull();
    await empty.room.clock.pass(2 * PULSE_MS);
    expect(empty.room.ended).toBe('Nobody came back.');

    const { room, ann } = await twoFriends();
    await room.clock.pass(LIMITS.roomLifeMs + PULSE_MS);
    expect(ann.state.getState().ended).toBe('This room has closed: a room lasts 12 hours.');
  });
});

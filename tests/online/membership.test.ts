import { describe, expect, test } from 'vitest';
import { describeTrouble } from '../../src/app/online/room/reason-text';
import { joinRequestSchema } from '../../src/net/client-messages';
import { HEARTBEAT_MS, LIMITS } from '../../src/net/limits';
import { play, playAll, sessionOf, stateOf } from './people';
import { virtualRoom } from './virtual';

const namesIn = (client) => stateOf(client).room.people.map(({ name }) => name);
const restored = (room) => virtualRoom({ saved: JSON.parse(JSON.stringify(room.saved())) });

async function twoFriends() {
  const room = virtualRoom();
  const ann = await room.join('Ann', { browser: 'ann', device: '3d' });
  return { room, ann, ben: await room.join('Ben', { browser: 'ben' }) };
}

test('two people with one name are told apart', async () => {
  const { room } = await twoFriends();
  expect(namesIn(await room.join('ben'))).toEqual(['Ann', 'Ben', 'ben 2']);
  const { people } = stateOf(await room.join('Ann\u3164')).room;
  expect(people.map(({ askedName }) => askedName)).toEqual([undefined, undefined, 'ben', 'Ann\u3164']);
});

test('a removed guest stays out under any name, also after a restore, until the host relents', async () => {
  const { room, ann, ben } = await twoFriends();
  await room.send(ann, { type: 'dismiss', person: 2 });
  for (const each of [room, restored(room)]) {
    await expect(each.join('Ben', { token: stateOf(ben).token })).rejects.toThrow('was-dismissed');
    await expect(each.join('Not Ben', { browser: 'ben' })).rejects.toThrow('was-dismissed');
  }
  const cat = await room.join('Cat');
  expect((await room.send(cat, { type: 'readmit', person: 2 })).refusal.code).toBe('host-only-admit');
  await room.send(ann, { type: 'readmit', person: 2 });
  expect(namesIn(await room.join('Ben', { browser: 'ben' }))).toEqual(['Ann', 'Cat', 'Ben']);
});

test('a locked room turns newcomers away, and lets its own people back', async () => {
  const { room, ann, ben } = await twoFriends();
  expect((await room.send(ben, { type: 'lock', locked: true })).refusal.code).toBe('host-only-admit');
  await room.send(ann, { type: 'lock', locked: true });
  for (const each of [room, restored(room)]) await expect(each.join('Cat')).rejects.toThrow('room-locked');
  ben.close();
  await room.clock.pass(LIMITS.keepPlaceMs + HEARTBEAT_MS);
  expect(stateOf(await room.join('Ben', { token: stateOf(ben).token })).you).toBe(2);
  await room.send(ann, { type: 'lock', locked: false });
  expect(stateOf(await room.join('Cat')).you).toBe(3);
});

describe('a place moves to another device', () => {
  async function claimed() {
    const friends = await twoFriends();
    const { room, ann, ben } = friends;
    await room.start(ann, 'dino-dump');
    for (const client of [ann, ben]) sessionOf(client).subscribe(() => {});
    const phone = await room.join('Ben', { device: 'controller' });
    await room.send(phone, { type: 'claim', person: 2 });
    return { ...friends, phone };
  }

  test('when the host allows it, with its hand, and the old token is then useless', async () => {
    const { room, ann, ben, phone } = await claimed();
    const { hand } = sessionOf(ben).snapshot().view.seats[1];
    expect(sessionOf(phone).snapshot().view.seats[1].hand).toBeNull();
    await room.send(ann, { type: 'answer-claim', person: 3, allow: true });
    expect(describeTrouble(stateOf(ben).ended)).toMatch(/moved your place/);
    expect([stateOf(phone).you, namesIn(phone)]).toEqual([2, ['Ann', 'Ben']]);
    expect(sessionOf(phone).snapshot().view.seats[1].hand).toEqual(hand);
    expect(
      stateOf(await room.join('Ben', { token: stateOf(ben).token, takeOver: true })).match.seats,
    ).toEqual([]);

    for (const client of [ann, phone]) play(client, room.clock);
    await room.clock.pass(3_600_000, () => stateOf(phone).finished.length > 0);
    expect(stateOf(phone).finished[0].ownSeats).toEqual([1]);
  });

  test("and not when the host refuses, nor on anyone else's word", async () => {
    const { room, ann, ben, phone } = await claimed();
    const { refusal } = await room.send(phone, { type: 'answer-claim', person: 3, allow: true });
    expect(refusal.code).toBe('host-only-admit');
    await room.send(ann, { type: 'answer-claim', person: 3, allow: false });
    expect(stateOf(phone).room.people[2].claims).toBeUndefined();
    expect([stateOf(ben).ended, stateOf(phone).match.seats]).toEqual([null, []]);
  });

  test('and never to someone who holds other cards in the same match', async () => {
    const { room, ann } = await claimed();
    expect((await room.send(ann, { type: 'claim', person: 2 })).refusal.code).toBe('has-seat');
  });
});

describe('people at one keyboard', () => {
  async function shared(game, options) {
    const friends = await twoFriends();
    await friends.room.send(friends.ann, { type: 'add-player', name: 'Dot' });
    await friends.room.start(friends.ann, game, options);
    return friends;
  }

  test.each(['classic', 'dump-and-dash'])('each play their own seat in %s', async (game) => {
    const { room, ann, ben } = await shared(game, { startingDice: 6, style: 'signal' });
    expect(sessionOf(ann).seats).toEqual([0, 2]);
    playAll(ann, room.clock);
    play(ben, room.clock);
    const absences = [];
    ben.state.subscribe(({ status }) => absences.push(...(status?.held ? [] : (status?.absences ?? []))));
    await room.clock.pass(3_600_000, () => stateOf(ann).finished.length > 0);
    const moves = room.record().moves.filter(({ type, seat }) => type !== 'sweep' && seat !== undefined);
    expect(new Set(moves.map(({ seat }) => seat))).toEqual(new Set([0, 1, 2]));
    expect([absences, stateOf(ann).finished[0].ownSeats]).toEqual([[], [0, 2]]);
  });

  test("can't move for a seat at another page", async () => {
    const { room, ben } = await shared('classic');
    const { refusal } = await room.send(ben, { type: 'throw', after: 0, seatIndex: 1 });
    expect([refusal.code, room.record().moves]).toEqual(['not-yours', []]);
  });

  test("are sent one hand at a time, and never another page's", async () => {
    const { room, ann, ben } = await shared('dino-dump');
    for (const client of [ann, ben]) sessionOf(client).subscribe(() => {});
    await room.clock.pass(100);
    const visible = () =>
      sessionOf(ann)
        .snapshot()
        .view.seats.map(({ hand }) => hand !== null);
    expect(visible()).toEqual([false, false, false]);
    sessionOf(ann).setViewer([1, 2]);
    await room.clock.pass(0);
    expect(visible()).toEqual([false, false, true]);
  });

  test('go away and come back together, and one can move to a phone in a match', async () => {
    const { room, ann, ben } = await shared('classic');
    const again = await restored(room).join('Ann', { token: stateOf(ann).token });
    expect(stateOf(again).match.seats).toEqual([0, 2]);

    const phone = await room.join('Dot', { device: 'controller' });
    await room.send(phone, { type: 'claim', person: 3 });
    await room.send(ann, { type: 'answer-claim', person: 4, allow: true });
    expect([ann, ben, phone].map((client) => stateOf(client).match.seats)).toEqual([[0], [1], [2]]);
    expect(stateOf(ann).ended).toBeNull();
  });

  test('keep their page, which stays the host and the big screen, when its own person moves to a phone', async () => {
    const { room, ann, ben } = await shared('classic');
    const phone = await room.join('Ann', { device: 'controller' });
    await room.send(phone, { type: 'claim', person: 1 });
    await room.send(ann, { type: 'answer-claim', person: 4, allow: true });
    expect([ann, ben, phone].map((client) => stateOf(client).match.seats)).toEqual([[2], [1], [0]]);
    expect(namesIn(ben)).toEqual(["Ann's screen", 'Ann', 'Ben', 'Dot']);
    expect(stateOf(ann)).toMatchObject({ you: 5, ended: null, room: { host: 5, bigScreen: 5 } });
    for (const client of [ann, ben, phone]) play(client, room.clock);
    await room.clock.pass(3_600_000, () => stateOf(ann).finished.length > 0);
    expect(room.record().seats.map(({ bot }) => bot)).toEqual([undefined, undefined, undefined]);
  });

  test('leave with their page', async () => {
    const { room, ann, ben } = await shared('classic');
    ann.leave();
    await room.clock.pass(0);
    expect([namesIn(ben), stateOf(ben).room.host]).toEqual([['Ben'], 2]);
  });
});

test.each([
  ['\u3164', false],
  ['\u115f\u1160 \u2800', false],
  ['🎲', true],
  ['민수', true],
])('the name %j is accepted: %s', (name, accepted) => {
  expect(joinRequestSchema.safeParse({ version: 1, name }).success).toBe(accepted);
});

test.each([
  [2, ['Ann', 'Ben']],
  [3, ['Ann', 'Ben', 'bot']],
])('moving a seat to a phone leaves the %i seats that the host chose', async (count, expected) => {
  const { room, ann } = await twoFriends();
  for (let seat = 5; seat >= 2; seat--) await room.send(ann, { type: 'remove-seat', seat });
  if (count === 3) await room.send(ann, { type: 'add-seat' });
  const phone = await room.join('Ann', { device: 'controller' });
  await room.send(phone, { type: 'claim', person: 1 });
  const { seats, people } = (await room.send(ann, { type: 'answer-claim', person: 3, allow: true })).room;
  expect(seats.map(({ person }) => people.find(({ id }) => id === person)?.name ?? 'bot')).toEqual(expected);
});

test('a page that reconnects to a new room under its old code says so, and takes no place there', async () => {
  const [old, reopened] = [virtualRoom(), virtualRoom({ seed: 2 })];
  let connectAgain;
  const ann = await reopened.join('Ann', { through: (connect) => (connectAgain = connect) });
  let drop;
  const ben = await old.join('Ben', {
    through: (connect) => (code, identity, events) => {
      const first = drop === undefined;
      drop = events.onDrop;
      return (first ? connect : connectAgain)(code, identity, events);
    },
  });
  drop();
  await old.clock.pass(300);
  await reopened.clock.pass(0);
  expect([stateOf(ben).ended.code, namesIn(ann)]).toEqual(['place-gone', ['Ann']]);
});

test("a match that a bot played from start to end is not the absent person's", async () => {
  const { room, ann, ben } = await twoFriends();
  ben.close();
  await room.start(ann, 'classic', { startingDice: 2 });
  play(ann, room.clock);
  await room.clock.pass(LIMITS.keepPlaceMs, () => stateOf(ann).match.over);
  const back = await room.join('Ben', { token: stateOf(ben).token });
  expect(room.record().seats.map(({ name }) => name)).toEqual(['Ann', 'Bot for Ben']);
  expect(stateOf(back)).toMatchObject({ you: 2, finished: [], room: { people: [{}, { wins: 0 }] } });
});

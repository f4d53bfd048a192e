import { describe, expect, test } from 'vitest';
import { turnTitle } from '../../src/app/online/people/people';
import { HEARTBEAT_MS, LIMITS } from '../../src/net/limits';
import { play, sessionOf, stateOf } from './people';
import { virtualRoom } from './virtual';

const winsIn = (client) => stateOf(client).room.people.map(({ wins }) => wins);
const restored = (room) => virtualRoom({ saved: JSON.parse(JSON.stringify(room.saved())) });

async function twoFriends(benIdentity) {
  const room = virtualRoom();
  return { room, ann: await room.join('Ann'), ben: await room.join('Ben', benIdentity) };
}

/** Returns the winners. */
async function finish(room, clients) {
  for (const client of clients) play(client, room.clock);
  await room.clock.pass(3_600_000, () => stateOf(clients[0]).match.over);
  await room.clock.pass(0);
  return stateOf(clients[0]).match.snapshot().outcome.winners;
}

describe('preferences', () => {
  test("come with a newcomer, and a bot gives up its colour but a person doesn't", async () => {
    const room = virtualRoom();
    const ann = await room.join('Ann', { preferences: { colour: 'blue', finish: 'wood' } });
    const ben = await room.join('Ben', { preferences: { colour: 'blue' } });
    expect(stateOf(ben).room.seats.map(({ colour }) => colour)).toEqual(['blue', 'red']);
    const { refusal } = await room.send(ben, { type: 'prefer', person: 2, colour: 'blue' });
    expect(refusal.code).toBe('colour-taken');
    await room.send(ben, { type: 'prefer', person: 2, colour: 'pink', headStartMs: 200, oneKey: true });
    await room.start(ann, 'classic');
    expect(room.record().seats).toEqual([
      { name: 'Ann', colour: 'blue', finish: 'wood' },
      { name: 'Ben', colour: 'pink' },
    ]);
  });

  test("are a guest's own to choose, and the host may choose anyone's", async () => {
    const { room, ann, ben } = await twoFriends();
    const { refusal } = await room.send(ben, { type: 'prefer', person: 1, oneKey: true });
    expect(refusal.code).toBe('not-yours');
    await room.send(ann, { type: 'prefer', person: 2, headStartMs: 100 });
    expect(stateOf(ben).room.people.map(({ headStartMs }) => headStartMs)).toEqual([undefined, 100]);
  });

  test('a head start and one key decide races', async () => {
    const { room, ann, ben } = await twoFriends({ preferences: { headStartMs: 200, oneKey: true } });
    await room.start(ann, 'dump-and-dash', { style: 'signal', startingDice: 30 });
    const { heard } = play(ann, room.clock, { reactionMs: () => 400 });
    const session = sessionOf(ben);
    session.subscribe(({ type }) => {
      if (type !== 'signal') return;
      session.send({ type: 'shown', at: room.clock.now() });
      room.clock.after(550, () =>
        session.send({ type: 'press', seat: 1, action: 'dump', at: room.clock.now() }),
      );
    });
    await room.clock.pass(3_600_000, () => stateOf(ann).match.over);
    const margins = heard.filter(({ type }) => type === 'beaten');
    expect(margins.length).toBeGreaterThan(0);
    for (const margin of margins) expect(margin).toMatchObject({ winner: 1, byMs: 50 });
    expect(heard.filter(({ type }) => type === 'fumble')).toEqual([]);
  });
});

test("the tab's title says whose turn it is only on that person's page", async () => {
  const { room, ann, ben } = await twoFriends();
  expect(turnTitle(stateOf(ann), 'Dice')).toBe('Dice');
  await room.start(ann, 'dino-dump');
  for (const client of [ann, ben]) sessionOf(client).subscribe(() => {});
  await room.clock.pass(100);
  const { turn } = sessionOf(ann).snapshot().view;
  expect([ann, ben].map((client) => turnTitle(stateOf(client), 'Dice'))).toEqual(
    ['Dice', 'Dice'].with(turn, 'Your turn! Dice'),
  );
});

describe("the evening's score", () => {
  test('runs through games, and is the same after a reload, a restore and a long absence', async () => {
    const { room, ann, ben } = await twoFriends();
    const expected = [0, 0];
    for (const game of ['classic', 'dino-dump', 'waste-war']) {
      await room.start(ann, game, { startingDice: 3 });
      for (const seat of await finish(room, [ann, ben])) expected[seat] += 1;
      expect(stateOf(ben).match.score.getState()).toEqual(expected);
    }
    expect(winsIn(ann)).toEqual(expected);

    const again = await restored(room).join('Ben', { token: stateOf(ben).token });
    expect([winsIn(again), stateOf(again).match.score.getState()]).toEqual([expected, expected]);

    ben.close();
    await room.clock.pass(LIMITS.keepPlaceMs + HEARTBEAT_MS);
    expect(winsIn(ann)).toHaveLength(1);
    const back = await room.join('Ben', { token: stateOf(ben).token });
    expect(winsIn(back)).toEqual(expected);
    expect(stateOf(back).room.seats.map(({ person }) => person)).toEqual([1, 2]);
  });

  test("counts a bot's wins", async () => {
    const room = virtualRoom();
    const ann = await room.join('Ann');
    await room.send(ann, { type: 'sit', seated: false });
    await room.start(ann, 'classic', { startingDice: 2 });
    const [winner] = await finish(room, [ann]);
    expect(stateOf(ann).room.botWins).toEqual({ [room.record().seats[winner].name]: 1 });
  });

  test.each(['leaves', 'is removed', 'keeps running out of time'])(
    'never credits a win by the bot to someone who %s',
    async (how) => {
      for (let seed = 1; ; seed++) {
        const room = virtualRoom({ seed, limits: { maxTimeOuts: 1 } });
        const [ann, ben] = [await room.join('Ann'), await room.join('Ben')];
        await room.start(ann, 'classic', { startingDice: 4 });
        sessionOf(ben).subscribe(() => {});
        if (how === 'leaves') ben.leave();
        if (how === 'is removed') ann.send({ type: 'dismiss', person: 2 });
        if ((await finish(room, [ann]))[0] === 0) continue;
        const bot = { name: 'Bot for Ben', colour: 'blue', bot: 'normal' };
        const { match, finished } = stateOf(ann);
        expect([match.currentSeats[1], finished[0].record.seats[1]]).toEqual([bot, bot]);
        expect(winsIn(ann).filter(Boolean)).toEqual([]);
        expect(stateOf(ben).finished).toEqual([]);
        return;
      }
    },
  );
});

describe('a finished match', () => {
  test('of Dino Dump reaches its players as a result with no cards in it, and no spectator', async () => {
    const { room, ann, ben } = await twoFriends();
    await room.start(ann, 'dino-dump');
    const cat = await room.join('Cat');
    const winners = await finish(room, [ann, ben]);
    expect(stateOf(ben).finished).toMatchObject([{ record: null, ownSeats: [1], outcome: { winners } }]);
    expect(JSON.stringify(stateOf(ben).finished)).not.toMatch(/green-|burn-deck/);
    expect(stateOf(ann).finished[0].id).toBe(stateOf(ben).finished[0].id);
    expect(stateOf(cat).finished).toEqual([]);
  });

  test('waits through a rematch, a long absence and a restore for a player who was offline', async () => {
    const { room, ann, ben } = await twoFriends();
    const { token } = stateOf(ben);
    await room.start(ann, 'classic', { startingDice: 3 });
    const [, bens] = [ann, ben].map((client) => play(client, room.clock));
    await room.clock.pass(60_000, () => room.record().moves.some(({ seat }) => seat === 1));
    bens.stop();
    ben.close();
    await finish(room, [ann]);
    const { moves } = room.record();
    await room.clock.pass(LIMITS.keepPlaceMs + HEARTBEAT_MS);
    await room.send(ann, { type: 'saved', match: 1 });
    await room.send(ann, { type: 'start' });

    const later = restored(room);
    const back = await later.join('Ben', { token });
    expect(stateOf(back).finished).toMatchObject([
      { match: 1, ownSeats: [1], record: { moves: { length: moves.length } } },
    ]);
    await later.send(back, { type: 'saved', match: 1 });
    expect(stateOf(await later.join('Ben', { token, takeOver: true })).finished).toEqual([]);
    expect(later.saved().owed).toEqual([]);
  });
});

describe('a spectator', () => {
  test('who came during a match is not seated, and the rematch starts without them', async () => {
    const { room, ann, ben } = await twoFriends();
    await room.start(ann, 'classic', { startingDice: 2 });
    await room.join('Cat');
    await finish(room, [ann, ben]);
    for (const client of [ann, ben]) await room.send(client, { type: 'ready', ready: true });
    expect(stateOf(ann).room.players).toEqual([1, 2]);
  });

  test('may ask during a match for a seat in the next', async () => {
    const { room, ann } = await twoFriends();
    await room.start(ann, 'classic');
    const { room: view } = await room.send(await room.join('Cat'), { type: 'sit', seated: true });
    expect([view.players, view.seats.map(({ person }) => person)]).toEqual([
      [1, 2],
      [1, 2, 3],
    ]);
  });

  test('is still only watching after a long absence', async () => {
    const { room, ben } = await twoFriends();
    await room.send(ben, { type: 'sit', seated: false });
    ben.close();
    await room.clock.pass(LIMITS.keepPlaceMs + HEARTBEAT_MS);
    const back = await room.join('Ben', { token: stateOf(ben).token });
    expect(stateOf(back).room.seats.map(({ person }) => person)).toEqual([1, null]);
  });

  test('who is the host starts a new game, but never holds up a rematch', async () => {
    const { room, ann, ben } = await twoFriends();
    await room.send(ann, { type: 'sit', seated: false });
    expect((await room.send(ben, { type: 'ready', ready: true })).match).toBeNull();
    await room.start(ann, 'classic', { startingDice: 2 });
    await finish(room, [ben]);
    expect((await room.send(ben, { type: 'ready', ready: true })).match.number).toBe(2);
  });
});

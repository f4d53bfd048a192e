import { expect, test } from 'vitest';
import { stageOf, standingsOf } from '../../src/cup/standings';
import { LIMITS } from '../../src/net/limits';
import { play, stateOf } from '../online/people';
import { virtualRoom } from '../online/virtual';

const START = { type: 'cup-start', minutes: 10, headStarts: true };
const cupAt = (client) => stateOf(client).room.cup;
const refusalTo = async (room, client, message) => (await room.send(client, message)).refusal;

async function roomWithCup() {
  const room = virtualRoom();
  const [ann, ben] = [
    await room.join('Ann', { device: '3d' }),
    await room.join('Ben', { device: 'controller' }),
  ];
  await room.send(ann, START);
  return { room, ann, ben };
}

async function playGame(room, clients) {
  const before = cupAt(clients[0]).played.length;
  const players = clients.map((client, seed) => play(client, room.clock, { seed }));
  for (const client of clients) client.send({ type: 'ready', ready: true });
  await room.clock.pass(3_600_000, () => cupAt(clients[0]).played.length > before);
  await room.clock.pass(100);
  for (const player of players) player.stop();
}

test('only the host starts, changes or ends a cup, and its final stays', async () => {
  const { room, ann, ben } = await roomWithCup();
  const { upcoming } = cupAt(ann);
  for (const message of [START, { type: 'cup-skip' }, { type: 'cup-swap' }, { type: 'cup-end' }]) {
    const { refusal } = stateOf(ben);
    expect((await room.send(ben, message)).refusal).not.toBe(refusal);
  }
  expect(await refusalTo(room, ann, { ...START, minutes: 15 })).toMatchObject({
    problem: expect.stringContaining('one of 10, 20, 30'),
  });
  expect(await refusalTo(room, ann, START)).toEqual({ code: 'cup-in-play' });
  expect(cupAt(ben).upcoming).toEqual(upcoming);
  for (const _ of upcoming) await room.send(ann, { type: 'cup-skip' });
  expect([cupAt(ben).upcoming, stateOf(ann).refusal.code]).toEqual([['dump-and-dash'], 'final-stays']);
  await room.send(ann, { type: 'cup-end' });
  expect(cupAt(ben)).toBeNull();
});

test('a cup goes on through a restart, a latecomer, a long sleep and a leaver', async () => {
  const first = await roomWithCup();
  await playGame(first.room, [first.ann, first.ben]);
  const room = virtualRoom({ saved: JSON.parse(JSON.stringify(first.room.saved())) });
  const back = (client) => room.join('Anyone', { token: stateOf(client).token });
  const [ann, asleep] = [await back(first.ann), await back(first.ben)];
  expect(cupAt(ann)).toEqual(cupAt(first.ann));

  const cat = await room.join('Cat');
  const pointsOf = (name) => standingsOf(cupAt(ann)).find(({ entrant }) => entrant.name === name)?.points;
  const bensPoints = pointsOf('Ben');
  expect(pointsOf('Cat')).toBe(7);
  asleep.close();
  await playGame(room, [ann, cat]);
  await room.clock.pass(LIMITS.keepPlaceMs + 2000);
  expect(pointsOf('Ben')).toBeUndefined();
  const ben = await back(asleep);
  // A bot played the game for him, and whatever it did, he gets last place of three.
  expect(pointsOf('Ben')).toBe(bensPoints + 5);

  cat.leave();
  await room.clock.pass(100);
  while (cupAt(ann).upcoming.length > 0) await playGame(room, [ann, ben]);
  await room.send(ann, { type: 'cup-throw' });
  expect([stageOf(cupAt(ben)), pointsOf('Cat')]).toEqual(['over', undefined]);
  expect(await refusalTo(room, ann, { type: 'start' })).toEqual({ code: 'cup-in-play' });
});

test('things are thrown only by those who are not playing, once a second, and only 3D pages get them', async () => {
  const { room, ann, ben } = await roomWithCup();
  await room.send(ann, { type: 'start' });
  const cat = await room.join('Cat', { device: 'controller' });
  expect(await refusalTo(room, ben, { type: 'toss', junk: 'sock' })).toEqual({ code: 'still-playing' });
  expect(await refusalTo(room, cat, { type: 'toss', junk: 'brick' })).toMatchObject({
    problem: expect.stringContaining('one of tomato'),
  });
  await room.send(cat, { type: 'toss', junk: 'tomato' });
  await room.send(cat, { type: 'toss', junk: 'flower' });
  expect([stateOf(ann).toss.junk, stateOf(ben).toss]).toEqual(['tomato', null]);
});

test("a cup that starts from Bin Battle's six seats can lose its bots", async () => {
  const room = virtualRoom();
  const ann = await room.join('Ann');
  await room.send(ann, { type: 'choose', game: 'bin-battle', options: {} });
  await room.send(ann, START);
  for (const seat of [5, 4, 3, 2]) await room.send(ann, { type: 'remove-seat', seat });
  expect([cupAt(ann).upcoming.includes('bin-battle'), stateOf(ann).room.seats.length]).toEqual([false, 2]);
  expect(await refusalTo(room, ann, { type: 'remove-seat', seat: 1 })).toEqual({
    code: 'too-few-seats',
    limit: 2,
  });
  await room.send(ann, { type: 'cup-end' });
  expect(stateOf(ann).room.seats).toHaveLength(6);
});

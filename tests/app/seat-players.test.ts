import { beforeEach, expect, test } from 'vitest';
import { lastSetup } from '../../src/app/menus/default-setup';
import { refreshSeats, seatOf, withPlayer } from '../../src/app/menus/seat-players';
import { savePlayers } from '../../src/app/menus/setup/save-players';
import { playedOnline } from '../../src/app/online/identity/online-seats';
import { players, settings } from '../../src/storage/browser';

const ANN = { id: 'ann', name: 'Ann', colour: 'red', headStartMs: 200 };
const BOB = { id: 'bob', name: 'Bob', colour: 'blue', finish: 'wood' };
const RUSTY = { name: 'Rusty', colour: 'blue', bot: 'easy' };
const names = () => players.store.getState().all.map(({ name }) => name);

beforeEach(() => players.change({ all: [ANN, BOB], main: 'ann' }));

test('a player brings their colour, and takes it from a bot but not from a person', () => {
  const colours = (seats) => seats.map(({ colour }) => colour);
  expect(colours(withPlayer([seatOf(ANN), RUSTY], 0, BOB))).toEqual(['blue', 'red']);
  expect(colours(withPlayer([seatOf(ANN), RUSTY], 1, { ...BOB, colour: 'red' }))).toEqual(['red', 'blue']);
});

test('a stored set-up shows its players as they are now', () => {
  const stored = [seatOf(ANN), { name: 'Gone', colour: 'pink', player: 'gone' }, RUSTY];
  expect(refreshSeats(stored, [{ ...ANN, name: 'Annie', headStartMs: undefined }])).toEqual([
    { name: 'Annie', colour: 'red', player: 'ann' },
    { name: 'Gone', colour: 'pink' },
    RUSTY,
  ]);
});

test("a name typed over a player's seat is somebody else, who gets none of their wins", () => {
  const [seat] = savePlayers([{ ...seatOf(ANN), name: ' Cy ' }, RUSTY]);
  expect(names()).toEqual(['Ann', 'Bob', 'Cy']);
  expect([seat.player === 'ann', players.main().name]).toEqual([false, 'Cy']);
});

test("a typed name that is a player's seats that player, in any case", () => {
  expect(savePlayers([{ ...seatOf(ANN), name: 'bob' }, RUSTY])[0]).toEqual(seatOf(BOB));
  expect(names()).toEqual(['Ann', 'Bob']);
});

test('a second Ann at the table is a new player, with a number', () => {
  const seats = savePlayers([seatOf(ANN), { name: 'Ann', colour: 'green' }]);
  expect(seats.map(({ name }) => name)).toEqual(['Ann', 'Ann 2']);
  expect(savePlayers(seats)).toEqual(seats);
  expect(names()).toEqual(['Ann', 'Bob', 'Ann']);
});

test('a newcomer who first gives a name keeps what they have won', () => {
  players.change({ all: [], main: null });
  const { id } = players.main();
  expect(savePlayers([{ ...seatOf(players.main()), name: 'Dee' }, RUSTY])[0].player).toBe(id);
  expect(names()).toEqual(['Dee']);
});

test('online, only the seats played from here are players of this browser', () => {
  const seats = [{ name: 'Ann', colour: 'red' }, { name: 'Bob', colour: 'green' }, RUSTY];
  expect(playedOnline(seats, [1], []).map(({ player }) => player)).toEqual(['guest:Ann', 'bob', undefined]);
});

test('someone whose name was taken in a room is still their own player', () => {
  const seats = [
    { name: 'Ann', colour: 'red' },
    { name: 'Ann 2', colour: 'green' },
  ];
  const people = [{ name: 'Ann' }, { name: 'Ann 2', askedName: 'Ann' }];
  expect(playedOnline(seats, [1], people).map(({ player }) => player)).toEqual(['guest:Ann', 'ann']);
  expect(names()).toEqual(['Ann', 'Bob']);
  const [first, second] = playedOnline(seats, [0, 1], people);
  expect([first.player, second.player === 'ann']).toEqual(['ann', false]);
});

test("a new player gets neither the aids nor the finish of the seat's last one", () => {
  const [seat] = savePlayers([{ ...seatOf(ANN), finish: 'pearl', oneKey: true, name: 'Cy' }, RUSTY]);
  const plain = { name: 'Cy', colour: 'red' };
  expect(seat).toEqual({ ...plain, player: seat.player });
  expect(players.main()).toEqual({ ...plain, id: seat.player, migratedName: 'Cy' });
});

test('keys that are chosen before a name is typed go to the player of that name', () => {
  const keys = { dump: 'KeyQ', dash: 'KeyW', pad: null };
  for (const name of ['Cy', 'Bob']) {
    const seats = savePlayers([seatOf(ANN), { name, colour: 'green', keys }]);
    expect(seats[1].keys).toBeUndefined();
    expect(players.store.getState().all.find(({ id }) => id === seats[1].player)).toMatchObject({
      name,
      keys,
    });
  }
  expect(names()).toEqual(['Ann', 'Bob', 'Cy']);
});

test('the set-up seats whoever is playing, and starting it leaves them playing', () => {
  settings.change({ lastSetup: { game: 'classic', seats: [seatOf(ANN), RUSTY], options: {} } });
  players.change({ main: 'bob' });
  expect(lastSetup().seats.map(({ name }) => name)).toEqual(['Bob', 'Rusty']);
  savePlayers([seatOf(ANN), seatOf(BOB)]);
  expect(players.main().id).toBe('bob');
});

test.each(['\u3164', '\u2800 \u200b', '\ufe0f', '\u0301'])(
  'the invisible name %j gives way to the colour',
  (name) => {
    expect(savePlayers([{ name, colour: 'green' }, RUSTY])[0].name).toBe('Green');
  },
);

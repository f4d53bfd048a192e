import { expect, test } from 'vitest';
import { defaultSetup, refreshSetup, switchGame } from '../../src/app/menus/default-setup';
import { GAME_IDS, GAMES } from '../../src/games/definitions';

const ANN = { name: 'Ann', colour: 'red' };
const BOB = { name: 'Bob', colour: 'blue' };

test.each(GAME_IDS)('%s keeps people and named bots, and adds only the bots that it needs', (game) => {
  for (const seats of [
    [ANN, BOB],
    [ANN, { ...BOB, bot: 'normal' }],
    [...defaultSetup('dump-and-dash').seats.slice(0, 3), { name: 'Grandad', colour: 'pink', bot: 'hard' }],
  ]) {
    const from = seats.length === 2 ? 'classic' : 'dump-and-dash';
    const shown = switchGame({ game: from, seats, options: {} }, game).seats;
    expect(shown.slice(0, seats.length)).toEqual(seats);
    expect(shown).toHaveLength(Math.max(seats.length, GAMES[game].seats.min));
  }
});

test.each(GAME_IDS)('a table that nobody edited gets the usual bots of %s', (game) => {
  expect(switchGame(defaultSetup('waste-war', [ANN]), game)).toEqual(defaultSetup(game, [ANN]));
});

test('a rival gives way to a bot that the set-up offers', () => {
  const seats = [ANN, { name: 'Dozy', colour: 'pink', finish: 'pearl', bot: 'pigeon' }];
  expect(refreshSetup({ game: 'classic', seats, options: {} }).seats).toEqual([
    ANN,
    { name: 'Rusty', colour: 'pink', bot: 'normal' },
  ]);
});

test('a game takes the chosen options that it has, and no others', () => {
  const chosen = { ...defaultSetup('classic'), options: { startingDice: 7, pace: 'frantic', runs: true } };
  expect(switchGame(chosen, 'waste-war').options).toEqual({ startingDice: 7, pace: 'frantic' });
  expect(switchGame(chosen, 'dino-dump').options).toEqual({ runs: true, swapping: false, freePickUp: false });
});

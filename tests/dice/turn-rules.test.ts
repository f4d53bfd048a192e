import { describe, expect, test } from 'vitest';
import { play, RULES } from './play';

describe('Classic', () => {
  test.each([
    ['a free face takes its slot', '3', {}, { lid: '..0...', dice: [19, 20], turn: 1 }],
    ['a taken face is dumped', '3 3', {}, { lid: '..0...', dice: [19, 19], dumped: 1 }],
    [
      'the last slot wins the six, and the turn passes',
      '1 2 3 4 5 6',
      {},
      { lid: '......', dice: [17, 23], sets: [0, 1], turn: 0 },
    ],
    [
      'dice keep their colours',
      '1 2 3 4 5 6',
      {},
      {
        supplies: [
          [17, 0],
          [3, 20],
        ],
      },
    ],
    ['the last seat with dice wins', '1', { startingDice: 1 }, { winners: [1], turn: null }],
    [
      'a seat that is out is skipped',
      '1 2 3 4 5 6 1',
      { seats: 4, startingDice: 2 },
      { dice: [0, 6, 0, 1], turn: 3 },
    ],
    [
      'a last die that completes a set keeps its owner in',
      '1 2 3 4 5 6',
      { seats: 4, startingDice: 2 },
      { dice: [0, 6, 1, 1], winners: null },
    ],
    ['the lid does not decide', '1 1 2', { startingDice: 2 }, { winners: [1] }],
    ['out of turn', '1:3', {}, { refused: 'not-your-turn' }],
    ['a seat that is not there', '4:3', {}, { refused: 'no-seat' }],
    ['after the end', '1 1:2', { startingDice: 1 }, { refused: 'over' }],
    ['a move of another game', 'v12', {}, { refused: 'wrong-game' }],
  ])('%s', (_, moves, options, expected) => {
    expect(play('classic', moves, options)).toMatchObject(expected);
  });

  test('a seat may throw a colour that it won, and one that it lacks means its own', () => {
    const { state } = play('classic', '1 2 3 4 5 6 1');
    const roll = (colour) =>
      RULES.classic.apply(state, { type: 'roll', seat: 1, face: 2, colour }).state.supplies[1];
    expect([roll(0), roll(5)]).toEqual([
      [2, 20],
      [3, 19],
    ]);
  });
});

describe('the roll-off', () => {
  test.each([
    ['the highest starts, at no cost', 'o264', { turn: 1, dice: [20, 20, 20] }],
    ['those tied for highest throw again', 'o515', { turn: null, rollOff: [0, 2] }],
    ['until one is ahead', 'o515 o1-2', { turn: 2 }],
    ['a face for a seat that dropped out', 'o515 o162', { refused: 'extra-face' }],
    ['no face for a seat that is in', 'o5-5', { refused: 'no-face' }],
    ['too few faces', 'o12', { refused: 'face-count' }],
    ['a throw before it', '0:3', { refused: 'roll-off-first' }],
    ['another after it', 'o123 o123', { refused: 'no-roll-off' }],
  ])('%s', (_, moves, expected) => {
    expect(play('classic', moves, { seats: 3, firstSeat: undefined })).toMatchObject(expected);
  });
});

describe('Tidy Trash', () => {
  test.each([
    ['only the next number fits', '2 1 3 2', {}, { lid: '11....', dumped: 2 }],
    [
      'with no set, most on the lid wins, even when out',
      '1 5 2',
      { startingDice: 2 },
      { dice: [0, 1], winners: [0] },
    ],
    ['a tie on the lid is shared', '1 2 6', { startingDice: 2 }, { winners: [0, 1] }],
    ['an empty lid is shared by all', '6', { startingDice: 1 }, { winners: [0, 1] }],
    [
      'after one set the usual ending holds',
      '1 2 3 4 5 6 1',
      { startingDice: 4 },
      { lid: '0.....', winners: [1] },
    ],
  ])('%s', (_, moves, options, expected) => {
    expect(play('tidy-trash', moves, options)).toMatchObject(expected);
  });
});

describe('Bin Battle', () => {
  test.each([
    [
      "the dumpster's lid first, then the can's, then dumped",
      '3 3 3',
      {},
      { lid: '..0... ..1...', dumped: 1 },
    ],
    [
      'a full lid waits for the other',
      '1 2 3 4 5 6 1',
      {},
      { lid: '012345 0.....', sets: [0, 0, 0, 0, 0, 0] },
    ],
    [
      'the twelfth slot takes all twelve',
      '1 2 3 4 5 6 1 2 3 4 5 6',
      {},
      { lid: '...... ......', dice: [18, 18, 18, 18, 18, 30] },
    ],
    ['with no set, both lids are counted', '1 1 1 1 1', { startingDice: 1 }, { winners: [0, 1] }],
  ])('%s', (_, moves, options, expected) => {
    expect(play('bin-battle', moves, { seats: 6, ...options })).toMatchObject(expected);
  });
});

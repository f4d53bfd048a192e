import { describe, expect, test } from 'vitest';
import { play } from './play';

const FOUR_PLACED = 'v12 dash0 dash1 v34 dash0 dash1';

describe('Dump & Dash', () => {
  test.each([
    ['thrown dice leave the supply', 'v25', {}, { dice: [19, 19], lid: '......', turn: null }],
    ['DASH places a die', 'v25 dash1', {}, { lid: '....1.' }],
    ['the slower DASH for a slot is dumped', 'v22 dash1 dash0', {}, { lid: '.1....', dumped: 1 }],
    ['DUMP, once the slot is taken', 'v22 dash1 dump0', {}, { dumped: 1, volley: null }],
    ['DUMP while the slot is free', 'v25 dump0', {}, { refused: 'slot-free' }],
    ['the sweep dumps what is held', 'v25 sweep', {}, { dumped: 2, dice: [19, 19] }],
    ['a sweep of nothing', 'sweep', {}, { refused: 'nothing-held' }],
    ['a volley while dice are held', 'v25 dash0 v11', {}, { refused: 'dice-held' }],
    ['a second press', 'v25 dash0 dash0', {}, { refused: 'no-die' }],
    [
      'a set ends the volley, and dumps the dice held',
      'v123 dash0 dash1 dash2 v451 dash0 dash1 sweep v666 dash2',
      { seats: 3 },
      { dice: [17, 17, 23], dumped: 3, volley: null },
    ],
    [
      'waiting costs the die and five more',
      `${FOUR_PLACED} v56 dash0 caught1`,
      {},
      { dice: [17, 12], dumped: 6 },
    ],
    [
      'or all that are left',
      `${FOUR_PLACED} v56 dash0 caught1`,
      { startingDice: 5 },
      { dice: [2, 0], winners: [0] },
    ],
    ['nobody is caught with more slots free than dice', 'v12 caught0', {}, { refused: 'not-watched' }],
    ['nor with one slot free', `${FOUR_PLACED} v51 dash0 dump1 v66 caught0`, {}, { refused: 'not-watched' }],
    ['nor with a die that does not fit', `${FOUR_PLACED} v51 caught1`, {}, { refused: 'slot-taken' }],
    ['the end waits for the volley', 'v12 dash0', { startingDice: 1 }, { winners: null }],
    ['when all run out, the lid decides', 'v11 dash1 dump0', { startingDice: 1 }, { winners: [1] }],
    ['and a tie is shared', 'v12 dash1 dash0', { startingDice: 1 }, { winners: [0, 1] }],
    [
      'among the seats of the last volley only',
      'v123 dash0 dash1 dash2 v411 dash0 sweep v511 caught0 sweep v-11 sweep',
      { seats: 3, startingDice: 4 },
      { lid: '0120..', winners: [1, 2] },
    ],
    [
      'a face for a seat that is out',
      'v123 dash0 dash1 dash2 v411 caught0 sweep v111',
      { seats: 3, startingDice: 4 },
      { refused: 'extra-face' },
    ],
  ])('%s', (_, moves, options, expected) => {
    expect(play('dump-and-dash', moves, options)).toMatchObject(expected);
  });
});

describe('the scramble', () => {
  const ONE_TAKEN = 'v12 dash0 dash1 v13';

  test.each([
    [
      'a spill costs a die, and the thrown one is still held',
      `${ONE_TAKEN} spill0`,
      {},
      { dice: [17, 18], dumped: 1, held: [{ face: 1 }, { face: 3 }] },
    ],
    ['a second spill in a volley', `${ONE_TAKEN} spill0 spill0`, {}, { refused: 'spilled-already' }],
    ['but the next volley may have one', `${ONE_TAKEN} spill0 sweep v13 spill0`, {}, { dice: [15, 17] }],
    ['a spill of a die that fits', `${ONE_TAKEN} spill1`, {}, { refused: 'spill-slot-free' }],
    ['or whose slot went after the throw', 'v33 dash0 spill1', {}, { refused: 'spill-slot-free' }],
    [
      'a spill from an empty supply',
      `${ONE_TAKEN} spill0`,
      { startingDice: 2 },
      { refused: 'nothing-to-spill' },
    ],
    [
      'a wrong DUMP loses the die, and spills another',
      `${ONE_TAKEN} wrong-dump1`,
      {},
      { dice: [18, 17], dumped: 2, held: [{ face: 1 }, null] },
    ],
    [
      'of a last die spills nothing',
      `${ONE_TAKEN} wrong-dump1`,
      { startingDice: 2 },
      { dice: [0, 0], dumped: 1 },
    ],
    ['a wrong DUMP of a die that is taken', `${ONE_TAKEN} wrong-dump0`, {}, { refused: 'dump-was-right' }],
    [
      'a wrong DUMP on a signal',
      `${ONE_TAKEN} wrong-dump1`,
      { style: 'signal' },
      { refused: 'scramble-only' },
    ],
    ['a spill with no die held', `${ONE_TAKEN} dump0 spill0`, {}, { refused: 'no-die' }],
    ["one seat's sweep leaves the other's die", 'v25 sweep1', {}, { dumped: 1, held: [{ face: 2 }, null] }],
    ['the last sweep ends the volley', 'v25 sweep1 sweep0', {}, { dumped: 2, volley: null }],
    ['a sweep of a seat that has played', 'v25 dash0 sweep0', {}, { refused: 'no-die' }],
    ['a spill on a signal', `${ONE_TAKEN} spill0`, { style: 'signal' }, { refused: 'scramble-only' }],
    ["one seat's sweep on a signal", 'v25 sweep1', { style: 'signal' }, { refused: 'scramble-only' }],
  ])('%s', (_, moves, options, expected) => {
    expect(play('dump-and-dash', moves, { style: 'scramble', ...options })).toMatchObject(expected);
  });
});

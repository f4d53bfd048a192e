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

describe('Waste War', () => {
  test.each([
    ['the highest is placed, and the rest dumped', 'v253', { lid: '....1.', dumped: 2, volley: null }],
    ['the highest that fits, that is', 'v611 v624', { lid: '...2.0', dumped: 4 }],
    ['with none that fits, all are dumped', 'v611 v666', { dumped: 5, volley: null }],
    ['a tie is held for a race', 'v525', { lid: '......', dumped: 1 }],
    ['the first DASH wins it', 'v525 dash2', { lid: '....2.', dumped: 2, volley: null }],
    ['a race that nobody enters is swept', 'v525 sweep', { lid: '......', dumped: 3 }],
    ['a seat outside the race', 'v525 dash1', { refused: 'no-die' }],
    ['there is no DUMP', 'v525 dump0', { refused: 'wrong-game' }],
    ['the last slot takes the six', 'v611 v511 v411 v311 v211 v616', { dice: [14, 20, 14], sets: [0, 1, 0] }],
  ])('%s', (_, moves, expected) => {
    expect(play('waste-war', moves, { seats: 3 })).toMatchObject(expected);
  });
});

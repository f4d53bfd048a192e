import { describe, expect, test } from 'vitest';
import { PACK } from '../../src/games/dino-dump/rules/cards';
import { shuffledDeal } from '../../src/games/dino-dump/rules/opening';
import { rangeOf } from '../../src/games/dino-dump/rules/plays';
import { dinoRules } from '../../src/games/dino-dump/rules/rules';
import { describeRange } from '../../src/games/dino-dump/text';
import { seededRandom } from '../../src/physics/random';
import { DEFAULT_OPTIONS } from './games';
import { applied, cards, flip, pickUp, play, position, refusal } from './position';

const OTHER = 'y1 y2';

describe('the deal', () => {
  const deal = shuffledDeal(3, seededRandom(1));
  const start = dinoRules.start(3, { ...DEFAULT_OPTIONS, firstSeat: 2 });

  test('the pack has two of each number card and four of each power', () => {
    const copies = (card) => PACK.filter((each) => each === card).length;
    expect([PACK.length, copies('green-5'), copies('burn-deck')]).toEqual([84, 2, 4]);
  });

  test('gives three cards in each place, and the first seat leads', () => {
    const { seats, deck, turn } = applied(start, deal);
    expect(seats.map(({ hand, up, down }) => [hand.length, up.length, down.length])).toEqual(
      Array(3).fill([3, 3, 3]),
    );
    expect([deck.length, turn]).toEqual([57, 2]);
  });

  test.each([
    ['a card short', { deck: deal.deck.slice(1) }],
    ['a card over', { deck: [...deal.deck, 'red-1'] }],
    ['a seat short', { up: deal.up.slice(1), deck: [...deal.deck, ...deal.up[0]] }],
    [
      'a hand of two',
      { hands: deal.hands.with(0, deal.hands[0].slice(1)), deck: [...deal.deck, deal.hands[0][0]] },
    ],
  ])('is refused with %s', (_, change) =>
    expect(refusal(start, { ...deal, ...change })).toMatch(/^bad-deal/),
  );

  test('comes first, and once', () => {
    expect(refusal(start, pickUp(2))).toBe('not-dealt');
    expect(refusal(applied(start, deal), deal)).toBe('dealt');
  });
});

test.each([
  ['', 'any card', 'r1 r8', ''],
  ['r5', '5 or higher', 'g5 g8', 'g4'],
  ['r8', 'an 8', 'g8', 'g7'],
  ['r8 back', 'any card', 'g1 g8', ''],
  ['r7 under', '4 or under', 'g1 g4', 'g5'],
  ['r6 ghost switch', '6 or higher', 'g6', 'g5'],
  ['under ghost', '4 or under', 'g4', 'g5'],
  ['under r3', '3 or higher', 'g8', 'g2'],
  ['ghost switch', 'any card', 'g1', ''],
])('a pile of "%s" asks for %s, and takes any power card', (pile, range, legal, illegal) => {
  const tryCard = (card) => refusal(position([`${card} b1`, OTHER], { pile }), play(card));
  expect(describeRange(rangeOf(cards(pile)))).toBe(range);
  for (const card of `${legal} back ghost under switch burn`.split(' '))
    expect(tryCard(card)).toBeUndefined();
  if (illegal) expect(tryCard(illegal)).toMatch(/^too-(low|high)$/);
});

describe('one play', () => {
  const state = position(['r3 g3 r5 r5 g5 r6 r7 g8 back back / b5', OTHER], { pile: 'y5' });
  const withRuns = { ...state, options: { ...DEFAULT_OPTIONS, runs: true } };

  test.each([
    ['r5 r5', undefined],
    ['r3 g3', 'too-low'],
    ['r5 r6', 'mixed'],
    ['r5 r6 r7', 'mixed'],
    ['back back', 'power-alone'],
    ['back r5', 'power-alone'],
    ['g5 g5', 'not-held'],
    ['b5', 'not-held'],
    ['r5 b5', 'not-held'],
    ['', 'no-cards'],
  ])('of "%s" on a 5 gives %s', (text, code) => expect(refusal(state, play(text))).toBe(code));

  test('is made in turn', () => expect(refusal(state, play('y1', 1))).toBe('not-your-turn'));

  test('a run is laid lowest first, however it is listed', () => {
    expect(applied(withRuns, play('r7 r5 r6')).pile).toEqual(cards('y5 r5 r6 r7'));
  });

  test.each(['r5 r6', 'r6 r7 g8', 'r3 r5 r6', 'r5 r5 r6 r7'])('"%s" is no run', (text) => {
    expect(refusal(withRuns, play(text))).toBe('mixed');
  });

  test("only a run's lowest card must be legal", () => {
    const on = (pile) =>
      refusal(position(['r4 r5 r6', OTHER], { pile, options: { runs: true } }), play('r4 r5 r6'));
    expect([on('under'), on('g4'), on('g5')]).toEqual([undefined, undefined, 'too-low']);
  });
});

describe('burning', () => {
  test('Burn Deck removes the pile with itself, and its player goes again', () => {
    const state = applied(position(['burn r1', OTHER], { pile: 'r8' }), play('burn'));
    expect(state).toMatchObject({ pile: [], burned: cards('r8 burn'), turn: 0 });
  });

  test.each([
    ['r2 r5 g5', 'b5 y5', true],
    ['', 'r5 g5 b5 y5', true],
    ['r5 g5 b5', 'y5 y5', true],
    ['r5 g5', 'b5', false],
    ['r5 g5 ghost', 'b5 y5', false],
    ['ghost ghost ghost', 'ghost', false],
  ])('on "%s", "%s" burns: %s', (pile, laid, burns) => {
    const state = applied(position([`${laid} r1`, OTHER], { pile }), play(laid));
    expect([state.pile.length === 0, state.turn]).toEqual([burns, burns ? 0 : 1]);
  });

  test('a run that starts on three of its number does not burn', () => {
    const state = position(['r5 r6 r7 r1', OTHER], { pile: 'g5 b5 y5', options: { runs: true } });
    expect(applied(state, play('r5 r6 r7')).pile).toHaveLength(6);
  });
});

describe('Switch Direction', () => {
  test('reverses the order', () => {
    const state = applied(position(['switch r1', OTHER, OTHER, OTHER]), play('switch'));
    expect([state.turn, applied(state, play('y1', 3)).turn]).toEqual([3, 2]);
  });

  test('gives another go when two play, or two are left', () => {
    expect(applied(position(['switch r1', OTHER]), play('switch')).turn).toBe(0);
    expect(applied(position(['switch r1', '', OTHER], { out: [1] }), play('switch')).turn).toBe(0);
  });

  test('as a last card, passes the turn the new way', () => {
    expect(applied(position(['switch', OTHER, OTHER]), play('switch'))).toMatchObject({ turn: 2, out: [0] });
  });
});

test('a seat draws up to three from the top, while the deck lasts', () => {
  const hand = (held, laid, deck) => applied(position([held, OTHER], { deck }), play(laid)).seats[0].hand;
  expect(hand('r1 g1 r2', 'r1 g1', 'b6 b7 b8')).toEqual(cards('r2 b6 b7'));
  expect(hand('r1 g1 r2', 'r1 g1', 'b6')).toEqual(cards('r2 b6'));
  expect(hand('r1 r2 r3 r4', 'r1', 'b6')).toEqual(cards('r2 r3 r4'));
});

describe('picking up', () => {
  test('takes the whole pile, and the next seat leads', () => {
    const state = applied(position(['r1 / r8', OTHER], { pile: 'g2 g7' }), pickUp());
    expect(state).toMatchObject({ pile: [], turn: 1 });
    expect(state.seats[0].hand).toEqual(cards('r1 g2 g7'));
  });

  test('leaves the face-up cards on the table', () => {
    const [seat] = applied(position(['/ r1 r2', OTHER], { pile: 'g7' }), pickUp()).seats;
    expect(seat).toMatchObject({ hand: cards('g7'), up: cards('r1 r2') });
  });

  test.each([
    ['r1 r8', 'must-play'],
    ['r1 ghost', 'must-play'],
    ['/ r8', 'must-play'],
    ['/ / r1', 'must-flip'],
  ])('by "%s" is refused, except under the house rule', (seat, code) => {
    const free = { freePickUp: true };
    expect(refusal(position([seat, OTHER], { pile: 'g7' }), pickUp())).toBe(code);
    expect(refusal(position([seat, OTHER], { pile: 'g7', options: free }), pickUp())).toBeUndefined();
    expect(refusal(position([seat, OTHER], { options: free }), pickUp())).toBe('no-pile');
  });
});

describe('the cards on the table', () => {
  const blind = position(['/ / r2 r8 burn', OTHER], { pile: 'g7' });

  test('face-up cards are played when the hand is gone, several at once too', () => {
    expect(applied(position(['/ r5 r6 g5', OTHER]), play('r5 g5')).seats[0].up).toEqual([
      null,
      'red-6',
      null,
    ]);
  });

  test('face-down cards come last, and are never named', () => {
    expect(refusal(position(['/ r5 / r6', OTHER]), flip(0))).toBe('flip-last');
    expect(refusal(blind, play('r8'))).toBe('must-flip');
  });

  test('a flip that fits counts as played', () => {
    expect(applied(blind, flip(1))).toMatchObject({ pile: cards('g7 r8'), turn: 1 });
    expect(applied(blind, flip(2))).toMatchObject({ pile: [], turn: 0 });
  });

  test('a flip that fails goes into the hand with the pile, and ends the turn', () => {
    const state = applied(blind, flip(0));
    expect([state.seats[0].hand, state.pile, state.turn]).toEqual([cards('r2 g7'), [], 1]);
  });

  test('a failed flip does not burn, even as a fourth of its number', () => {
    expect(
      applied(position(['/ / r5', OTHER], { pile: 'g5 b5 y5 under' }), flip(0)).seats[0].hand,
    ).toHaveLength(5);
  });

  test('positions stay as dealt', () =>
    expect(refusal(applied(blind, flip(2)), flip(2))).toBe('already-flipped'));
});

describe('the end', () => {
  test('a seat that goes out on a burn passes the turn on, and is skipped', () => {
    const state = applied(position(['burn', OTHER, OTHER]), play('burn'));
    expect([state.out, state.turn, dinoRules.outcome(state)]).toEqual([[0], 1, null]);
    expect(applied(state, play('y1', 1), play('y1', 2)).turn).toBe(1);
  });

  test('the first out wins, the last with cards loses, and no move follows', () => {
    const state = applied(
      position(['r1', 'r2', OTHER], { turn: 1 }),
      play('r2', 1),
      play('y2', 2),
      pickUp(0),
    );
    const end = applied(position(['r1', '', OTHER], { out: [1] }), play('r1'));
    expect(state.out).toEqual([1]);
    expect([end.out, end.turn, dinoRules.outcome(end)]).toEqual([
      [1, 0],
      null,
      { winners: [1], loser: 2, places: [2, 1, 3] },
    ]);
    expect(refusal(end, play('y1', 2))).toBe('over');
  });

  test('the hundredth quiet move ranks seats by cards held anywhere, a tie to the lower seat', () => {
    const seats = ['r1 r2 r3', 'g1 / g2 / g3', 'b1', 'y1 / / y2'];
    expect(applied(position(seats, { quiet: 98 }), play('r1')).loser).toBeNull();
    expect(applied(position(seats, { quiet: 99 }), play('r1'))).toMatchObject({ out: [2, 0, 3], loser: 1 });
  });

  test.each([
    ['a draw', 'r1 r2', play('r1'), 'b1'],
    ['a burn', 'burn r2', play('burn'), ''],
    ['a face-up card', '/ r1 r2', play('r1'), ''],
    ['a flip', '/ / r1 r2', flip(0), ''],
    ['a seat going out', 'r1', play('r1'), ''],
  ])('%s starts the count again', (_, seat, move, deck) => {
    expect(applied(position([seat, OTHER, OTHER], { quiet: 99, deck }), move)).toMatchObject({
      quiet: 0,
      loser: null,
    });
  });
});

describe('swapping', () => {
  const seats = ['r1 r2 burn / g3 g4 g5', 'y1 y2 y3 / b1 b2 b3'];
  const open = position(seats, { options: { swapping: true }, swapping: [0, 1] });
  const swap = { type: 'swap', seat: 0, hand: 'burn-deck', up: 'green-4' };
  const ready = (seat) => ({ type: 'ready', seat });

  test('is off without its house rule', () => expect(refusal(position(seats), swap)).toBe('no-swapping'));

  test('changes one card for one', () => {
    expect(applied(open, swap).seats[0]).toMatchObject({ hand: cards('r1 r2 g4'), up: cards('g3 burn g5') });
    expect(refusal(open, { ...swap, up: 'blue-1' })).toBe('not-held');
  });

  test('ends for a seat that is ready, and play starts when all are', () => {
    expect(refusal(applied(open, ready(0)), swap)).toBe('swapped');
    expect(refusal(applied(open, ready(0)), play('r1'))).toBe('swapping');
    expect(applied(open, ready(1), ready(0), play('r1')).turn).toBe(1);
  });
});

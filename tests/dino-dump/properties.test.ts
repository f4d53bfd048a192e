import fc from 'fast-check';
import { expect, test } from 'vitest';
import { kindOf } from '../../src/games/dino-dump/bots/card-kinds';
import { Playout } from '../../src/games/dino-dump/bots/playout';
import { unseenCards } from '../../src/games/dino-dump/bots/search';
import { dinoDumpLogic } from '../../src/games/dino-dump/logic';
import { PACK, present, shuffle, sorted, without } from '../../src/games/dino-dump/rules/cards';
import { shuffledDeal } from '../../src/games/dino-dump/rules/opening';
import { cardsLeft, movesFor, seatsToMove } from '../../src/games/dino-dump/rules/plays';
import { dinoRules } from '../../src/games/dino-dump/rules/rules';
import { updateFor } from '../../src/match/host-events';
import { seededRandom } from '../../src/physics/random';
import { DEFAULT_OPTIONS } from './games';
import { applied, position } from './position';

const games = fc.record({
  seed: fc.nat(),
  seats: fc.integer({ min: 2, max: 6 }),
  options: fc.record({ runs: fc.boolean(), swapping: fc.boolean(), freePickUp: fc.boolean() }),
});

/** Calls `check` with each move of some random games, and the states on either side of it. */
function inRandomGames(numRuns, check) {
  const property = fc.property(games, ({ seed, seats, options }) => {
    const random = seededRandom(seed);
    let state = applied(
      dinoRules.start(seats, { ...DEFAULT_OPTIONS, ...options }),
      shuffledDeal(seats, random),
    );
    while (state.loser === null) {
      const [seat] = seatsToMove(state);
      const moves = movesFor(dinoRules.view(state, [seat]), seat);
      const move = moves[Math.floor(random() * moves.length)];
      const result = dinoRules.apply(state, move);
      check({ before: state, move, moves, random, ...result });
      state = result.state;
    }
  });
  fc.assert(property, { seed: 5, numRuns, endOnFailure: true });
}

function hiddenFrom(state, viewer) {
  const secret = ({ hand, seen }, seat) => (viewer.includes(seat) ? [] : without(hand, seen));
  return [
    ...state.deck,
    ...state.seats.flatMap((holding, seat) => [...present(holding.down), ...secret(holding, seat)]),
  ];
}

/** The same position, with every card that the viewer can't know dealt afresh. */
function reshuffled(state, viewer, random) {
  const hidden = shuffle(hiddenFrom(state, viewer), random);
  const seats = state.seats.map(({ hand, seen, up, down }, seat) => ({
    hand: viewer.includes(seat) ? hand : sorted([...seen, ...hidden.splice(0, hand.length - seen.length)]),
    seen,
    up,
    down: down.map((card) => card && hidden.pop()),
  }));
  return { ...state, seats, deck: hidden };
}

test('every card is in exactly one place', () => {
  inRandomGames(30, ({ state: { seats, deck, pile, burned } }) => {
    const held = seats.flatMap(({ hand, up, down }) => present([...hand, ...up, ...down]));
    expect(sorted([...held, ...deck, ...pile, ...burned]).join()).toBe(PACK.join());
  });
});

test('the seat to move always has a move, all that are listed are legal, and none changes the old state', () => {
  inRandomGames(20, ({ before, moves }) => {
    const kept = JSON.stringify(before);
    expect(moves.length).toBeGreaterThan(0);
    expect(moves.filter((move) => !dinoRules.apply(before, move).ok)).toEqual([]);
    expect(JSON.stringify(before)).toBe(kept);
  });
});

test("a view, and another seat's move, look the same whatever the hidden cards are", () => {
  inRandomGames(12, ({ before, move, state, events, random }) => {
    const watcher = (move.seat + 1) % state.seats.length;
    for (const viewer of [[], [watcher]]) {
      const sent = (moved) =>
        JSON.stringify(updateFor({ logic: dinoDumpLogic }, { type: 'move', move, ...moved }, viewer));
      expect(sent({ state: reshuffled(state, viewer, random), events })).toBe(sent({ state, events }));
      if (move.type !== 'play') continue;
      const drawsOthers = { ...before, deck: before.deck.toReversed() };
      expect(sent(dinoRules.apply(drawsOthers, move))).toBe(sent({ state, events }));
    }
  });
});

test('counting cards finds exactly those that are hidden', () => {
  inRandomGames(10, ({ state, move: { seat } }) => {
    expect(unseenCards(dinoRules.view(state, [seat])).join()).toBe(sorted(hiddenFrom(state, [seat])).join());
  });
});

test("the hard bot's quick rules agree with the real ones", () => {
  inRandomGames(20, ({ before, move, state }) => {
    if ((move.type !== 'play' && move.type !== 'pick-up') || state.loser !== null) return;
    const everyone = before.seats.map((_, seat) => seat);
    const [view, next] = [before, state].map((each) => dinoRules.view(each, everyone));
    const game = new Playout(view);
    game.restart(new Playout(view), before.deck.toReversed().map(kindOf));
    game.play((move.cards ?? []).map(kindOf));
    const real = new Playout(next);
    const essence = ({ turn, seatsIn, hands, allowed, quiet }) =>
      JSON.stringify({ turn, seatsIn, hands, allowed, quiet });
    expect(essence(game)).toBe(essence(real));
    expect(everyone.map((seat) => game.held(seat))).toEqual(next.seats.map(cardsLeft));
  });
});

test('a seat is shown its own hand, and nobody the face-down cards', () => {
  const { seats } = dinoRules.view(position(['r1 / r2 / r3', 'g1 / g2 / g3']), [0]);
  expect(seats).toEqual([
    { hand: ['red-1'], handSize: 1, seen: [], up: ['red-2'], down: [true] },
    { hand: null, handSize: 1, seen: [], up: ['green-2'], down: [true] },
  ]);
});

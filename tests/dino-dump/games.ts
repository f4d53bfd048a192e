import { shuffledDeal } from '../../src/games/dino-dump/rules/opening';
import { movesFor, seatsToMove } from '../../src/games/dino-dump/rules/plays';
import { dinoRules } from '../../src/games/dino-dump/rules/rules';
import { COLOUR_IDS } from '../../src/match/colours';
import { newRecord } from '../../src/match/record';
import { seededRandom } from '../../src/physics/random';

export const DEFAULT_OPTIONS = { firstSeat: 0, runs: false, swapping: false, freePickUp: false };

/** A new record in which each seat is a bot of that level, or with null a person. */
export function recordFor(bots, options = {}) {
  const seats = bots.map((bot, seat) => ({
    name: `Seat ${seat}`,
    colour: COLOUR_IDS[seat],
    bot: bot ?? undefined,
  }));
  return newRecord({ game: 'dino-dump', seats, options });
}

/** The first seeded game that reaches a wanted position, cut off there. Each seat makes its first legal move. */
export function gameUntil(bots, wanted, { options = {}, choose = (moves) => moves[0] } = {}) {
  for (let seed = 0; seed < 2000; seed++) {
    const record = recordFor(bots, { ...DEFAULT_OPTIONS, ...options });
    let state = dinoRules.start(bots.length, record.options);
    let move = shuffledDeal(bots.length, seededRandom(seed));
    while (move) {
      state = dinoRules.apply(state, move).state;
      record.moves.push(move);
      if (wanted(state)) return { record, state };
      const [seat] = seatsToMove(state);
      move = seat !== undefined && choose(movesFor(dinoRules.view(state, [seat]), seat), state);
    }
  }
  throw new Error('No game reached the position.');
}

/** Seat 0 keeps picking up, until it is to move with forty cards or more on a pile that turns some away. */
export function gameWithHugeHand(bots) {
  const huge = ({ turn, seats, pile }) => turn === 0 && seats[0].hand.length >= 40 && /-5$/.test(pile.at(-1));
  const choose = (moves, { turn, seats }) =>
    turn === 0 && seats[0].hand.length < 40 ? moves.at(-1) : moves[0];
  return gameUntil(bots, huge, { options: { freePickUp: true }, choose });
}

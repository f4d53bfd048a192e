/** The three bots. Each is given its own seat's view, and nothing else. */

import type { Seat } from '../../../match/rules';
import { type Card, present } from '../rules/cards';
import { movesFor } from '../rules/plays';
import type { DinoView, SeatMove } from '../rules/types';
import { KINDS, kindOf } from './card-kinds';
import { search } from './search';

/** After this many moves toward a stalemate, bots stop searching and sometimes play at random, to break a loop. */
const LOOP_SUSPECTED_AFTER = 24;

/** Least valuable kind first, with as many cards as possible. Picking up comes last. */
function byPreference(moves: SeatMove[]): SeatMove[] {
  const cost = (move: SeatMove): number => {
    if (move.type === 'play') return kindOf(move.cards[0]) - move.cards.length / KINDS;
    return move.type === 'pick-up' ? KINDS : 0;
  };
  return moves.toSorted((a, b) => cost(a) - cost(b));
}

/** Puts the best cards face up, as those are played after the deck has run out. */
function bestSwap(view: DinoView, seat: Seat): SeatMove {
  const byWorth = (cards: Card[]): Card[] => cards.toSorted((a, b) => kindOf(a) - kindOf(b));
  const hand = byWorth(view.seats[seat].hand ?? []).at(-1);
  const [up] = byWorth(present(view.seats[seat].up));
  return hand && kindOf(hand) > kindOf(up) ? { type: 'swap', seat, hand, up } : { type: 'ready', seat };
}

/** Yields between slices of work, so that a long search doesn't block the page, and returns the move. */
export function* chooseMove(
  level: string,
  view: DinoView,
  seat: Seat,
  random: () => number,
): Generator<void, SeatMove> {
  if (view.swapping.length > 0) return level === 'easy' ? { type: 'ready', seat } : bestSwap(view, seat);
  const moves = byPreference(movesFor(view, seat));
  const anyOf = (some: SeatMove[]): SeatMove => some[Math.floor(random() * some.length)];
  if (level === 'easy' || moves.length === 1) return anyOf(moves);
  const willing = moves.filter((move) => move.type !== 'pick-up');
  if (moves[0].type === 'flip') return anyOf(willing);
  if (view.quiet > LOOP_SUSPECTED_AFTER)
    return random() < view.quiet / (8 * LOOP_SUSPECTED_AFTER) ? anyOf(willing) : moves[0];
  return level === 'hard' ? yield* search(view, moves, random) : moves[0];
}

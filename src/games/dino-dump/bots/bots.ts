/** The three bots. Each is given its own seat's view, and nothing else. */

import type { Seat } from '../../../match/rules';
import { type Card, present } from '../rules/cards';
import { movesFor } from '../rules/plays';
import type { DinoView, SeatMove } from '../rules/types';
import { KINDS, kindOf } from './habits';
import { search } from './search';

/** After so many moves that get nowhere, play may be going round in a circle. Bots then shed, and vary. */
const PATIENCE = 24;

/** Habit's order: the cheapest kind first, as many cards as go with it, and the pile last. */
function byHabit(moves: SeatMove[]): SeatMove[] {
  const cost = (move: SeatMove): number => {
    if (move.type === 'play') return kindOf(move.cards[0]) - move.cards.length / KINDS;
    return move.type === 'pick-up' ? KINDS : 0;
  };
  return moves.toSorted((a, b) => cost(a) - cost(b));
}

/** The best cards go face up, where they are played with no deck to fall back on. */
function swapByHabit(view: DinoView, seat: Seat): SeatMove {
  const byWorth = (cards: Card[]): Card[] => cards.toSorted((a, b) => kindOf(a) - kindOf(b));
  const hand = byWorth(view.seats[seat].hand ?? []).at(-1);
  const [up] = byWorth(present(view.seats[seat].up));
  return hand && kindOf(hand) > kindOf(up) ? { type: 'swap', seat, hand, up } : { type: 'ready', seat };
}

/** A bot's thought. It yields between slices of work, and returns its move. */
export function* think(
  level: string,
  view: DinoView,
  seat: Seat,
  random: () => number,
): Generator<void, SeatMove> {
  if (view.swapping.length > 0) return level === 'easy' ? { type: 'ready', seat } : swapByHabit(view, seat);
  const moves = byHabit(movesFor(view, seat));
  const anyOf = (some: SeatMove[]): SeatMove => some[Math.floor(random() * some.length)];
  if (level === 'easy' || moves.length === 1) return anyOf(moves);
  const willing = moves.filter((move) => move.type !== 'pick-up');
  if (moves[0].type === 'flip') return anyOf(willing);
  if (view.quiet > PATIENCE) return random() < view.quiet / (8 * PATIENCE) ? anyOf(willing) : moves[0];
  return level === 'hard' ? yield* search(view, moves, random) : moves[0];
}

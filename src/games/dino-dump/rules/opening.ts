/** The deal, and the swaps that a house rule allows after it. */
import { allSeats, type Refusal, refuse, who } from '../../../match/rules';
import { type Card, nameOf, PACK, shuffle, sorted, without } from './cards';
import { type Deal, type DinoEvent, type DinoState, ROW, type SeatMove } from './types';

export function shuffledDeal(seats: number, random: () => number): Deal {
  const deck = shuffle([...PACK], random);
  const rows = (): Card[][] => allSeats(seats).map(() => deck.splice(0, ROW));
  return { type: 'deal', down: rows(), up: rows(), hands: rows(), deck };
}

export function deal(draft: DinoState, { down, up, hands, deck }: Deal): DinoEvent[] | Refusal {
  const seats = allSeats(draft.seats.length);
  for (const [field, rows] of Object.entries({ down, up, hands })) {
    if (rows.length !== seats.length || rows.some((row) => row.length !== ROW)) {
      return refuse('bad-deal', `"${field}" must give ${ROW} cards to each of the ${seats.length} seats.`);
    }
  }
  const dealt = [down, up, hands, deck].flat(2);
  const [missing] = without(PACK, dealt);
  const [extra] = without(dealt, PACK);
  if (missing || extra) {
    const fault = missing ? `a ${missing} is missing` : `there is a ${extra} too many`;
    return refuse('bad-deal', `The deal must be exactly the pack, but ${fault}.`);
  }
  draft.seats = seats.map((seat) => ({
    hand: sorted(hands[seat]),
    seen: [],
    up: up[seat],
    down: down[seat],
  }));
  draft.deck = deck;
  draft.turn = draft.options.firstSeat;
  draft.swapping = draft.options.swapping ? seats : [];
  return [{ type: 'deal' }];
}

export function prepare(
  draft: DinoState,
  move: SeatMove & { type: 'swap' | 'ready' },
): DinoEvent[] | Refusal {
  const { seat } = move;
  if (!draft.options.swapping) return refuse('no-swapping', 'The house rule for swapping is off.');
  if (!draft.swapping.includes(seat)) return refuse('swapped', `${who(seat)} has finished swapping.`);
  if (move.type === 'ready') {
    draft.swapping = draft.swapping.filter((other) => other !== seat);
    return [{ type: 'ready', seat }];
  }
  const { hand, up } = move;
  const own = draft.seats[seat];
  if (!own.hand.includes(hand)) return refuse('not-held', `${who(seat)} has no ${nameOf(hand)} in hand.`);
  if (!own.up.includes(up)) return refuse('not-held', `${who(seat)} has no ${nameOf(up)} face up.`);
  own.up = own.up.with(own.up.indexOf(up), hand);
  own.hand = sorted([...without(own.hand, [hand]), up]);
  own.seen = [...without(own.seen, [hand]), up];
  return [{ type: 'swap', seat, hand, up }];
}

/** The deal, and the swaps that a house rule allows after it. */
import { allSeats, refuse } from '../../../match/rules';
import { type Card, PACK, shuffle, sorted, without } from './cards';
import { type Deal, type DinoEvent, type DinoState, ROW, type RuleRefusal, type SeatMove } from './types';

export function shuffledDeal(seats: number, random: () => number): Deal {
  const deck = shuffle([...PACK], random);
  const rows = (): Card[][] => allSeats(seats).map(() => deck.splice(0, ROW));
  return { type: 'deal', down: rows(), up: rows(), hands: rows(), deck };
}

export function deal(draft: DinoState, { down, up, hands, deck }: Deal): DinoEvent[] | RuleRefusal {
  const seats = allSeats(draft.seats.length);
  for (const [field, rows] of Object.entries({ down, up, hands })) {
    if (rows.length !== seats.length || rows.some((row) => row.length !== ROW)) {
      return refuse({ code: 'bad-deal-rows', field, seats: seats.length });
    }
  }
  const dealt = [down, up, hands, deck].flat(2);
  const [missing] = without(PACK, dealt);
  const [extra] = without(dealt, PACK);
  if (missing) return refuse({ code: 'bad-deal-missing', card: missing });
  if (extra) return refuse({ code: 'bad-deal-extra', card: extra });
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

export function swapOrReady(
  draft: DinoState,
  move: SeatMove & { type: 'swap' | 'ready' },
): DinoEvent[] | RuleRefusal {
  const { seat } = move;
  if (!draft.options.swapping) return refuse({ code: 'no-swapping' });
  if (!draft.swapping.includes(seat)) return refuse({ code: 'swapped', seat });
  if (move.type === 'ready') {
    draft.swapping = draft.swapping.filter((other) => other !== seat);
    return [{ type: 'ready', seat }];
  }
  const { hand, up } = move;
  const own = draft.seats[seat];
  if (!own.hand.includes(hand))
    return refuse({ code: 'not-held', seat, card: hand, place: 'hand', action: 'swap' });
  if (!own.up.includes(up)) return refuse({ code: 'not-held', seat, card: up, place: 'up', action: 'swap' });
  own.up = own.up.with(own.up.indexOf(up), hand);
  own.hand = sorted([...without(own.hand, [hand]), up]);
  own.seen = [...without(own.seen, [hand]), up];
  return [{ type: 'swap', seat, hand, up }];
}

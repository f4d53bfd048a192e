/** One turn. The draft is a shallow copy of the state, so its arrays are replaced and never changed. */
import { allSeats, refuse, type Seat } from '../../../match/rules';
import { type Card, isPower, present, sorted, without } from './cards';
import { BURNING_COUNT, checkPlay, fits, isRun, rangeOf, sourceOf, streakOf } from './plays';
import {
  type DinoEvent,
  type DinoState,
  ROW,
  type RuleRefusal,
  type SeatCards,
  type SeatMove,
  type Source,
  STALEMATE_MOVES,
} from './types';

type TurnMove = Exclude<SeatMove, { type: 'swap' | 'ready' }>;

function source({ hand, up }: SeatCards): Source {
  return sourceOf({ handSize: hand.length, up });
}

function held({ hand, up, down }: SeatCards): number {
  return hand.length + present(up).length + present(down).length;
}

function stillIn(draft: DinoState): Seat[] {
  return allSeats(draft.seats.length).filter((seat) => !draft.out.includes(seat));
}

function passTurn(draft: DinoState, from: Seat): void {
  const count = draft.seats.length;
  let next = from;
  do next = (next + draft.direction + count) % count;
  while (draft.out.includes(next));
  draft.turn = next;
}

function takePile(draft: DinoState, seat: Seat): DinoEvent {
  const own = draft.seats[seat];
  const cards = draft.pile;
  own.hand = sorted([...own.hand, ...cards]);
  own.seen = [...own.seen, ...cards];
  draft.pile = [];
  passTurn(draft, seat);
  return { type: 'pick-up', seat, cards };
}

/** Puts legal cards on the pile, and then reverses, burns, draws and passes the turn as needed. */
function lay(draft: DinoState, seat: Seat, cards: Card[]): DinoEvent[] {
  const own = draft.seats[seat];
  const events: DinoEvent[] = [];
  let again = false;
  draft.pile = [...draft.pile, ...cards];
  if (cards[0] === 'switch-direction') {
    draft.direction = draft.direction === 1 ? -1 : 1;
    events.push({ type: 'reverse', direction: draft.direction });
    again = stillIn(draft).length === 2;
  }
  if (cards[0] === 'burn-deck' || streakOf(draft.pile) >= BURNING_COUNT) {
    events.push({ type: 'burn', seat, count: draft.pile.length, fourOfAKind: !isPower(cards[0]) });
    draft.burned = [...draft.burned, ...draft.pile];
    draft.pile = [];
    draft.quiet = 0;
    again = true;
  }
  const drawn = draft.deck.slice(0, Math.max(0, ROW - own.hand.length));
  if (drawn.length > 0) {
    events.push({ type: 'draw', seat, cards: drawn });
    own.hand = sorted([...own.hand, ...drawn]);
    draft.deck = draft.deck.slice(drawn.length);
    draft.quiet = 0;
  }
  if (held(own) === 0) {
    draft.out = [...draft.out, seat];
    events.push({ type: 'out', seat, place: draft.out.length });
    draft.quiet = 0;
    again = false;
  }
  if (again) events.push({ type: 'again', seat });
  else passTurn(draft, seat);
  return events;
}

function play(draft: DinoState, seat: Seat, listed: Card[]): DinoEvent[] | RuleRefusal {
  const own = draft.seats[seat];
  const from = source(own);
  if (from === 'down') return refuse({ code: 'must-flip', seat });
  const [missing] = without(listed, from === 'hand' ? own.hand : present(own.up));
  if (missing) return refuse({ code: 'not-held', seat, card: missing, place: from, action: 'play' });
  const refusal = checkPlay(listed, draft.pile, draft.options.runs);
  if (refusal) return refusal;
  const cards = isRun(listed) ? sorted(listed) : listed;
  if (from === 'hand') {
    own.hand = without(own.hand, cards);
    own.seen = without(own.seen, cards);
  } else {
    for (const card of cards) own.up = own.up.with(own.up.indexOf(card), null);
    draft.quiet = 0;
  }
  return [{ type: 'play', seat, from, cards }, ...lay(draft, seat, cards)];
}

function flip(draft: DinoState, seat: Seat, position: number): DinoEvent[] | RuleRefusal {
  const own = draft.seats[seat];
  if (source(own) !== 'down') {
    return refuse({ code: 'flip-last', seat });
  }
  const card = own.down[position];
  if (!card) return refuse({ code: 'already-flipped', seat, position });
  own.down = own.down.with(position, null);
  draft.quiet = 0;
  const flipped = { type: 'flip', seat, position, card, fits: fits(card, rangeOf(draft.pile)) } as const;
  if (flipped.fits) return [flipped, ...lay(draft, seat, [card])];
  draft.pile = [...draft.pile, card];
  return [flipped, takePile(draft, seat)];
}

function pickUp(draft: DinoState, seat: Seat): DinoEvent[] | RuleRefusal {
  const own = draft.seats[seat];
  if (!draft.options.freePickUp) {
    const from = source(own);
    if (from === 'down') return refuse({ code: 'must-flip', seat });
    const range = rangeOf(draft.pile);
    if ((from === 'hand' ? own.hand : present(own.up)).some((card) => fits(card, range))) {
      return refuse({ code: 'must-play', seat });
    }
  }
  if (draft.pile.length === 0) return refuse({ code: 'no-pile' });
  return [takePile(draft, seat)];
}

function endIfOver(draft: DinoState): DinoEvent[] {
  const left = stillIn(draft);
  if (left.length > 1 && draft.quiet < STALEMATE_MOVES) return [];
  const ranked = left.toSorted((a, b) => held(draft.seats[a]) - held(draft.seats[b]));
  const loser = ranked[ranked.length - 1];
  draft.out = [...draft.out, ...ranked.slice(0, -1)];
  draft.loser = loser;
  draft.turn = null;
  return [{ type: 'end', loser, stalemate: left.length > 1 }];
}

function act(draft: DinoState, move: TurnMove): DinoEvent[] | RuleRefusal {
  if (move.type === 'play') return play(draft, move.seat, move.cards);
  return move.type === 'flip' ? flip(draft, move.seat, move.position) : pickUp(draft, move.seat);
}

export function takeTurn(draft: DinoState, move: TurnMove): DinoEvent[] | RuleRefusal {
  draft.quiet += 1;
  const events = act(draft, move);
  return Array.isArray(events) ? [...events, ...endIfOver(draft)] : events;
}

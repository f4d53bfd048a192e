/** One turn. Each function changes a draft of the state, and never an array that the draft shares. */
import { allSeats, type Refusal, refuse, type Seat, who } from '../../../match/rules';
import { type Card, isPower, nameOf, present, sorted, without } from './cards';
import { askOf, BURNING_COUNT, faultInPlay, fits, isRun, sourceOf, streakOf } from './plays';
import {
  type DinoEvent,
  type DinoState,
  type Holding,
  ROW,
  type SeatMove,
  type Source,
  STALEMATE_MOVES,
} from './types';

type TurnMove = Exclude<SeatMove, { type: 'swap' | 'ready' }>;

function source({ hand, up }: Holding): Source {
  return sourceOf({ handSize: hand.length, up });
}

function held({ hand, up, down }: Holding): number {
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

/** All that follows from cards landing legally on the pile. */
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

function play(draft: DinoState, seat: Seat, listed: Card[]): DinoEvent[] | Refusal {
  const own = draft.seats[seat];
  const from = source(own);
  if (from === 'down') return refuse('must-flip', `${who(seat)} must flip a face-down card.`);
  const [missing] = without(listed, from === 'hand' ? own.hand : present(own.up));
  if (missing) {
    const place = from === 'hand' ? 'in hand' : 'face up';
    return refuse('not-held', `${who(seat)} has no ${nameOf(missing)} ${place} to play.`);
  }
  const fault = faultInPlay(listed, draft.pile, draft.options.runs);
  if (fault) return fault;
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

function flip(draft: DinoState, seat: Seat, position: number): DinoEvent[] | Refusal {
  const own = draft.seats[seat];
  if (source(own) !== 'down') {
    return refuse('flip-last', `${who(seat)} can flip only when the hand and the face-up cards are gone.`);
  }
  const card = own.down[position];
  if (!card) return refuse('not-held', `${who(seat)} has no face-down card at position ${position}.`);
  own.down = own.down.with(position, null);
  draft.quiet = 0;
  const flipped = { type: 'flip', seat, position, card, fits: fits(card, askOf(draft.pile)) } as const;
  if (flipped.fits) return [flipped, ...lay(draft, seat, [card])];
  draft.pile = [...draft.pile, card];
  return [flipped, takePile(draft, seat)];
}

function pickUp(draft: DinoState, seat: Seat): DinoEvent[] | Refusal {
  const own = draft.seats[seat];
  if (!draft.options.freePickUp) {
    const from = source(own);
    if (from === 'down') return refuse('must-flip', `${who(seat)} must flip a face-down card.`);
    const ask = askOf(draft.pile);
    if ((from === 'hand' ? own.hand : present(own.up)).some((card) => fits(card, ask))) {
      return refuse('must-play', `${who(seat)} has a card to play, and so must play.`);
    }
  }
  if (draft.pile.length === 0) return refuse('no-pile', 'There is no pile to pick up.');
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

function act(draft: DinoState, move: TurnMove): DinoEvent[] | Refusal {
  if (move.type === 'play') return play(draft, move.seat, move.cards);
  return move.type === 'flip' ? flip(draft, move.seat, move.position) : pickUp(draft, move.seat);
}

export function takeTurn(draft: DinoState, move: TurnMove): DinoEvent[] | Refusal {
  draft.quiet += 1;
  const events = act(draft, move);
  return Array.isArray(events) ? [...events, ...endIfOver(draft)] : events;
}

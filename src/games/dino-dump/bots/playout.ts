/** A fast copy of the rules for the hard bot. It uses counts and bit masks, and ignores colours. */
import type { Card } from '../rules/cards';
import { ANY_NUMBER, BURNING_COUNT, FOUR_OR_UNDER, rangeOf, streakOf } from '../rules/plays';
import { type DinoView, ROW, STALEMATE_MOVES } from '../rules/types';
import { cheapest, FIRST_POWER, KINDS, kindOf, kindsAllowed } from './card-kinds';

const SWITCH = kindOf('switch-direction');
const BURN = kindOf('burn-deck');
const ANY_KIND = kindsAllowed(ANY_NUMBER);
/** For each kind, a mask of the kinds that may follow it, or 0 if it is see-through. */
const ALLOWED_AFTER = Int32Array.from({ length: KINDS }, (_, kind) => {
  if (kind < FIRST_POWER) return kindsAllowed({ ...ANY_NUMBER, min: kind + 1 });
  if (kind === kindOf('4-or-under')) return kindsAllowed(FOUR_OR_UNDER);
  return kind === SWITCH || kind === kindOf('cant-see-me') ? 0 : ANY_KIND;
});

/** Cards in no order. */
class Bag {
  readonly counts = new Int32Array(KINDS);
  kinds = 0;
  size = 0;

  add(kind: number, count: number): void {
    this.counts[kind] += count;
    this.size += count;
    this.kinds = this.counts[kind] > 0 ? this.kinds | (1 << kind) : this.kinds & ~(1 << kind);
  }

  /** Moves every card into another bag, or discards them all. */
  empty(into?: Bag): void {
    for (let kind = cheapest(this.kinds); kind >= 0; kind = cheapest(this.kinds)) {
      into?.add(kind, this.counts[kind]);
      this.add(kind, -this.counts[kind]);
    }
  }

  copy(from: Bag): void {
    for (let kind = 0; kind < KINDS; kind++) this.counts[kind] = from.counts[kind];
    this.kinds = from.kinds;
    this.size = from.size;
  }
}

function bagOf(cards: readonly (Card | null)[]): Bag {
  const bag = new Bag();
  for (const card of cards) if (card) bag.add(kindOf(card), 1);
  return bag;
}

/** A game in which the hidden cards have been guessed. */
export class Playout {
  readonly hands: Bag[];
  private readonly ups: Bag[];
  private readonly downs: Int32Array;
  private readonly pile: Bag;
  /** The guessed hidden kinds. The first `undealt` of them are still face down or in the deck. */
  private hidden: readonly number[] = [];
  private undealt = 0;
  private deck: number;
  private allowed: number;
  private top: number;
  private streak: number;
  private direction: number;
  private quiet: number;
  turn: number;
  seatsIn: number;

  constructor(private readonly view: DinoView) {
    const { seats, pile } = view;
    this.hands = seats.map(({ hand, seen }) => bagOf(hand ?? seen));
    this.ups = seats.map(({ up }) => bagOf(up));
    this.downs = Int32Array.from(seats, ({ down }) => down.filter(Boolean).length);
    this.pile = bagOf(pile);
    this.deck = view.deck;
    this.allowed = kindsAllowed(rangeOf(pile));
    this.top = pile.length > 0 ? kindOf(pile[pile.length - 1]) : -1;
    this.streak = streakOf(pile);
    this.direction = view.direction;
    this.quiet = view.quiet;
    this.turn = view.turn ?? 0;
    this.seatsIn = seats.length - view.out.length;
  }

  /** Starts again from `known`, dealing the hidden kinds from the last to the first. */
  restart(known: Playout, hidden: readonly number[]): void {
    this.hidden = hidden;
    this.undealt = hidden.length;
    for (let seat = 0; seat < this.hands.length; seat++) {
      const hand = this.hands[seat];
      hand.copy(known.hands[seat]);
      while (hand.size < this.view.seats[seat].handSize) hand.add(hidden[--this.undealt], 1);
      this.ups[seat].copy(known.ups[seat]);
      this.downs[seat] = known.downs[seat];
    }
    this.pile.copy(known.pile);
    this.deck = known.deck;
    this.allowed = known.allowed;
    this.top = known.top;
    this.streak = known.streak;
    this.direction = known.direction;
    this.quiet = known.quiet;
    this.turn = known.turn;
    this.seatsIn = known.seatsIn;
  }

  get over(): boolean {
    return this.seatsIn < 2 || this.quiet >= STALEMATE_MOVES;
  }

  held(seat: number): number {
    return this.hands[seat].size + this.ups[seat].size + this.downs[seat];
  }

  /** The seat to move plays these kinds, or picks up if the list is empty. */
  play(kinds: readonly number[]): void {
    const from = this.beginMove();
    for (const kind of kinds) {
      from.add(kind, -1);
      this.stack(kind, 1);
    }
    if (kinds.length === 0) this.pickUp();
    else this.afterPlay(from);
  }

  /** The seat to move plays as the normal bot would. */
  step(): void {
    const from = this.beginMove();
    if (from.size === 0) {
      // Face-down cards are read from the start of the list and draws from its end, so neither shifts the other.
      const kind = this.hidden[this.downPlace()];
      this.downs[this.turn] -= 1;
      this.quiet = 0;
      const fits = (this.allowed >> kind) & 1;
      this.stack(kind, 1);
      if (fits) this.afterPlay(from);
      else this.pickUp();
      return;
    }
    const kind = cheapest(from.kinds & this.allowed);
    if (kind < 0) {
      this.pickUp();
      return;
    }
    const count = kind < FIRST_POWER ? from.counts[kind] : 1;
    from.add(kind, -count);
    this.stack(kind, count);
    this.afterPlay(from);
  }

  private downPlace(): number {
    let place = this.downs[this.turn] - 1;
    for (let seat = 0; seat < this.turn; seat++)
      for (const there of this.view.seats[seat].down) if (there) place++;
    return place;
  }

  private beginMove(): Bag {
    this.quiet += 1;
    return this.hands[this.turn].size > 0 ? this.hands[this.turn] : this.ups[this.turn];
  }

  private stack(kind: number, count: number): void {
    this.pile.add(kind, count);
    this.streak = kind >= FIRST_POWER ? 0 : kind === this.top ? this.streak + count : count;
    this.top = kind;
    this.allowed = ALLOWED_AFTER[kind] || this.allowed;
  }

  private clearPile(into?: Bag): void {
    this.pile.empty(into);
    this.allowed = ANY_KIND;
    this.top = -1;
  }

  private pickUp(): void {
    this.clearPile(this.hands[this.turn]);
    this.pass();
  }

  private afterPlay(from: Bag): void {
    const hand = this.hands[this.turn];
    const burns = this.top === BURN || this.streak >= BURNING_COUNT;
    const again = burns || (this.top === SWITCH && this.seatsIn === 2);
    if (this.top === SWITCH) this.direction = -this.direction;
    if (burns) this.clearPile();
    if (burns || from !== hand) this.quiet = 0;
    for (; hand.size < ROW && this.deck > 0; this.deck--) {
      hand.add(this.hidden[--this.undealt], 1);
      this.quiet = 0;
    }
    const out = this.held(this.turn) === 0;
    if (out) {
      this.seatsIn -= 1;
      this.quiet = 0;
    }
    if (out || !again) this.pass();
  }

  private pass(): void {
    const count = this.hands.length;
    do this.turn = (this.turn + this.direction + count) % count;
    while (this.held(this.turn) === 0);
  }
}

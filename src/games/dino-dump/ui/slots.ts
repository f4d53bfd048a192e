/** The front seat's cards as things to choose, and what a choice of them means. */

import type { Seat } from '../../../match/rules';
import { type Card, numberOf, without } from '../rules/cards';
import { sourceOf } from '../rules/plays';
import type { DinoView, SeatView, Source } from '../rules/types';

export interface Slot {
  /** It stays with a card while others come and go. */
  key: string;
  /** Null for a back. */
  card: Card | null;
  place: Source;
  index: number;
}

export function handSlots({ hand, handSize }: SeatView): Slot[] {
  const cards: (Card | null)[] = hand ?? Array<null>(handSize).fill(null);
  return cards.map((card, index) => {
    const copy = index - cards.indexOf(card);
    return { key: `${card}#${copy}`, card, place: 'hand', index };
  });
}

/** The cards on the table that the seat can reach now. */
export function tableSlots(view: DinoView, seat: Seat): Slot[] {
  const own = view.seats[seat];
  const place = view.swapping.length > 0 ? 'up' : sourceOf(own);
  if (place === 'hand') return [];
  return own[place].flatMap((there, index) =>
    there ? [{ key: `${place}#${index}`, card: place === 'up' ? own.up[index] : null, place, index }] : [],
  );
}

export function sameNumber(a: Card | null, b: Card | null): boolean {
  return a !== null && b !== null && numberOf(a) !== null && numberOf(a) === numberOf(b);
}

/** Adds a card to those chosen if some play has them all. Otherwise it starts a new choice. */
export function withSlot(chosen: Slot[], slot: Slot, plays: Card[][]): Slot[] {
  const cards = [...chosen, slot].map(({ card }) => card as Card);
  return plays.some((play) => without(cards, play).length === 0) ? [...chosen, slot] : [slot];
}

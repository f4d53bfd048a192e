/** The front seat's cards that can be selected, in its hand and on the table. */

import type { Seat } from '../../../match/rules';
import { type Card, numberOf, without } from '../rules/cards';
import { sourceOf } from '../rules/plays';
import type { DinoView, SeatView, Source } from '../rules/types';

export interface SelectableCard {
  /** A React key that doesn't change when other cards are added or removed. */
  key: string;
  /** Null if only its back shows. */
  card: Card | null;
  place: Source;
  index: number;
}

export function handCards({ hand, handSize }: SeatView): SelectableCard[] {
  const cards: (Card | null)[] = hand ?? Array<null>(handSize).fill(null);
  return cards.map((card, index) => {
    const copy = index - cards.indexOf(card);
    return { key: `${card}#${copy}`, card, place: 'hand', index };
  });
}

/** The cards on the table that the seat can reach now. */
export function tableCards(view: DinoView, seat: Seat): SelectableCard[] {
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

/** Adds a card to the selection if one legal play includes them all. Otherwise the card replaces the selection. */
export function addToSelection(
  chosen: SelectableCard[],
  item: SelectableCard,
  plays: Card[][],
): SelectableCard[] {
  const cards = [...chosen, item].map(({ card }) => card as Card);
  return plays.some((play) => without(cards, play).length === 0) ? [...chosen, item] : [item];
}

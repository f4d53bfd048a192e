import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { refusalText } from '../model/card-text';
import type { HudState } from '../model/dino-model';
import {
  addToSelection,
  handCards,
  type SelectableCard,
  sameNumber,
  tableCards,
} from '../model/selectable-cards';
import type { Placement } from '../presenter/poses';
import type { DinoPresenter } from '../presenter/presenter';
import { type Card, numberOf } from '../rules/cards';
import { checkPlay, movesFor } from '../rules/plays';

/** The cards that the front seat's player has selected, and the actions open to them. */
export interface CardSelection {
  hand: SelectableCard[];
  table: SelectableCard[];
  chosen: SelectableCard[];
  /** Every card with the chosen cards' number. Empty if all of them are chosen already. */
  wholeSet: SelectableCard[];
  swapping: boolean;
  canPickUp: boolean;
  mustPickUp: boolean;
  usable(item: SelectableCard): boolean;
  toggle(item: SelectableCard): void;
  /** Chooses every card of a number, and returns the first. */
  chooseNumber(number: number): SelectableCard | undefined;
  /** Plays these, or says why not. */
  play(items: SelectableCard[], droppedAt?: Placement): void;
  /** Swaps a card of the hand with a face-up one. They may be given in either order. */
  swapPair(one: SelectableCard, other: SelectableCard): void;
  pickUp(): void;
  ready(): void;
}

/** The table's presenter, or a controller. */
type MoveTaker = Pick<DinoPresenter, 'move' | 'refuse'> & Partial<Pick<DinoPresenter, 'skip'>>;

export const cardsOf = (items: SelectableCard[]): Card[] => items.map(({ card }) => card as Card);

export function useSelection(
  presenter: MoveTaker,
  { view, front: seat, choosing }: Pick<HudState, 'view' | 'front' | 'choosing'>,
): CardSelection {
  const own = view.seats[seat];
  // The selection is cleared whenever the seat's cards or its turn change.
  const cardsKey = [seat, choosing, own.hand, own.up].join('/');
  const [kept, keep] = useState({ cardsKey, items: [] as SelectableCard[] });
  if (kept.cardsKey !== cardsKey) keep({ cardsKey, items: [] });
  const chosen = kept.cardsKey === cardsKey ? kept.items : [];
  const choose = (items: SelectableCard[]): void => keep({ cardsKey, items });

  const hand = handCards(own);
  const table = choosing ? tableCards(view, seat) : [];
  const moves = choosing ? movesFor(view, seat) : [];
  const plays = moves.flatMap((move) => (move.type === 'play' ? [move.cards] : []));
  const swapping = choosing && view.swapping.length > 0;
  const canPickUp = moves.some((move) => move.type === 'pick-up');
  const mustPickUp = canPickUp && moves.length === 1;
  const reach = [...hand, ...table];
  const alike = reach.filter(
    ({ card }) => chosen.length > 0 && chosen.every((each) => sameNumber(each.card, card)),
  );

  const usable = ({ card }: SelectableCard): boolean =>
    choosing && (swapping || !card || plays.some((play) => play.includes(card)));

  function play(items: SelectableCard[], droppedAt?: Placement): void {
    if (items[0]?.place === 'down') {
      presenter.move({ type: 'flip', seat, position: items[0].index }, droppedAt);
      return;
    }
    const cards = cardsOf(items);
    const refusal = checkPlay(cards, view.pile, view.options.runs);
    if (cards.length === 0) presenter.refuse(t`Choose a card first.`);
    else if (refusal) presenter.refuse(refusalText(refusal));
    else presenter.move({ type: 'play', seat, cards }, droppedAt);
  }

  function swapPair(one: SelectableCard, other: SelectableCard): void {
    const [hand, up] = cardsOf(one.place === 'hand' ? [one, other] : [other, one]);
    choose([]);
    presenter.move({ type: 'swap', seat, hand, up });
  }

  function swap(item: SelectableCard): void {
    const [other] = chosen;
    if (!other || other.place === item.place) choose([item]);
    else swapPair(item, other);
  }

  function toggle(item: SelectableCard): void {
    if (!choosing) presenter.skip?.();
    else if (item.place === 'down') play([item]);
    else if (chosen.some(({ key }) => key === item.key)) choose(chosen.filter(({ key }) => key !== item.key));
    else if (swapping) swap(item);
    else if (usable(item)) choose(addToSelection(chosen, item, plays));
    else play([item]);
  }

  return {
    hand,
    table,
    chosen,
    wholeSet: !swapping && alike.length > chosen.length ? alike : [],
    swapping,
    canPickUp,
    mustPickUp,
    usable,
    toggle,
    chooseNumber(number) {
      const items = reach.filter(({ card }) => card && numberOf(card) === number);
      if (items.length === 0)
        presenter.refuse(
          t({ comment: 'No card with this number.', message: `You have no ${number} to play.` }),
        );
      else if (checkPlay(cardsOf(items), view.pile, false)) play(items);
      else choose(items);
      return items[0];
    },
    play,
    swapPair,
    pickUp() {
      if (canPickUp) presenter.move({ type: 'pick-up', seat });
      else if (view.pile.length === 0) presenter.refuse(t`There is no pile to pick up.`);
      else
        presenter.refuse(
          plays.length > 0 ? t`You have a card that fits, so you must play.` : t`Flip a face-down card.`,
        );
    },
    ready: () => presenter.move({ type: 'ready', seat }),
  };
}

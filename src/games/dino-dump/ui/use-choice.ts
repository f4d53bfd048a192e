import { useState } from 'react';
import type { Shown } from '../presenter/context';
import type { DinoPresenter } from '../presenter/presenter';
import { type Card, numberOf } from '../rules/cards';
import { faultInPlay, movesFor } from '../rules/plays';
import { handSlots, type Slot, sameNumber, tableSlots, withSlot } from './slots';

/** What the person at the front has chosen, and all that they can do about it. */
export interface Choice {
  hand: Slot[];
  table: Slot[];
  chosen: Slot[];
  /** The chosen cards and the rest of their number, if there are more. */
  wholeSet: Slot[];
  swapping: boolean;
  canPickUp: boolean;
  mustPickUp: boolean;
  usable(slot: Slot): boolean;
  toggle(slot: Slot): void;
  /** Chooses every card of a number, and gives the first. */
  chooseNumber(number: number): Slot | undefined;
  /** Plays these, or says why not. */
  play(slots: Slot[]): void;
  pickUp(): void;
  ready(): void;
}

export const cardsOf = (slots: Slot[]): Card[] => slots.map(({ card }) => card as Card);

export function useChoice(presenter: DinoPresenter, { view, front: seat, choosing }: Shown): Choice {
  const own = view.seats[seat];
  // A choice lasts for as long as the cards that it was made from.
  const moment = [seat, choosing, own.hand, own.up].join('/');
  const [kept, keep] = useState({ moment, slots: [] as Slot[] });
  if (kept.moment !== moment) keep({ moment, slots: [] });
  const chosen = kept.moment === moment ? kept.slots : [];
  const choose = (slots: Slot[]): void => keep({ moment, slots });

  const hand = handSlots(own);
  const table = choosing ? tableSlots(view, seat) : [];
  const moves = choosing ? movesFor(view, seat) : [];
  const plays = moves.flatMap((move) => (move.type === 'play' ? [move.cards] : []));
  const swapping = choosing && view.swapping.length > 0;
  const canPickUp = moves.some((move) => move.type === 'pick-up');
  const mustPickUp = canPickUp && moves.length === 1;
  const reach = [...hand, ...table];
  const alike = reach.filter(
    ({ card }) => chosen.length > 0 && chosen.every((each) => sameNumber(each.card, card)),
  );

  const usable = ({ card }: Slot): boolean =>
    choosing && (swapping || !card || plays.some((play) => play.includes(card)));

  function play(slots: Slot[]): void {
    const cards = cardsOf(slots);
    const fault = faultInPlay(cards, view.pile, view.options.runs);
    if (cards.length === 0) presenter.refuse('Choose a card first.');
    else if (fault) presenter.refuse(fault.message);
    else presenter.move({ type: 'play', seat, cards });
  }

  function swap(slot: Slot): void {
    const [other] = chosen;
    if (!other || other.place === slot.place) choose([slot]);
    else {
      const [hand, up] = cardsOf(slot.place === 'hand' ? [slot, other] : [other, slot]);
      choose([]);
      presenter.move({ type: 'swap', seat, hand, up });
    }
  }

  function toggle(slot: Slot): void {
    if (!choosing) presenter.skip();
    else if (slot.place === 'down') presenter.move({ type: 'flip', seat, position: slot.index });
    else if (chosen.some(({ key }) => key === slot.key)) choose(chosen.filter(({ key }) => key !== slot.key));
    else if (swapping) swap(slot);
    else if (usable(slot)) choose(withSlot(chosen, slot, plays));
    else play([slot]);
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
      const slots = reach.filter(({ card }) => card && numberOf(card) === number);
      if (slots.length === 0) presenter.refuse(`You have no ${number} to play.`);
      else if (faultInPlay(cardsOf(slots), view.pile, false)) play(slots);
      else choose(slots);
      return slots[0];
    },
    play,
    pickUp() {
      if (canPickUp) presenter.move({ type: 'pick-up', seat });
      else if (view.pile.length === 0) presenter.refuse('There is no pile to pick up.');
      else
        presenter.refuse(
          plays.length > 0 ? 'You have a card that fits, so you must play.' : 'Flip a face-down card.',
        );
    },
    ready: () => presenter.move({ type: 'ready', seat }),
  };
}

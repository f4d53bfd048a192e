import { type KeyboardEvent, useEffect, useEffectEvent, useState } from 'react';
import { useKeys } from '../../../ui/use-keys';
import { NUMBERS } from '../rules/cards';
import { type Slot, sameNumber } from './slots';
import type { Choice } from './use-choice';

export interface CardKeys {
  /** The one card that Tab stops at. */
  tabStop: string | undefined;
  onFocus(slot: Slot): void;
  onKeyDown(event: KeyboardEvent, slot: Slot): void;
}

export const MAIN_ACTION_ID = 'dino-main-action';
export const slotId = ({ key }: Slot): string => `dino-${key}`;

const focusOn = (id: string): void => document.getElementById(id)?.focus({ preventScroll: true });

/** Left and right go by cards, and up and down by numbers. */
function neighbour(slots: Slot[], at: number, key: string): Slot | undefined {
  const differs = ({ card }: Slot): boolean => !sameNumber(card, slots[at].card);
  const places: Record<string, Slot | undefined> = {
    ArrowLeft: slots.at(at - 1),
    ArrowRight: slots[(at + 1) % slots.length],
    ArrowUp: slots.slice(at + 1).find(differs) ?? slots[at],
    ArrowDown: slots.slice(0, at).findLast(differs) ?? slots[at],
    Home: slots[0],
    End: slots.at(-1),
  };
  return places[key];
}

/** The keyboard's way round the cards. A turn starts with the focus on the first that can be played. */
export function useCardKeys(choice: Choice, choosing: boolean): CardKeys {
  const { hand, table, chosen, wholeSet, swapping } = choice;
  const slots = [...hand, ...table];
  const [focused, setFocused] = useState<string>();
  const playing = choosing && !swapping;

  const takeFocus = useEffectEvent(() => {
    const { activeElement } = document;
    const elsewhere = activeElement?.closest('dialog[open], input, textarea, select');
    const first = slots.find(choice.usable);
    if (elsewhere || (swapping && activeElement?.matches('.dino-card'))) return;
    focusOn(first ? slotId(first) : MAIN_ACTION_ID);
  });
  const cardsToChoose = choosing ? slots.map(({ key }) => key).join() : '';
  useEffect(() => {
    if (cardsToChoose) takeFocus();
  }, [cardsToChoose]);

  const byNumber = NUMBERS.flatMap((number) => {
    const choose = (): void => {
      const first = choice.chooseNumber(number);
      if (first) focusOn(slotId(first));
    };
    return [`Digit${number}`, `Numpad${number}`].map((code) => [code, choose]);
  });
  const playAll = (): void => choice.play(wholeSet.length > 0 ? wholeSet : chosen);
  useKeys(playing ? { ...Object.fromEntries(byNumber), KeyA: playAll, KeyP: choice.pickUp } : {});

  return {
    tabStop: (slots.find(({ key }) => key === focused) ?? slots[0])?.key,
    onFocus: ({ key }) => setFocused(key),
    onKeyDown(event, slot) {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      const next = neighbour(
        slots,
        slots.findIndex(({ key }) => key === slot.key),
        event.key,
      );
      const plays = event.key === 'Enter' && playing && slot.card !== null;
      if (next) focusOn(slotId(next));
      else if (plays && !event.repeat) choice.play(chosen.length > 0 ? chosen : [slot]);
      if (next || plays || (event.repeat && event.key === 'Enter')) event.preventDefault();
    },
  };
}

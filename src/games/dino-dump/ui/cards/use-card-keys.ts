import { type KeyboardEvent, useEffect, useEffectEvent, useState } from 'react';
import { useKeys } from '../../../../ui/use-keys';
import { type SelectableCard, sameNumber } from '../../model/selectable-cards';
import { NUMBERS } from '../../rules/cards';
import type { CardSelection } from '../use-selection';

export interface CardKeys {
  /** The one card that Tab stops at. */
  tabStop: string | undefined;
  onFocus(item: SelectableCard): void;
  onKeyDown(event: KeyboardEvent, item: SelectableCard): void;
}

export const MAIN_ACTION_ID = 'dino-main-action';
export const elementIdOf = ({ key }: SelectableCard): string => `dino-${key}`;

const focusOn = (id: string): void => document.getElementById(id)?.focus({ preventScroll: true });

/** Left and Right move to the next card, and Up and Down to the next different number. */
function neighbour(items: SelectableCard[], at: number, key: string): SelectableCard | undefined {
  const differs = ({ card }: SelectableCard): boolean => !sameNumber(card, items[at].card);
  const places: Record<string, SelectableCard | undefined> = {
    ArrowLeft: items.at(at - 1),
    ArrowRight: items[(at + 1) % items.length],
    ArrowUp: items.slice(at + 1).find(differs) ?? items[at],
    ArrowDown: items.slice(0, at).findLast(differs) ?? items[at],
    Home: items[0],
    End: items.at(-1),
  };
  return places[key];
}

/** Keyboard control of the cards. A turn starts with the focus on the first card that can be played. */
export function useCardKeys(selection: CardSelection, choosing: boolean): CardKeys {
  const { hand, table, chosen, wholeSet, swapping } = selection;
  const items = [...hand, ...table];
  const [focused, setFocused] = useState<string>();
  const playing = choosing && !swapping;

  const takeFocus = useEffectEvent(() => {
    const { activeElement } = document;
    const elsewhere = activeElement?.closest('dialog[open], input, textarea, select');
    const first = items.find(selection.usable);
    if (elsewhere || (swapping && activeElement?.matches('.dino-card'))) return;
    focusOn(first ? elementIdOf(first) : MAIN_ACTION_ID);
  });
  const cardsToChoose = choosing ? items.map(({ key }) => key).join() : '';
  useEffect(() => {
    if (cardsToChoose) takeFocus();
  }, [cardsToChoose]);

  const byNumber = NUMBERS.flatMap((number) => {
    const choose = (): void => {
      const first = selection.chooseNumber(number);
      if (first) focusOn(elementIdOf(first));
    };
    return [`Digit${number}`, `Numpad${number}`].map((code) => [code, choose]);
  });
  const playAll = (): void => selection.play(wholeSet.length > 0 ? wholeSet : chosen);
  useKeys(playing ? { ...Object.fromEntries(byNumber), KeyA: playAll, KeyP: selection.pickUp } : {});

  return {
    tabStop: (items.find(({ key }) => key === focused) ?? items[0])?.key,
    onFocus: ({ key }) => setFocused(key),
    onKeyDown(event, item) {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      const next = neighbour(
        items,
        items.findIndex(({ key }) => key === item.key),
        event.key,
      );
      const plays = event.key === 'Enter' && choosing && item.card !== null;
      if (next) focusOn(elementIdOf(next));
      else if (plays && !event.repeat) {
        if (swapping) selection.ready();
        else selection.play(chosen.length > 0 ? chosen : [item]);
      }
      if (next || plays || (event.repeat && event.key === 'Enter')) event.preventDefault();
    },
  };
}

import { type CSSProperties, type ReactNode, useRef } from 'react';
import { isPower, nameOf } from '../rules/cards';
import { POWER_TEXTS } from '../text';
import { faceStyle } from './CardPicture';
import type { Slot } from './slots';
import { type CardKeys, slotId } from './use-card-keys';
import type { Choice } from './use-choice';

interface CardButtonProps {
  slot: Slot;
  choice: Choice;
  keys: CardKeys;
  choosing: boolean;
  style: CSSProperties;
}

function labelOf({ card, place, index }: Slot): string {
  if (!card) return `Flip face-down card ${index + 1}`;
  return place === 'up' ? `${nameOf(card)}, face up` : nameOf(card);
}

/** A card of the hand, or a frame round one that lies on the table. */
export function CardButton({ slot, choice, keys, choosing, style }: CardButtonProps): ReactNode {
  const { card, key, place } = slot;
  const usable = choice.usable(slot);
  const others = choice.chosen.filter((other) => other.key !== key);
  // A double click that began as a skip, before the turn came, plays nothing.
  const beganInTurn = useRef(false);
  const state = usable ? 'usable' : choosing ? 'unusable' : 'waiting';
  return (
    <button
      type="button"
      id={slotId(slot)}
      className={`dino-card ${state} ${place === 'hand' ? 'dino-face' : 'on-table'}`}
      style={place === 'hand' ? { ...faceStyle(card), ...style } : style}
      aria-label={labelOf(slot)}
      aria-pressed={card ? others.length < choice.chosen.length : undefined}
      aria-disabled={!usable}
      title={card && isPower(card) ? POWER_TEXTS[card] : undefined}
      tabIndex={keys.tabStop === key ? 0 : -1}
      onFocus={() => keys.onFocus(slot)}
      onKeyDown={(event) => keys.onKeyDown(event, slot)}
      onClick={({ detail }) => {
        if (detail < 2) beganInTurn.current = choosing;
        choice.toggle(slot);
      }}
      onDoubleClick={() =>
        beganInTurn.current && usable && card && !choice.swapping && choice.play([...others, slot])
      }
    />
  );
}

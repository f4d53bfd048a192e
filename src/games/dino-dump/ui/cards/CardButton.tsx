import { t } from '@lingui/core/macro';
import { type CSSProperties, type ReactNode, useRef } from 'react';
import { cardName, describePower } from '../../model/card-text';
import type { SelectableCard } from '../../model/selectable-cards';
import { isPower } from '../../rules/cards';
import { IGNORE_SPACE } from '../ignore-space';
import type { CardSelection } from '../use-selection';
import { faceStyle } from './CardPicture';
import type { CardDrag } from './use-card-drag';
import { type CardKeys, elementIdOf } from './use-card-keys';

interface CardButtonProps {
  item: SelectableCard;
  selection: CardSelection;
  keys: CardKeys;
  drag: CardDrag;
  choosing: boolean;
  /** For a card of the hand that others at this screen must not see. It can still be chosen. */
  faceDown?: boolean;
  style: CSSProperties;
}

function labelOf({ card, place, index }: SelectableCard): string {
  if (!card)
    return t({ comment: 'For a screen reader.', message: `Flip face-down card ${{ position: index + 1 }}` });
  return place === 'up'
    ? t({
        comment: "For a screen reader. {card} is like 'red 7'.",
        message: `${{ card: cardName(card) }}, face up`,
      })
    : cardName(card);
}

/** A card of the hand, or a frame round one that lies on the table. */
export function CardButton({
  item,
  selection,
  keys,
  drag,
  choosing,
  faceDown,
  style,
}: CardButtonProps): ReactNode {
  const { card, key, place } = item;
  const usable = selection.usable(item);
  const others = selection.chosen.filter((other) => other.key !== key);
  // If a double click's first click came before the turn, it was a skip, and must not play a card.
  const beganInTurn = useRef(false);
  const state = faceDown ? 'waiting' : usable ? 'usable' : choosing ? 'unusable' : 'waiting';
  return (
    <button
      type="button"
      id={elementIdOf(item)}
      className={`dino-card ${state} ${place === 'hand' ? 'dino-face' : 'on-table'}`}
      style={place === 'hand' ? { ...faceStyle(faceDown ? null : card), ...style } : style}
      data-lifted={drag.dragged?.items.some((each) => each.key === key) || undefined}
      data-target={drag.dragged?.target === elementIdOf(item) || undefined}
      aria-label={faceDown ? t`Hidden card ${{ position: item.index + 1 }}` : labelOf(item)}
      aria-pressed={card ? others.length < selection.chosen.length : undefined}
      aria-disabled={faceDown ? !choosing : !usable}
      title={card && !faceDown && isPower(card) ? describePower(card) : undefined}
      tabIndex={keys.tabStop === key ? 0 : -1}
      // A double click plays a card. A face-down one is flipped by the first click.
      {...(card ? { 'data-repeatable': true } : IGNORE_SPACE)}
      data-handles-enter
      onFocus={() => keys.onFocus(item)}
      onKeyDown={(event) => keys.onKeyDown(event, item)}
      onPointerDown={(event) => drag.onPointerDown(event, item)}
      onClick={({ detail }) => {
        if (detail > 0 && drag.wasDrag()) return;
        if (detail < 2) beganInTurn.current = choosing;
        selection.toggle(item);
      }}
      onDoubleClick={() =>
        beganInTurn.current && usable && card && !selection.swapping && selection.play([...others, item])
      }
    />
  );
}

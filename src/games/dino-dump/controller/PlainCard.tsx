import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { FitText } from '../../../ui/FitText';
import { cardName } from '../model/card-text';
import { type Card, isPower, numberOf, type Power, type Suit, suitOf } from '../rules/cards';

/** As on the painted cards, each colour has a shape of its own. */
const SUIT_SYMBOLS: Record<Suit, string> = { red: '▲', green: '♣', blue: '●', yellow: '★' };
const POWER_SYMBOLS: Record<Power, string> = {
  'back-to-1': '→1',
  'cant-see-me': '◌',
  '4-or-under': '≤4',
  'switch-direction': '⇄',
  'burn-deck': '✹',
};

export function labelOf(card: Card | null): string {
  return card ? cardName(card) : t`Face-down card`;
}

/** A card drawn with text alone, as the painted cards are several times the size of this whole page. Null is a back. */
export function PlainCard({ card }: { card: Card | null }): ReactNode {
  const suit = card && suitOf(card);
  return (
    <span className={`plain-card ${card ? (suit ?? 'power') : 'back'}`} role="img" aria-label={labelOf(card)}>
      {card && (isPower(card) ? <b data-symbol={POWER_SYMBOLS[card]} /> : <b>{numberOf(card)}</b>)}
      {card && <small>{suit ? `${SUIT_SYMBOLS[suit]}\ufe0e` : <FitText>{cardName(card)}</FitText>}</small>}
    </span>
  );
}

import type { CSSProperties, ReactNode } from 'react';
import { cellOf, SHEET } from '../../presenter/sprite-sheet';
import type { Card } from '../../rules/cards';

export function faceStyle(card: Card | null): CSSProperties {
  const { column, row } = cellOf(card);
  return {
    backgroundSize: `${SHEET.columns * 100}% ${SHEET.rows * 100}%`,
    backgroundPosition: `${(100 * column) / (SHEET.columns - 1)}% ${(100 * row) / (SHEET.rows - 1)}%`,
  };
}

/** A card as decoration: the text beside it must say what it shows. A null card shows the back. */
export function CardPicture({ card }: { card: Card | null }): ReactNode {
  return <span className="dino-face" style={faceStyle(card)} aria-hidden="true" />;
}

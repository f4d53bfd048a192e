import type { CSSProperties, ReactNode } from 'react';
import { cellOf, SHEET } from '../../presenter/sprite-sheet';
import type { Card } from '../../rules/cards';
import { WORDS_SHEET, wordsCellOf } from './words-sheet';

function layer({ columns, rows }: typeof SHEET, { column, row }: ReturnType<typeof cellOf>) {
  return {
    size: `${columns * 100}% ${rows * 100}%`,
    position: `${(100 * column) / (columns - 1)}% ${(100 * row) / (rows - 1)}%`,
  };
}

export function faceStyle(card: Card | null): CSSProperties {
  const [words, picture] = [layer(WORDS_SHEET, wordsCellOf(card)), layer(SHEET, cellOf(card))];
  return {
    backgroundSize: `${words.size}, ${picture.size}`,
    backgroundPosition: `${words.position}, ${picture.position}`,
  };
}

/** A card as decoration: the text beside it must say what it shows. A null card shows the back. */
export function CardPicture({ card }: { card: Card | null }): ReactNode {
  return <span className="dino-face" style={faceStyle(card)} aria-hidden="true" />;
}

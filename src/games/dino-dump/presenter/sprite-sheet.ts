/** Where each card is in `textures/dino-cards.webp`, which the table and the page both draw from. */
import { CARDS, type Card, placeOf } from '../rules/cards';

export const SHEET = { columns: 8, rows: 5 };

/** Null is the back. */
export function cellOf(card: Card | null): { column: number; row: number } {
  const place = card ? placeOf(card) : CARDS.length;
  return { column: place % SHEET.columns, row: Math.floor(place / SHEET.columns) };
}

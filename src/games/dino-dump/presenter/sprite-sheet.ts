/** Where each card is in `textures/dino-cards.webp`, which the scene and the HUD both draw from. */
import { CARDS, type Card, placeOf } from '../rules/cards';

export const SHEET = { columns: 8, rows: 5 };

/** A card is designed at this size, and painted `scale` times larger. */
export const DESIGN = { width: 250, height: 350, scale: 1.44 };
export const INK = '#2a1838';
export const PAPER = '#fff7e4';

/** A null card gives the back of a card. */
export function cellOf(card: Card | null): { column: number; row: number } {
  const place = card ? placeOf(card) : CARDS.length;
  return { column: place % SHEET.columns, row: Math.floor(place / SHEET.columns) };
}

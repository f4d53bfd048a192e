export interface HandBox {
  width: number;
  /** The height of a card, and so of the box. */
  height: number;
}

export interface HandPlace {
  left: number;
  top: number;
  degrees: number;
}

export const CARD_SHAPE = 5 / 7;
/** The narrowest strip of a card left visible: enough for its number, its symbol and a finger. */
const STRIP = { share: 0.31, pixels: 24 };
const MOST_ROWS = 3;
const FAN_DEGREES = 4;

export function rowsFor(count: number, { width, height }: HandBox): number {
  const cardWidth = height * CARD_SHAPE;
  const mostInRow =
    1 + Math.floor(Math.max(0, width - cardWidth) / Math.max(STRIP.pixels, cardWidth * STRIP.share));
  return Math.min(MOST_ROWS, Math.ceil(count / mostInRow));
}

/** A few cards fan out. More overlap, and then wrap into rows that each show the tops of their cards. */
export function placeInHand(index: number, count: number, { width, height }: HandBox): HandPlace {
  const cardWidth = height * CARD_SHAPE;
  const room = Math.max(0, width - cardWidth);
  const rows = rowsFor(count, { width, height });
  const inRow = Math.ceil(count / rows);
  const step = Math.min(cardWidth * 1.04, room / Math.max(1, inRow - 1));
  const fromMiddle = (index % inRow) - (inRow - 1) / 2;
  const lean = rows === 1 ? fromMiddle / Math.max(2, inRow / 2) : 0;
  return {
    left: room / 2 + fromMiddle * step,
    top: (Math.floor(index / inRow) * height) / rows + lean * lean * height * 0.05,
    degrees: lean * FAN_DEGREES,
  };
}

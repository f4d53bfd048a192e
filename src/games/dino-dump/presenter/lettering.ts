/** Writes the words on the cards and the sticker, in the player's language. */

import { i18n, type MessageDescriptor } from '@lingui/core';
import { translate } from '../../../i18n/translate';
import { BACK_WORDS, POWER_WORDS, SPECIES_NAMES, STICKER_WORDS } from '../model/card-words';
import { CARDS, type Card, isPower, numberOf } from '../rules/cards';
import { cellOf, DESIGN, INK, PAPER, SHEET } from './sprite-sheet';

type Brush = CanvasRenderingContext2D;

interface Style {
  x: number;
  y: number;
  size: number;
  maxWidth: number;
  colour?: string;
  outline?: number;
}

/** A line is made this much narrower before it is made any smaller. */
const NARROWEST = 0.85;

export const fontAt = (size: number): string => `${size}px "Lilita One", Nunito, system-ui, sans-serif`;

const linesOf = (message: MessageDescriptor): string[] => translate(message).split('\n');

export function allWords(): string {
  const powers = Object.values(POWER_WORDS).flatMap(({ title, text }) => [title, text]);
  return [...SPECIES_NAMES, ...powers, BACK_WORDS, STICKER_WORDS].flatMap(linesOf).join(' ');
}

function fittedSize(brush: Brush, lines: string[], { size, maxWidth }: Style): number {
  brush.font = fontAt(size);
  const widest = Math.max(...lines.map((line) => brush.measureText(line).width));
  return size * Math.min(1, maxWidth / (widest * NARROWEST));
}

/** The lines share one size, and are centred on the style's point. `pitch` is their distance at the full size. */
function write(brush: Brush, lines: string[], style: Style, pitch = 0): void {
  const { x, y, maxWidth, colour = PAPER, outline } = style;
  // More lines than the two that there is room for are made smaller.
  const size = Math.min(fittedSize(brush, lines, style), (style.size * 2) / lines.length);
  const step = (pitch * size) / style.size;
  // The language chooses between the Japanese and Chinese forms of a character.
  Object.assign(brush, { lang: i18n.locale, font: fontAt(size), textAlign: 'center', lineJoin: 'round' });
  Object.assign(brush, { fillStyle: colour, strokeStyle: INK, lineWidth: outline });
  for (const [row, line] of lines.entries()) {
    const baseline = y + (row - (lines.length - 1) / 2) * step + size * 0.35;
    if (outline) brush.strokeText(line, x, baseline, maxWidth);
    brush.fillText(line, x, baseline, maxWidth);
  }
}

function writeCard(brush: Brush, card: Card | null): void {
  const x = DESIGN.width / 2;
  if (card === null) {
    const lines = linesOf(BACK_WORDS);
    const style = { x, y: 67, size: 56, maxWidth: 190, outline: 10 };
    const size = fittedSize(brush, lines, style);
    write(brush, lines.slice(0, 1), { ...style, size });
    write(brush, [lines.slice(1).join(' ')], { ...style, size, y: 283 });
  } else if (isPower(card)) {
    const { title, text } = POWER_WORDS[card];
    write(brush, linesOf(title), { x: 156, y: 57, size: 40, maxWidth: 152, colour: '#fff', outline: 8 }, 38);
    write(brush, linesOf(text), { x, y: 306.5, size: 26, maxWidth: 216 }, 27);
  } else {
    write(
      brush,
      linesOf(SPECIES_NAMES[(numberOf(card) ?? 1) - 1]),
      { x, y: 323, size: 21, maxWidth: 212 },
      21,
    );
  }
}

/** Fills a canvas that is divided into equal cells. */
export function writeCards(
  brush: Brush,
  cards: readonly (Card | null)[] = [...CARDS, null],
  { columns } = SHEET,
  cellFor = cellOf,
): void {
  const scale = brush.canvas.width / (columns * DESIGN.width);
  for (const card of cards) {
    const { column, row } = cellFor(card);
    brush.setTransform(scale, 0, 0, scale, column * DESIGN.width * scale, row * DESIGN.height * scale);
    writeCard(brush, card);
  }
}

export function writeSticker(brush: Brush): void {
  const [first, ...rest] = linesOf(STICKER_WORDS);
  write(brush, [first], { x: 256, y: 338, size: 66, maxWidth: 400, outline: 14 });
  write(brush, [rest.join(' ')], { x: 256, y: 418, size: 74, maxWidth: 240, colour: '#e0323f', outline: 12 });
}

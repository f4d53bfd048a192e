/** The page's cards have two backgrounds: the painted sheet, and over it this clear one with only the words. */
import { useEffect } from 'react';
import { writeCards } from '../../presenter/lettering';
import { DESIGN } from '../../presenter/sprite-sheet';
import { type Card, isPower, NUMBERS, numberOf, POWERS } from '../../rules/cards';
import { useLettering } from './use-lettering';

export const WORDS_SHEET = { columns: 7, rows: 2 };

/** The four colours of a number have the same words. */
const WORDED: (Card | null)[] = [...NUMBERS.map((number): Card => `red-${number}`), ...POWERS, null];

export function wordsCellOf(card: Card | null): { column: number; row: number } {
  const place = card && !isPower(card) ? (numberOf(card) ?? 1) - 1 : WORDED.indexOf(card);
  return { column: place % WORDS_SHEET.columns, row: Math.floor(place / WORDS_SHEET.columns) };
}

const current = { lettering: '', url: '' };

function writeSheet(lettering: string): void {
  if (lettering === current.lettering) return;
  current.lettering = lettering;
  const canvas = document.createElement('canvas');
  canvas.width = Math.round(WORDS_SHEET.columns * DESIGN.width * DESIGN.scale);
  canvas.height = Math.round(WORDS_SHEET.rows * DESIGN.height * DESIGN.scale);
  const brush = canvas.getContext('2d', { willReadFrequently: true });
  if (brush) writeCards(brush, WORDED, WORDS_SHEET, wordsCellOf);
  canvas.toBlob((blob) => {
    if (!blob || lettering !== current.lettering) return;
    URL.revokeObjectURL(current.url);
    current.url = URL.createObjectURL(blob);
    document.documentElement.style.setProperty('--dino-words', `url("${current.url}")`);
  });
}

/** Call it at the top of whatever shows painted cards. */
export function useWordsSheet(): void {
  const lettering = useLettering();
  useEffect(() => writeSheet(lettering), [lettering]);
}

/** The sticker that the loser of a game wears beside their name, in every game after it. */

import type { ReactNode } from 'react';
import { settings } from '../storage/browser';
import { capitalised } from './Choice';

export const STICKER_NAME = 'dino-poo sticker';
const STICKER_YEARS = 140_000_000;
const DAY_MS = 86_400_000;
const DAYS_A_YEAR = 365.2425;

/** A second loss starts the time again. */
export function stickOn(name: string, now: number): void {
  peelOff(name);
  settings.change({ stickers: [...settings.store.getState().stickers, { name, since: now }] });
}

export function peelOff(name: string): void {
  settings.reload();
  settings.change({
    stickers: settings.store.getState().stickers.filter((sticker) => sticker.name !== name),
  });
}

export function timeLeft(since: number, now: number): string {
  const daysWorn = Math.max(0, now - since) / DAY_MS;
  const years = STICKER_YEARS - 1 - Math.floor(daysWorn / DAYS_A_YEAR);
  const days = Math.floor(DAYS_A_YEAR - (daysWorn % DAYS_A_YEAR));
  return `${years.toLocaleString('en-GB')} years and ${days} ${days === 1 ? 'day' : 'days'} left`;
}

export function Sticker({ since }: { since: number }): ReactNode {
  const label = `${capitalised(STICKER_NAME)}: ${timeLeft(since, Date.now())}`;
  return (
    <svg className="sticker" viewBox="0 0 32 32" role="img" aria-label={label}>
      <title>{label}</title>
      <circle cx="16" cy="16" r="15.5" fill="#fff7e8" />
      <path
        d="M17 4c4 2 4 5 3 7 4 0 5 4 3 6 6 2 4 9-1 9H10c-6 0-7-7-1-9-2-3 0-6 4-6 3-1 5-3 4-7z"
        fill="#8a5326"
      />
      <path d="M10 16q6 1.5 12 0M13 11q4 1 7 0" fill="none" stroke="#5c3413" strokeLinecap="round" />
      <path d="M12.5 20.5v.1M19.5 20.5v.1" stroke="#fff" strokeWidth="5" strokeLinecap="round" />
      <path d="M13 20.5v.1M19 20.5v.1" stroke="#221" strokeWidth="2.4" strokeLinecap="round" />
    </svg>
  );
}

/** The sticker that the loser of a game wears beside their name, in every game after it. */

import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { players, settings } from '../storage/browser';
import { botId, idByName } from '../storage/players';
import type { Settings } from '../storage/settings';
import { useSettings } from './use-settings';

const STICKER_YEARS = 140_000_000;
const DAY_MS = 86_400_000;
const DAYS_A_YEAR = 365.2425;

type WornSticker = Settings['stickers'][number];

function isWornBy({ name, player }: WornSticker, id: string | undefined): boolean {
  return player ? player === id : id === botId(name) || id === idByName(name, players.store.getState().all);
}

export function useSticker(player: string | undefined): WornSticker | undefined {
  return useSettings().stickers.find((sticker) => isWornBy(sticker, player));
}

/** A second loss starts the time again. */
export function stickOn({ name, player }: { name: string; player: string }, since: number): void {
  settings.change(({ stickers }) => ({
    stickers: [...stickers.filter((sticker) => !isWornBy(sticker, player)), { name, since, player }],
  }));
}

export function peelOff({ name, player }: WornSticker): void {
  settings.change(({ stickers }) => ({
    stickers: stickers.filter((sticker) => sticker.name !== name || sticker.player !== player),
  }));
}

export function timeLeft(since: number, now: number): string {
  const daysWorn = Math.max(0, now - since) / DAY_MS;
  const years = STICKER_YEARS - 1 - Math.floor(daysWorn / DAYS_A_YEAR);
  const days = Math.floor(DAYS_A_YEAR - (daysWorn % DAYS_A_YEAR));
  return t`${plural(years, { one: '# year', other: '# years' })} and ${plural(days, { one: '# day', other: '# days' })} left`;
}

export function Sticker({ since }: { since: number }): ReactNode {
  const label = t`Dino-poo sticker: ${{ timeLeft: timeLeft(since, Date.now()) }}`;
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

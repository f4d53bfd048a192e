import { settings } from '../storage/browser';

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

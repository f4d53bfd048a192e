/** The Daily: one round for each date, with the same throws for everyone. Dates are written as 2027-01-31. */
import type { Round } from './progress';

/** By the player's own clock and time zone. */
export function dateOf(time: Date): string {
  return new Date(Date.UTC(time.getFullYear(), time.getMonth(), time.getDate())).toISOString().slice(0, 10);
}

export function daysAfter(date: string, days: number): string {
  const time = new Date(date);
  time.setUTCDate(time.getUTCDate() + days);
  return time.toISOString().slice(0, 10);
}

export function dailySeed(date: string): number {
  return Number(date.replaceAll('-', ''));
}

export function dailyOn(rounds: readonly Round[], date: string): Round | undefined {
  return rounds.find(({ daily }) => daily === date);
}

/** The days in a row with a Daily. A streak lasts through a day on which it has not been played yet. */
export function dailyStreak(rounds: readonly Round[], today: string): number {
  const played = new Set(rounds.map(({ daily }) => daily));
  const last = played.has(today) ? today : daysAfter(today, -1);
  let days = 0;
  while (played.has(daysAfter(last, -days))) days++;
  return days;
}

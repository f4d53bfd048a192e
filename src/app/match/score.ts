import { createStore } from 'zustand/vanilla';
import type { Outcome } from '../../match/rules';
import type { SeatSetup } from '../../match/seat';

/** The evening's score: wins since the page was opened, through rematches and changes of game. */
export const score = createStore<ReadonlyMap<string, number>>(() => new Map());

export function scoreKey({ name, colour }: SeatSetup): string {
  return `${colour}:${name}`;
}

export function addToScore(seats: readonly SeatSetup[], { winners }: Outcome): void {
  const next = new Map(score.getState());
  for (const key of winners.map((seat) => scoreKey(seats[seat]))) next.set(key, (next.get(key) ?? 0) + 1);
  score.setState(next, true);
}

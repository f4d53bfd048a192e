/** Two equal players on unequal lines, and a count of the races between them. */
import { holders } from '../src/games/dice/rules/position';
import type { DiceEvent, DiceState } from '../src/games/dice/rules/types';
import type { Update } from '../src/match/protocol';
import type { Random } from '../src/physics/random';

export const ROUND_TRIPS_MS = [20, 200];

/** Each way takes half the round trip, give or take up to 40%, and one packet in 50 is up to 80 ms late. */
export function jittery(roundTripMs: number, random: Random): () => number {
  return () => (roundTripMs / 2) * (0.6 + 0.8 * random()) + (random() < 0.02 ? 80 * random() : 0);
}

/** Follows a two-seat match. Where both seats hold a die, the first whose press is judged has won. */
export function countWins(wins: number[]): (update: Update) => void {
  let contested = false;
  return (update) => {
    if (update.type !== 'move') return;
    const [event] = update.events as DiceEvent[];
    if (contested && update.ms !== undefined && 'seat' in event) wins[event.seat] += 1;
    contested = holders(update.view as DiceState).length === 2;
  };
}

/** Two equal players with unequal network delays, and a count of the races that each wins. */
import type { VolleyTypes } from '../src/games/dice/protocol';
import { holders } from '../src/games/dice/rules/position';
import type { MoveUpdate, Update } from '../src/match/protocol';
import type { Random } from '../src/physics/random';
import type { PlayedUpdate } from './load-player';

export const ROUND_TRIPS_MS = [20, 200];

/** Each way takes half the round trip, give or take up to 40%, and one packet in 50 is up to 80 ms late. */
export function jittery(roundTripMs: number, random: Random): () => number {
  return () => (roundTripMs / 2) * (0.6 + 0.8 * random()) + (random() < 0.02 ? 80 * random() : 0);
}

/** The seat and reaction time of the press that made this move, if a press did. */
export function pressIn({
  events: [event],
}: MoveUpdate<VolleyTypes>): { seat: number; ms: number } | undefined {
  return 'ms' in event && event.ms !== undefined ? { seat: event.seat, ms: event.ms } : undefined;
}

/** Follows a two-seat match of Dump & Dash. When both seats hold a die, the first press to be judged wins. */
export function countWins(wins: number[]): (update: PlayedUpdate) => void {
  let contested = false;
  return (played) => {
    const update = played as Update<VolleyTypes>;
    if (update.type !== 'move') return;
    const press = pressIn(update);
    if (contested && press) wins[press.seat] += 1;
    contested = holders(update.view).length === 2;
  };
}

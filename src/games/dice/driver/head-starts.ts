/** Each seat's head start in the next volley: its own choice, or more if the match levels the seats. */
import { levellingHeadStarts } from '../../../match/head-starts';
import type { SeatSetup } from '../../../match/seat';
import type { RecordedDiceMove, VolleyOptions } from '../schemas';

interface HeadStarts {
  now(): number[];
  /** Sees each move. */
  observe(move: RecordedDiceMove): void;
}

export function createHeadStarts(
  seats: readonly SeatSetup[],
  { levelFrom, style }: VolleyOptions,
): HeadStarts {
  const timesMs = seats.map((_, seat) => [...(levelFrom?.[seat] ?? [])]);
  return {
    now() {
      const levelling = levellingHeadStarts(timesMs);
      return seats.map(({ headStartMs = 0 }, seat) =>
        Math.max(headStartMs, levelFrom?.[seat] ? levelling[seat] : 0),
      );
    },
    // The earlier times are a scramble's, and a time from a signal can't be compared with those.
    observe(move) {
      if (!levelFrom || style !== 'scramble' || (move.type !== 'dash' && move.type !== 'dump')) return;
      if (move.ms !== undefined && !move.fumbled?.includes(move.seat)) timesMs[move.seat].push(move.ms);
    },
  };
}

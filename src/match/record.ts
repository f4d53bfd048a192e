import type { OptionValues } from './options';
import type { SeatSetup } from './seat';

export const RECORD_FORMAT = 'dumpster-dice/record';
export const RECORD_VERSION = 3;
export const MAX_RECORD_BYTES = 16 * 1024 * 1024;
export const MAX_MOVES = 100_000;

export interface MatchSetup {
  /** A key of the game catalogue. */
  game: string;
  seats: SeatSetup[];
  options: OptionValues;
}

/** The save, the replay and the bug report. A match's state is the result of applying its moves in order. */
export interface MatchRecord<Move = { type: string }> extends MatchSetup {
  format: typeof RECORD_FORMAT;
  version: number;
  moves: Move[];
}

export function newRecord({ game, seats, options }: MatchSetup): MatchRecord<never> {
  return { format: RECORD_FORMAT, version: RECORD_VERSION, game, seats, options, moves: [] };
}

export function namesOf(setup: MatchSetup): string[] {
  return setup.seats.map((seat) => seat.name);
}

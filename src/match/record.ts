import type { GameId } from '../games/definitions';
import type { ColourId } from './colours';

export const RECORD_FORMAT = 'dumpster-dice/record';
export const RECORD_VERSION = 1;
export const MAX_RECORD_BYTES = 16 * 1024 * 1024;
export const MAX_MOVES = 100_000;
export const MAX_HEAD_START_MS = 500;

export interface SeatSetup {
  name: string;
  colour: ColourId;
  /** Absent for a person. */
  bot?: string;
  /** In a race, this seat's presses count as so much earlier. */
  headStartMs?: number;
  /** In a race, either key does whichever action is right. */
  oneKey?: boolean;
}

export interface MatchSetup {
  game: GameId;
  seats: SeatSetup[];
  options: Record<string, unknown>;
}

export interface RecordedMove {
  type: string;
}

/** The save, the replay and the bug report. A match's state is what its moves give. */
export interface MatchRecord extends MatchSetup {
  format: typeof RECORD_FORMAT;
  version: number;
  moves: RecordedMove[];
}

export function newRecord({ game, seats, options }: MatchSetup): MatchRecord {
  return { format: RECORD_FORMAT, version: RECORD_VERSION, game, seats, options, moves: [] };
}

export function namesOf(setup: MatchSetup): string[] {
  return setup.seats.map((seat) => seat.name);
}

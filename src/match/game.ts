import type { ZodMiniType } from 'zod/mini';
import type { Thrower } from '../games/dice/driver/thrower';
import type { Random } from '../physics/random';
import type { Clip } from '../physics/types';
import type { Cue, Input } from './protocol';
import type { RecordedMove, SeatSetup } from './record';
import type { Refusal, Rules, Seat } from './rules';

/** How a host is run. */
export interface Conditions {
  random: Random;
  thrower: Thrower;
  /** Bots wait about as long as a move takes to watch. Otherwise the page trails the host. */
  paced?: boolean;
  /** A race's clock starts at the `shown` input, not when the signal is given. */
  awaitsShown?: boolean;
  /** A real-time match pauses when its people stop pressing. */
  pausesWhenIdle?: boolean;
}

/** A driver's hold on the match that it runs. */
export interface Table<State, Move, Options> extends Conditions {
  readonly state: State;
  options: Options;
  seats: readonly SeatSetup[];
  /** The bot that plays the seat now, if one does. */
  botAt(seat: Seat): string | undefined;
  /** Applies and records a move that a person chose, unless the rules refuse it. */
  offer(move: Move): Refusal | null;
  /** Applies and records a move that the driver knows to be legal. */
  play(move: Move, clip?: Clip): void;
  cue(cue: Cue): void;
}

export interface Driver {
  /** Gives the time at which to be stepped again, or null if only an input can move the match on. */
  step(input: Input, now: number): number | null;
  /** The seats whose choice the match is waiting for. */
  waitingOn(): Seat[];
}

/** All that the host, the record and the command line need to know of one game. */
export interface Kit<
  State = unknown,
  Move extends RecordedMove = RecordedMove,
  Event = unknown,
  View = unknown,
  Options = unknown,
> {
  rules: Rules<State, Move, Event, View, Options>;
  /** Whether the record holds what some seats may not see. */
  hasSecrets: boolean;
  moveSchema: ZodMiniType<Move>;
  optionsSchema(seats: number): ZodMiniType<Options>;
  /** Settles by lot what a new match's options leave open, so that its record says it. */
  drawOptions?(options: Record<string, unknown>, seats: number, random: Random): Record<string, unknown>;
  bots: { names: string; knows(name: string): boolean };
  drive(table: Table<State, Move, Options>): Driver;
  /** A throw to show for a recorded move. */
  restage?(move: Move, random: Random): Clip | undefined;
  /** The position as `replay --json` prints it. */
  summarise(state: State): object;
  /** The position in lines for people. */
  describe(state: State, names: string[]): string[];
}

export const BOT_LEVELS = ['easy', 'normal', 'hard'] as const;

export const LEVEL_BOTS: Kit['bots'] = {
  names: 'easy, normal or hard',
  knows: (name) => BOT_LEVELS.some((level) => level === name),
};

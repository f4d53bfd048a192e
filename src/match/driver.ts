/** A driver runs one game's flow: it throws or deals, plays the bots, and turns inputs into moves. */
import type { Random } from '../physics/random';
import type { GameTypes, Input } from './protocol';
import type { Seat } from './rules';
import type { SeatSetup } from './seat';

export interface HostOptions {
  random: Random;
  /** Results are drawn from `random` and no physics runs. Only for simulating many games quickly. */
  skipsPhysics?: boolean;
  /** Bots wait about as long as a move takes to watch. Without it they move at once, and the page catches up. */
  pacesBots?: boolean;
  /** A timed phase starts only when the page reports that it is on screen. */
  waitsForDisplay?: boolean;
  /** A game that moves on by itself pauses when its people stop playing. */
  pausesWhenIdle?: boolean;
}

/** What a driver may read and do during a match. */
export interface DriverContext<G extends GameTypes> extends HostOptions {
  readonly state: G['state'];
  options: G['options'];
  seats: readonly SeatSetup[];
  /** The name of the bot that plays the seat now, if one does. */
  botAt(seat: Seat): string | undefined;
  /** Applies and records a move that a person chose. Returns the refusal if the rules forbid it. */
  tryMove(move: G['move']): G['refusal'] | null;
  /** Applies and records a move that the driver knows to be legal. */
  makeMove(move: G['move'], clip?: G['clip']): void;
  /** Tells one seat that its input was refused. */
  reject(seat: Seat, refusal: G['refusal']): void;
  /** Tells every page about something that is not a move, such as a countdown. */
  cue(cue: G['cue']): void;
}

export interface Driver<G extends GameTypes> {
  /** Returns the time at which to be stepped again, or null if only an input can move the match on. */
  step(input: Input<G>, now: number): number | null;
  /** The seats whose choice the match is waiting for. */
  waitingOn(): Seat[];
}

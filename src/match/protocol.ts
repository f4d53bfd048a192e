/** What goes into a match host, and what comes out of it toward a page. */
import type { Action } from '../games/dice/bots/racer';
import type { Clip, Gesture } from '../physics/types';
import type { Outcome, Seat } from './rules';

export type { Action };

export type Input =
  /** Time has passed. Every press made before `drainedTo` (by default, now) has been handed in. */
  | { type: 'tick'; drainedTo?: number }
  | { type: 'throw'; seat: Seat; gesture?: Gesture; colour?: number }
  /** `at` is the input event's own timestamp. */
  | { type: 'press'; seat: Seat; action: Action; at: number }
  /** The signal reached the screen. */
  | { type: 'shown'; at: number }
  /** A move that a seat chooses, as in a card game. */
  | { type: 'move'; seat: Seat; move: unknown }
  | { type: 'pause' }
  | { type: 'resume' };

export type FumbleReason = 'early' | 'wrong' | 'locked';

/** Something to show that is not a move. */
export type Cue =
  | { type: 'countdown'; ms: number; watched: boolean }
  | { type: 'hold' }
  | { type: 'signal'; limitMs: number }
  | { type: 'fumble'; seat: Seat; reason: FumbleReason }
  | { type: 'slam'; ms: number }
  | { type: 'photo-finish'; winner: Seat; loser: Seat; byMs: number }
  | { type: 'paused'; why: 'asked' | 'idle' }
  | { type: 'resumed' }
  | { type: 'refused'; seat: Seat; message: string };

export type Update<View = unknown, Event = unknown> =
  /** The whole view, to be shown as it stands. */
  | { type: 'sync'; view: View; outcome: Outcome | null }
  /** `ms` is the time from the signal that the referee measured for this move. */
  | { type: 'move'; events: Event[]; view: View; outcome: Outcome | null; clip?: Clip; ms?: number }
  | Cue;

/** What goes into a match host, and what comes out of it toward a page. */
import type { Outcome, RulesTypes, Seat } from './rules';

/** All of one game's types, so that shared code needs only one type parameter. */
export interface GameTypes extends RulesTypes {
  /** What a page sends to the host. The types `tick`, `pause` and `resume` are taken. */
  input: { type: string };
  /** An input as it travels to a server. It names no seat, as the server knows the sender's. */
  message: { type: string };
  /** Something to show that is not a move. The types `sync`, `move` and `refused` are taken. */
  cue: { type: string };
  /** A move's animation, where the host makes one. */
  clip: unknown;
}

export type Input<G extends GameTypes> =
  /** Time has passed. Every input made before `drainedTo` (by default, now) has been delivered. */
  { type: 'tick'; drainedTo?: number } | { type: 'pause' } | { type: 'resume' } | G['input'];

/** The whole view, to be shown at once with no animation. */
export interface SyncUpdate<G extends GameTypes = GameTypes> {
  type: 'sync';
  view: G['view'];
  outcome: Outcome | null;
}

export interface MoveUpdate<G extends GameTypes = GameTypes> {
  type: 'move';
  events: G['event'][];
  /** The view after the whole move. */
  view: G['view'];
  outcome: Outcome | null;
  clip?: G['clip'];
  /** How long the clip lasts. A controller is sent this in place of the clip. */
  clipSeconds?: number;
}

export interface RefusedUpdate<G extends GameTypes = GameTypes> {
  type: 'refused';
  seat: Seat;
  refusal: G['refusal'];
}

export type Update<G extends GameTypes = GameTypes> =
  SyncUpdate<G> | MoveUpdate<G> | RefusedUpdate<G> | G['cue'];

/** TypeScript can't narrow by `type` while the game's cues are a type parameter. */
export function isMoveUpdate<G extends GameTypes>(update: Update<G>): update is MoveUpdate<G> {
  return update.type === 'move';
}

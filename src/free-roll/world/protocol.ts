/** What passes between the page and the worker that runs the world. */
import type { ArenaId, Impact, Vec3 } from '../../physics/types';
import type { Spot } from './measures';
import type { Snapshot } from './snapshot';
import type { TrickScore } from './trick-points';

export interface Ray {
  origin: Vec3;
  direction: Vec3;
}

export function rayDownTo({ x, z }: Spot): Ray {
  return { origin: [x, 40, z], direction: [0, -1, 0] };
}

export type Command =
  /** Fresh dice fly in from `entryZ`, which the page chooses so that it is out of sight. */
  | { type: 'throw'; count: number; arena: ArenaId; entryZ: number }
  | { type: 'clear' }
  /** Lays out a handful to start with. If nobody touches it, it makes way for the first fresh dice. */
  | { type: 'offer' }
  /** It clears the alley first if there is no room for its dice. */
  | { type: 'avalanche' }
  | { type: 'stack-tins' }
  /** Replaces everything with a snapshot's contents, at rest. */
  | { type: 'load'; records: Float32Array }
  /** The hand hovers where this ray meets the alley. */
  | { type: 'move-hand'; ray: Ray }
  /** Takes the die or tin can with this id, or else the one nearest to the hand. */
  | { type: 'grab'; id?: number; scoop: boolean }
  /** The velocity is level. The hand adds a lob if a bin is in the way. */
  | { type: 'fling'; velocity: Spot }
  | { type: 'aim'; at: Spot }
  | { type: 'fling-at-aim' | 'set-down' | 'toss' | 'put-back' | 'rattle' }
  /** Null lets go. */
  | { type: 'hold-lid'; angle: number | null }
  | { type: 'swing-lid'; shut: boolean }
  | { type: 'hold-dumpster'; grip: { slide: number; tip: number } | null }
  | { type: 'tip'; over: boolean }
  | { type: 'shake' }
  | { type: 'bring-bucket'; count: number }
  | { type: 'move-bucket'; to: Spot }
  /** From 0, upright, to 1. */
  | { type: 'tilt-bucket'; tilt: number }
  | { type: 'remove-bucket' };

export interface ReadDie {
  id: number;
  face: number;
}

/** The dice as they lie. Those in the hand or the bucket are left out. */
export interface Reading {
  dice: number;
  total: number;
  /** How many are tilted, and so read by their nearest face. */
  leaning: number;
  /** The dice that were last thrown, poured or let go. */
  latest: ReadDie[];
}

export type WorldEvent =
  | { type: 'settled'; reading: Reading }
  /** The first faces of dice that started at random and were left alone. */
  | { type: 'fair-faces'; faces: number[] }
  | { type: 'tricks'; scores: TrickScore[] }
  | { type: 'grabbed'; count: number }
  /** Fewer dice were added than were asked for. */
  | { type: 'full'; added: number };

/** An impact has this in place of a die's id when the lid or the dumpster itself strikes something. */
export const BANG = -2;
/** The speed of the hardest such impact. */
export const HARDEST_BANG = 28;

export type AvalanchePhase = 'ready' | 'pour' | 'slam' | 'rumble' | 'tip';

export interface WorldStatus {
  /** Whether a step would change nothing. */
  atRest: boolean;
  dice: number;
  held: number;
  lidShut: boolean;
  tipped: boolean;
  /** The dice left in the bucket, or null if it is away. */
  inBucket: number | null;
  avalanche: AvalanchePhase | null;
  /** The point of the alley under the hand. */
  handSpot: Vec3;
  /** The point of the alley at which the hand last aimed. */
  aimSpot: Vec3;
}

export interface StepRequest {
  commands: Command[];
  seconds: number;
  /** The real time that the steps may take. What doesn't fit is dropped, which gives slow motion. */
  budgetMs: number;
}

export interface StepReply {
  /** The time to draw. It is short of what was asked for if the machine is too slow. */
  time: number;
  snapshots: Snapshot[];
  impacts: Impact[];
  events: WorldEvent[];
  status: WorldStatus;
}

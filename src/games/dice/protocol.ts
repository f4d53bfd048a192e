/** The inputs, cues and network messages of the dice games. */
import type { Refusal, Seat } from '../../match/rules';
import type { Clip, Gesture } from '../../physics/types';
import type { DiceRefusal, DiceRulesTypes, DieColour } from './rules/types';
import type { RecordedDiceMove, VolleyOptions } from './schemas';

export type Action = 'dash' | 'dump';
export type FumbleReason = 'early' | 'wrong' | 'locked';

export interface ThrowInput {
  type: 'throw';
  seat: Seat;
  gesture?: Gesture;
  colour?: DieColour;
}

export interface PressInput {
  type: 'press';
  seat: Seat;
  action: Action;
  /** The input event's own timestamp. */
  at: number;
  /** The slot, 1 to 6, that was clicked or that the die was dropped on. */
  slot?: number;
  /** Whether the die was carried there. */
  carried?: boolean;
}

/** A person has picked their die up, or put it back. It decides nothing, and only moves their paw. */
interface Grab {
  type: 'grab';
  seat: Seat;
  holding: boolean;
}

type VolleyInput =
  | ThrowInput
  | PressInput
  | Grab
  /** The signal, or the start of a scramble's throw, reached the screen at this time. */
  | { type: 'shown'; at: number };

interface Margin {
  winner: Seat;
  loser: Seat;
  byMs: number;
}

/** `landingsMs`, `atMs` and `closesMs` count from the signal, or from a scramble's throw. */
export type VolleyCue =
  | { type: 'countdown'; ms: number; watched: boolean }
  | { type: 'hold' }
  | { type: 'signal'; limitMs: number }
  /** Follows a scramble's throw. `landingsMs` has an entry for every seat. */
  | { type: 'scramble'; landingsMs: number[]; limitMs: number }
  | Grab
  /** A press that will be judged at `atMs`. */
  | { type: 'reach'; seat: Seat; action: Action; atMs: number }
  | { type: 'fumble'; seat: Seat; reason: FumbleReason; action: Action }
  /** The lid starts to fall. The last seat closes in `ms`, and `closesMs` has each seat's close. */
  | { type: 'slam'; by: Seat; ms: number; closesMs: number[] }
  /** Two seats DASHed for one slot. A close race is also a photo finish. */
  | ({ type: 'beaten' } & Margin)
  | ({ type: 'photo-finish' } & Margin)
  | { type: 'paused'; why: 'asked' | 'idle' }
  | { type: 'resumed' };

/** `after` is how many moves the page had received, so that a late throw never counts for a later turn. */
export type ThrowMessage = Omit<ThrowInput, 'seat'> & { after: number };

export type VolleyMessage =
  | ThrowMessage
  | { type: 'shown'; race: number }
  | Omit<Grab, 'seat'>
  /** `ms` is the time since the page showed the signal or started the throw, or 0 if it had not yet. */
  | (Omit<PressInput, 'seat' | 'at'> & { race: number; ms: number });

/** What all five games have in common. */
export interface DiceTypes extends Omit<DiceRulesTypes, 'refusal'> {
  move: RecordedDiceMove;
  refusal: DiceRefusal | Refusal<{ code: 'not-your-throw' } | { code: 'impossible-time'; ms: number }>;
  clip: Clip;
}

export interface TurnTypes extends DiceTypes {
  input: ThrowInput;
  message: ThrowMessage;
  cue: never;
}

export interface VolleyTypes extends DiceTypes {
  options: VolleyOptions;
  input: VolleyInput;
  message: VolleyMessage;
  cue: VolleyCue;
}

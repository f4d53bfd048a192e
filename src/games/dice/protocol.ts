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

type VolleyInput =
  | ThrowInput
  /** `at` is the input event's own timestamp. */
  | { type: 'press'; seat: Seat; action: Action; at: number }
  /** The signal reached the screen at this time. */
  | { type: 'shown'; at: number };

export type VolleyCue =
  | { type: 'countdown'; ms: number; watched: boolean }
  | { type: 'hold' }
  | { type: 'signal'; limitMs: number }
  | { type: 'fumble'; seat: Seat; reason: FumbleReason }
  /** The lid starts to fall, and the volley closes in `ms`. */
  | { type: 'slam'; ms: number }
  | { type: 'photo-finish'; winner: Seat; loser: Seat; byMs: number }
  | { type: 'paused'; why: 'asked' | 'idle' }
  | { type: 'resumed' };

/** `after` is how many moves the page had received, so that a late throw never counts for a later turn. */
export type ThrowMessage = Omit<ThrowInput, 'seat'> & { after: number };

export type VolleyMessage =
  | ThrowMessage
  | { type: 'shown'; race: number }
  /** `ms` is the time since the page showed the signal, or 0 if it had not yet. */
  | { type: 'press'; race: number; action: Action; ms: number };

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

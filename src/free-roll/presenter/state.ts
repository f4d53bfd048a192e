import type { Trick } from '../../physics/tricks';
import type { DiceChoice, FreeRollThrow } from '../world/free-roll-throw';

/** How a throw by button or key is aimed on the ground. */
export interface Aim {
  heading: number;
  strength: number;
  loft: number;
}

export interface FreeRollState extends DiceChoice {
  aim: Aim;
  /** `slow` means that a replay is playing, at any speed. */
  phase: 'in-hand' | 'rolling' | 'at-rest' | 'slow';
  /** The last throw. It is set only once the dice are at rest. */
  last: FreeRollThrow | null;
  /** How often each face has come up since Free Roll was opened or the counts were reset. */
  counts: number[];
  tricks: Trick[];
  /** The tricks that the last throw achieved. */
  newTricks: Trick[];
}

export const TRICK_NAMES: Record<Trick, string> = {
  'off-the-wall': 'Off the wall',
  'onto-the-lid': 'Onto the lid',
  'into-the-dumpster': 'Into the dumpster',
  'into-the-can': 'Into the can',
};

export const INITIAL_STATE: FreeRollState = {
  arena: 'tray',
  dice: 5,
  colours: ['red', 'blue', 'yellow', 'green', 'white'],
  finish: 'gloss',
  aim: { heading: -1.4, strength: 0.7, loft: 0 },
  phase: 'in-hand',
  last: null,
  counts: [0, 0, 0, 0, 0, 0],
  tricks: [],
  newTricks: [],
};

export function totalOf({ clip }: FreeRollThrow): number {
  return clip.faces.reduce((sum, face) => sum + face, 0);
}

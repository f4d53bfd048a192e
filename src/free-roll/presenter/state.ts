import type { Trick } from '../../physics/tricks';
import type { Handful, Toss } from '../world/free-roll-throw';

/** How a throw by button or key is aimed on the ground. */
export interface Aim {
  heading: number;
  strength: number;
  loft: number;
}

export interface FreeRollState extends Handful {
  aim: Aim;
  /** `slow` is a replay in motion. */
  phase: 'in-hand' | 'rolling' | 'at-rest' | 'slow';
  /** The last throw, from the moment it rests. */
  last: Toss | null;
  /** How often each face has come up at this table. */
  counts: number[];
  tricks: Trick[];
  /** Those of the last throw. */
  newTricks: Trick[];
}

export const TRICKS: Record<Trick, string> = {
  'off-the-wall': 'Off the wall',
  'onto-the-lid': 'Onto the lid',
  'into-the-dumpster': 'Into the dumpster',
  'into-the-can': 'Into the can',
};

export const OPENING_STATE: FreeRollState = {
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

export function totalOf({ clip }: Toss): number {
  return clip.faces.reduce((sum, face) => sum + face, 0);
}

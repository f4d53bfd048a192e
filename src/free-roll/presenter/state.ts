import type { ArenaId } from '../../physics/types';
import type { Box } from '../../stage/camera/framing';
import type { DiceLook } from '../world/link/throw-link';
import type { Reading, WorldStatus } from '../world/protocol';
import type { TrickScore } from '../world/trick-points';

export type FixedViewId = 'opening' | 'alley' | 'tray' | 'dumpster' | 'ground';
/** `close` is a close-up of dice that have come to rest. */
export type View = { id: FixedViewId } | { id: 'close'; box: Box };
export type ViewId = View['id'];

export interface Achievement extends TrickScore {
  isBest: boolean;
}

export interface FreeRollState extends DiceLook, Omit<WorldStatus, 'handSpot' | 'aimSpot'> {
  /** Where fresh dice are thrown. */
  arena: ArenaId;
  throwCount: number;
  pourCount: number;
  /** Whether a press on a die takes its neighbours too. */
  scoop: boolean;
  /** The bucket's tilt, from 0 to 1. */
  tilt: number;
  /** What the keys that move things are moving, if they are in use. The bucket takes them when the hand is empty. */
  keys: 'unused' | 'hand' | 'aim';
  view: View;
  /** Whether the player has moved the camera, which then stays where they put it. */
  ownsCamera: boolean;
  /** Whether the player has yet to do anything with the handful that the alley opened with. */
  isInviting: boolean;
  /** The world runs only when this is `live`. `paused` and `replaying` show its history. */
  mode: 'loading' | 'live' | 'paused' | 'replaying';
  hasHistory: boolean;
  /** How the dice lay when they last came to rest. */
  reading: Reading | null;
  /** How often each face has come up since Free Roll was opened or the counts were reset. */
  counts: number[];
  /** The tricks that the last throw achieved. */
  achieved: Achievement[];
  /** If the last throw or pour didn't fit into the alley, how many of its dice did. */
  roomFor: number | null;
}

export const INITIAL_STATE: FreeRollState = {
  arena: 'tray',
  throwCount: 5,
  pourCount: 200,
  colours: ['red', 'blue', 'yellow', 'green', 'white'],
  finish: 'gloss',
  scoop: false,
  tilt: 0,
  keys: 'unused',
  view: { id: 'opening' },
  ownsCamera: false,
  isInviting: false,
  mode: 'live',
  hasHistory: false,
  atRest: true,
  dice: 0,
  held: 0,
  lidShut: false,
  tipped: false,
  inBucket: null,
  avalanche: null,
  reading: null,
  counts: [0, 0, 0, 0, 0, 0],
  achieved: [],
  roomFor: null,
};

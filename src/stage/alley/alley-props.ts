import type { Pose, Vec3 } from '../../physics/types';
import type { Performer } from '../cast/performer';

/** The point of a rim on which the raccoon sits, and how large it is drawn. */
export interface RaccoonPlace {
  x: number;
  y: number;
  z: number;
  scale: number;
  /** In radians: how far it faces to the viewer's right. */
  yaw: number;
  /** In radians: how far it leans back, for a camera that looks down steeply. */
  lean?: number;
}

/** A die's blow on the lid. A `thud` shakes it and raises dust, and a `snap` is a slot closing on a die. */
export interface Knock {
  kind: 'thud' | 'snap';
  /** On the clock of `AlleyProps.time`. */
  at: number;
  position: Vec3;
  /** From 0 to 1. */
  strength: number;
}

/** How long anything is seen of a knock. */
export const KNOCK_SECONDS = 0.6;

/** The alley's animated values. A presenter mutates them and requests a frame; the alley only reads. */
export interface AlleyProps {
  /** 0 is open flat, 1 is shut. */
  lidShut: number;
  /** Turns the dumpster and its lid about the origin, and then moves them. They stand in place if absent. */
  dumpsterPose?: Pose;
  /** 0 is asleep, and 1 is sitting up to watch. */
  raccoon: number;
  /** Without a place, the raccoon is not drawn. */
  raccoonPlace?: RaccoonPlace;
  /** What the raccoon is watching. It looks at the viewer if there is nothing. */
  gaze?: readonly number[];
  /** What the raccoon is doing, besides watching. */
  raccoonActs?: Performer;
  knocks?: Knock[];
  /** In seconds: the clock of `raccoonActs` and `knocks`. */
  time?: number;
  /** How far the drain's grate has slid back under the dumpster, from 0 to 1. */
  grateOpen?: number;
  /** Highlights from 0 to 1: the six slots of the dumpster's lid, then the six of the can's. */
  slotGlow: number[];
}

export function restingAlley(): AlleyProps {
  return { lidShut: 0, raccoon: 0, slotGlow: new Array<number>(12).fill(0) };
}

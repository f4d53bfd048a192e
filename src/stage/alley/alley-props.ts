import type { Pose } from '../../physics/types';

/** The point between the raccoon's front paws, and how large it is drawn. */
export interface RaccoonPlace {
  x: number;
  y: number;
  z: number;
  scale: number;
  /** In radians: how far it faces to the viewer's right. */
  yaw: number;
  /** In radians: how much further back it holds its head, for a camera that looks down steeply. */
  lean?: number;
}

/** The alley's animated values. A presenter mutates them and requests a frame; the alley only reads. */
export interface AlleyProps {
  /** 0 is open flat, 1 is shut. */
  lidShut: number;
  /** Turns the dumpster and its lid about the origin, and then moves them. They stand in place if absent. */
  dumpsterPose?: Pose;
  /** 0 is hidden in the dumpster, 1 is peering over the rim. */
  raccoon: number;
  /** Without a place, the raccoon is not drawn. */
  raccoonPlace?: RaccoonPlace;
  /** What the raccoon is watching. It looks at the viewer if there is nothing. */
  gaze?: readonly number[];
  /** How far it is into each of its poses, from 0 to 1. */
  duck?: number;
  wince?: number;
  doze?: number;
  cheer?: number;
  /** How far the drain's grate has slid back under the dumpster, from 0 to 1. */
  grateOpen?: number;
  /** Highlights from 0 to 1: the six slots of the dumpster's lid, then the six of the can's. */
  slotGlow: number[];
}

export function restingAlley(): AlleyProps {
  return { lidShut: 0, raccoon: 0, slotGlow: new Array<number>(12).fill(0) };
}

import type { Pose } from '../physics/types';

/** The point between the raccoon's front paws, and how large it is drawn. */
export interface RaccoonPlace {
  x: number;
  y: number;
  z: number;
  scale: number;
  /** In radians: how far it faces to the viewer's right. */
  yaw: number;
}

/** The alley's animated values. A presenter mutates them and requests a frame; the alley only reads. */
export interface AlleyProps {
  /** 0 is open flat, 1 is shut. */
  lidShut: number;
  /** Turns the dumpster and its lid about the origin, and then moves them. They stand in place if absent. */
  dumpsterPose?: Pose;
  /** 0 is hidden in the dumpster, 1 is peering over the rim. */
  raccoon: number;
  /** For a camera that can't see the middle of the dumpster's near rim, where it peers out by default. */
  raccoonPlace?: RaccoonPlace;
  /** Highlights from 0 to 1: the six slots of the dumpster's lid, then the six of the can's. */
  slotGlow: number[];
}

export function restingAlley(): AlleyProps {
  return { lidShut: 0, raccoon: 0, slotGlow: new Array<number>(12).fill(0) };
}

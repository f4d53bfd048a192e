export type Vec3 = [x: number, y: number, z: number];
export type Quat = [x: number, y: number, z: number, w: number];

export interface Pose {
  position: Vec3;
  rotation: Quat;
}

/** How a die was released. The die's orientation is not part of it, and comes from the seed. */
export interface Gesture {
  /** The position over the arena: x is -1 to 1 from left to right, and z from far to near. */
  x: number;
  z: number;
  /** Radians: 0 is away from the viewer, and positive turns to the viewer's right. */
  heading: number;
  /** 0 is the weakest drop, 1 the hardest fling. */
  strength: number;
  /** -1 to 1: how the flick bent, left to right. */
  curve: number;
  /** 0 to 1, in the alley only: how far the throw is aimed upward, for a lob into a bin. 0 if absent. */
  loft?: number;
}

/** The part of a gesture that a flick of the pointer gives. */
export type Flick = Pick<Gesture, 'heading' | 'strength' | 'curve'>;

/** What a die struck. */
export type Surface = 'die' | 'lid' | 'ground' | 'wall' | 'dumpster' | 'can';

/** Coulomb's coefficient of friction, and the coefficient of restitution. */
export interface ContactMaterial {
  friction: number;
  restitution: number;
}

export interface Impact {
  /** Seconds from the start of the clip. */
  time: number;
  die: number;
  surface: Surface;
  /** Closing speed, in die sides a second. */
  speed: number;
  position: Vec3;
  /** Set if the die is sliding or spinning for `seconds`, and `speed` is along the surface. `spin` is in radians a second. */
  slide?: { spin: number; seconds: number };
}

export interface Rethrow {
  /** When the die is picked up. It is carried for `LIFT_SECONDS`, and then dropped. */
  time: number;
  die: number;
  /** It leans or lies on another die; it has left the arena; or it won't lie still. */
  reason: 'cocked' | 'lost' | 'restless';
}

/** A throw from release to rest, with any rethrows in it as one unbroken motion. */
export interface Clip {
  dice: number;
  /** Seconds between frames. */
  step: number;
  /** For each frame and die: x, y, z, then the quaternion's x, y, z, w. */
  poses: Float32Array;
  seconds: number;
  impacts: Impact[];
  rethrows: Rethrow[];
  /** The face, 1 to 6, on which each die came to rest. */
  faces: number[];
}

/** Where dice are thrown: the open lid, the ground in front of the dumpster, or the dumpster itself. */
export type ArenaId = 'tray' | 'alley' | 'dumpster';

/** 0 is the dumpster, 1 the trash can. */
export type Bin = 0 | 1;

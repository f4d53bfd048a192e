// Offsets into the engine's flat arrays, which keep each body's or contact's numbers together in memory. Each module copies those that it needs into constants of its
// own, because V8 folds a local constant into the code, but loads an imported one at every use.

/** A collider in world space. `AXES` holds its x, y and z axes in turn, and a plane's normal is its z. */
export const FRAME = { AXES: 3, CORE: 12, ROUNDING: 15, ORIGIN: 16, FRAME_SIZE: 19 } as const;

/** A bounding sphere: its centre at 0, then its radius. */
export const SPHERE = { RADIUS: 3, SPHERE_SIZE: 4 } as const;

/** A moving body in the solver: its velocity at 0, then these. */
export const STATE = {
  SPIN: 3,
  INV_MASS: 6,
  INV_INERTIA: 7,
  /** The last sweep in which it took an impulse whose square was above its tolerance. */
  CHANGED_AT: 8,
  TOLERANCE: 9,
  /** Its velocity and spin before the step. */
  INITIAL: 10,
  /** How much farther any point of it will move than it would have at its initial velocity. */
  DEVIATION: 16,
  STATE_SIZE: 17,
} as const;

/** A point found by the narrowphase: its position at 0, then these. */
export const POINT = { POINT_NORMAL: 3, POINT_GAP: 6, POINT_SIZE: 7 } as const;

/** A contact: its normal, from b to a, at 0, then these. */
export const CONTACT_FIELDS = {
  /** From each body's centre of mass to the point. */
  ARM_A: 3,
  ARM_B: 6,
  /** The least separating speed that the solver must leave. */
  TARGET: 9,
  NORMAL_MASS: 10,
  /** The accumulated impulses. */
  NORMAL_IMPULSE: 11,
  FRICTION_IMPULSE: 12,
  /** The change in relative velocity from a unit impulse along the normal. */
  RESPONSE: 15,
  TANGENT_MASS: 18,
  FRICTION: 19,
  /** Negative when the bodies overlap. */
  GAP: 20,
  /** The closing speed before the step. */
  APPROACH: 21,
  /** The closing speed when it was last looked at. */
  CLOSING: 22,
  CONTACT_SIZE: 23,
  MAX_CONTACTS: 4,
} as const;

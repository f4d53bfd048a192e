// Offsets into the engine's typed arrays. Each module copies those that it needs into constants of its
// own, because V8 folds a local constant into the code, but loads an imported one at every use.

/** A collider in world space. `AXES` holds its x, y and z axes in turn, and a plane's normal is its z. */
export const FRAME = { AXES: 3, CORE: 12, ROUNDING: 15, ORIGIN: 16, FRAME_SIZE: 19 } as const;

/** A moving body in the solver: its velocity at 0, then these. */
export const STATE = { SPIN: 3, INV_MASS: 6, INV_INERTIA: 7, STATE_SIZE: 8 } as const;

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
  CONTACT_SIZE: 22,
  MAX_CONTACTS: 4,
} as const;

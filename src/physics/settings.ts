import type { ContactMaterial, Surface } from './types';

/** Lengths are in die sides. docs/physics.md gives the reasons for these numbers. */
export const GRAVITY = 90;
export const STEP = 1 / 120;

/** How a die behaves on each surface. */
export const CONTACT: Record<Surface, ContactMaterial> = {
  die: { friction: 0.12, restitution: 0.5 },
  lid: { friction: 0.35, restitution: 0.53 },
  ground: { friction: 0.4, restitution: 0.5 },
  wall: { friction: 0.1, restitution: 0.65 },
  dumpster: { friction: 0.3, restitution: 0.4 },
  can: { friction: 0.3, restitution: 0.4 },
};

/** Vertical walls are slippery and bouncy, so that dice rebound instead of leaning on them. */
export const SIDE_CONTACT = { friction: 0.05, restitution: 0.65 } as const;

/** A real heap absorbs a hit. A frozen one can't, so it has high friction and little bounce instead. */
export const HEAP_CONTACT = { friction: 0.5, restitution: 0.2 } as const;

/** An empty can grips enough to be stacked, and hardly bounces. */
export const TIN_CONTACT = { friction: 0.35, restitution: 0.25 } as const;

export const ANGULAR_DAMPING = 0.1;

/** Limits on a dynamic body, which only something that is being crushed reaches. */
export const MAX_SPEED = 150;
export const MAX_SPIN = 80;

/** Contacts are made across a gap of this size, even between bodies at rest. */
export const SKIN = 0.02;

/** A dragged body closes `rate` times its distance each second, within these limits. */
export const DRAG = { rate: 40, speed: 90, acceleration: 1500, turnRate: 14, spinDamping: 4 } as const;

/** Contacts that close more slowly than this don't bounce or make a sound. */
export const BOUNCE_SPEED = 1.5;

export const REST = { speed: 0.06, spin: 0.12, steps: 12 } as const;

/** A body that trembles, wedged in a heap, also rests: once it has stayed this close to one pose. */
export const TREMBLE = { distance: 0.04, steps: 72 } as const;

/**
 * With at least `bodies` in a world, the engine does less for each: see "Crowds" in docs/physics.md.
 * While their mean speed is under `calmSpeed`, and none is about to strike at `fastSpeed`, one solution of the
 * contacts serves for two steps.
 */
export const CROWD = { bodies: 48, calmSpeed: 6, fastSpeed: 24 } as const;

/**
 * In a crowd, a body dozes by itself once it has stayed within `distance` of one pose for `steps`, unless something
 * reaches into it by more than `overlap`. A neighbour wakes it by moving at `wakeSpeed`, by creeping `wakeTravel`,
 * or by staying wedged for `wedgedSteps`. One that is still wedged after `patience` steps may doze as it is.
 */
export const DOZE = {
  distance: 0.03,
  steps: 12,
  overlap: 0.0055,
  wedgedSteps: 24,
  patience: 120,
  wakeSpeed: 4,
  wakeTravel: 0.1,
} as const;

export const RESTLESS_SECONDS = 4;
/** After this many rounds of rethrows, dice are read as they lie, so that every throw ends. */
export const MAX_RETHROWS = 10;
export const MAX_DICE = 500;
/** In a throw of more dice than this none is thrown again, and they have longer to come to rest. */
export const MAX_RETHROWN_DICE = 12;
export const CROWD_SECONDS = 10;

/** How a figure stands and looks, and the acts that any figure can do. Angles are in radians. */
import type { Vec3 } from '../../physics/types';

const AT_REST = {
  /** How far it is off its place, upward and sideways, in its own units. */
  hop: 0,
  slide: 0,
  /** Above 0 it is squashed, and below 0 stretched. */
  squash: 0,
  /** The trunk: forward, to one side, and round. */
  bend: 0,
  tilt: 0,
  turn: 0,
  /** The head: down, to the viewer's right, to one side, and how far it is drawn in. */
  nod: 0,
  look: 0,
  cock: 0,
  shrug: 0,
  /** The arms: out to the sides, and to the front. `wave` moves them against each other. */
  raise: 0,
  reach: 0,
  wave: 0,
  /** The legs: 1 is sitting. `kick` moves them against each other. */
  sit: 0,
  kick: 0,
  wag: 0,
  /** From 0 to 1: ears that hang, eyes that are shut or wide, and a mouth that is open. */
  droop: 0,
  shut: 0,
  stare: 0,
  gape: 0,
  /** From -1 for misery to 1 for joy. */
  glee: 0,
  /** From -1 for worried brows to 1 for cross ones. */
  scowl: 0,
};

type Bearing = typeof AT_REST;

export interface FigurePose extends Bearing {
  position: Vec3;
  /** 0 hides it. */
  scale: number;
  /** How far it faces to the viewer's right. */
  yaw: number;
  /** How far the whole figure leans back, for a camera that looks down on it. */
  recline: number;
  /** Hides the arm on the viewer's left, where a longer limb takes its place. */
  lendsArm: boolean;
}

export function restingPose(): FigurePose {
  return { ...AT_REST, position: [0, 0, 0], scale: 1, yaw: 0, recline: 0, lendsArm: false };
}

const { sin, abs, PI } = Math;

/** Each act's change to a pose when it is fully on. `time` is in seconds, and drives whatever repeats. */
const ACTS = {
  cheer(time) {
    // It stretches as it leaves the ground and squashes as it lands.
    const height = abs(sin(time * 7));
    return {
      hop: 0.9 * height,
      squash: 0.16 - 0.26 * height,
      raise: 2,
      wave: 0.3 * sin(time * 14),
      nod: -0.15,
      kick: 0.4 * sin(time * 14),
      wag: 0.4 * sin(time * 11),
      glee: 1,
      gape: 1,
    };
  },
  laugh: (time) => ({
    bend: -0.22,
    squash: 0.05 * sin(time * 24),
    nod: -0.15,
    reach: 0.9,
    wave: 0.7,
    kick: 0.35 * sin(time * 12),
    glee: 1,
    gape: 0.85 + 0.15 * sin(time * 24),
  }),
  wince: (time) => ({
    look: 0.3 * sin(time * 13),
    nod: 0.2,
    shrug: 0.25,
    reach: 2.3,
    raise: -0.25,
    droop: 1,
    shut: 1,
    glee: -1,
    scowl: -1,
  }),
  sulk: () => ({
    turn: -0.75,
    look: 0.2,
    nod: 0.22,
    cock: -0.15,
    squash: 0.08,
    shrug: 0.25,
    reach: 1.15,
    raise: -1.35,
    wave: 0.18,
    droop: 1,
    wag: 0.5,
    glee: -1,
    scowl: 1,
  }),
  duck: () => ({
    squash: 0.3,
    bend: 0.3,
    nod: 0.3,
    shrug: 0.55,
    reach: 2.7,
    raise: -0.1,
    droop: 1,
    shut: 1,
    glee: -1,
    scowl: -1,
  }),
  doze: (time) => ({
    nod: 0.4,
    cock: 0.4,
    tilt: 0.14,
    squash: 0.05 + 0.03 * sin(time * 3),
    droop: 0.5,
    shut: 1,
    gape: 0.35,
  }),
  gasp: () => ({ squash: -0.1, bend: -0.12, raise: 0.9, stare: 1, gape: 1, scowl: -0.6 }),
  dodgeLeft: () => ({
    slide: -2.2,
    hop: 0.7,
    tilt: 0.5,
    raise: 1.5,
    kick: 0.6,
    stare: 1,
    gape: 1,
    scowl: -1,
  }),
  dodgeRight: () => ({
    slide: 2.2,
    hop: 0.7,
    tilt: -0.5,
    raise: 1.5,
    kick: -0.6,
    stare: 1,
    gape: 1,
    scowl: -1,
  }),
  /** Leaning in, with its mind on the game. */
  concentrate: () => ({ bend: 0.14, scowl: 0.8, reach: 0.5 }),
  /** Holds something out in both hands. */
  hold: () => ({ reach: 1.45, raise: -0.35, nod: 0.12, stare: 0.7, gape: 0.5, bend: -0.12 }),
  /** Head first into whatever is behind it, with its legs kicking in the air. */
  rummage: (time) => ({
    turn: PI,
    bend: 2.25 + 0.1 * sin(time * 9),
    sit: -0.6,
    hop: 0.15,
    reach: 2.4,
    wave: 0.6 * sin(time * 12),
    kick: 0.55 * sin(time * 12),
    wag: 0.5 * sin(time * 7),
  }),
} satisfies Record<string, (time: number) => Partial<Bearing>>;

export type Act = keyof typeof ACTS;

/** Adds `amount` of an act, from 0 to 1, to the pose. */
export function act(pose: FigurePose, name: Act, amount: number, time = 0): FigurePose {
  if (amount === 0) return pose;
  for (const [key, value] of Object.entries(ACTS[name](time))) pose[key as keyof Bearing] += value * amount;
  return pose;
}

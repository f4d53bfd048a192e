/** Where a card rests in each place on the table. */
import { DECK, FAN_BEHIND, MIDDLE_SCALE, PILE, PIT, ROW_STEP, type Spot } from './measures';

export interface Pose {
  x: number;
  y: number;
  z: number;
  yaw: number;
  /** Toward the camera. */
  tilt: number;
  /** 0 is face up, and pi face down. */
  flip: number;
  scale: number;
  /** From 0, through glowing, to 1 for charred. */
  heat: number;
}

export type Placement = Pick<Pose, 'x' | 'y' | 'z' | 'yaw' | 'scale'>;

/** Where a card of the front seat's hand is in the scene. The HUD lays that hand out, so it supplies this. */
export type HandPlacement = (index: number, count: number) => Placement;

export const FACING_CAMERA = (40 * Math.PI) / 180;
export const FLAT: Pose = { x: 0, y: 0, z: 0, yaw: 0, tilt: 0, flip: 0, scale: 1, heat: 0 };

const THICKNESS = 0.011;
const LOWEST = 0.04;
/** This many of the pile's top cards are spread out, enough to see four of a kind building up. */
export const SPREAD = 4;
const SPREAD_STEP = 0.72;
const FAN_WIDTH = 4.6;

/** A repeatable offset from -1 to 1, so that stacks look untidy. */
const wobble = (seed: number): number => Math.sin(seed * 78.233);

export function inDeck(height: number): Pose {
  const y = LOWEST + height * THICKNESS;
  return { ...FLAT, ...DECK, y, yaw: wobble(height) * 0.025, flip: Math.PI, scale: MIDDLE_SCALE };
}

export function onPile(height: number, count: number): Pose {
  const spread = Math.min(count, SPREAD);
  const place = Math.max(0, height - (count - spread));
  return {
    ...FLAT,
    x: PILE.x + (place - (spread - 1) / 2) * SPREAD_STEP,
    y: LOWEST + height * THICKNESS + place * 0.02,
    z: PILE.z + wobble(height + 0.5) * 0.08,
    yaw: wobble(height) * (height < count - spread ? 0.2 : 0.05),
    scale: MIDDLE_SCALE,
  };
}

export function inRow({ x, z }: Spot, position: number, faceUp: boolean): Pose {
  const across = x + (position - 1) * ROW_STEP;
  if (faceUp) return { ...FLAT, x: across - 0.03, y: LOWEST + 0.06, z: z - 0.13 };
  return { ...FLAT, x: across + 0.03, y: LOWEST, z: z + 0.15, flip: Math.PI };
}

export function inFan({ x, z }: Spot, index: number, count: number, faceUp: boolean): Pose {
  const across = (index - (count - 1) / 2) * Math.min(0.75, FAN_WIDTH / count);
  const [sag, layer] = [across * across * 0.035, index * 0.004];
  return {
    ...FLAT,
    x: x + across,
    y: 0.95 - sag * Math.sin(FACING_CAMERA) + layer,
    z: z - FAN_BEHIND + 0.15 + sag * Math.cos(FACING_CAMERA) + layer,
    yaw: -across * 0.08,
    tilt: FACING_CAMERA,
    flip: faceUp ? 0 : Math.PI,
    scale: 0.72,
  };
}

/** Held up for all to see. */
export function raised(faceUp: boolean): Pose {
  return {
    ...FLAT,
    x: PILE.x + 2.6,
    y: 5,
    z: PILE.z + 3.2,
    tilt: FACING_CAMERA,
    flip: faceUp ? 0 : Math.PI,
    scale: 1.5,
  };
}

export function inPit(order: number): Pose {
  return { ...FLAT, ...PIT, y: 0.2, yaw: wobble(order) * 2.5, scale: 0.3, heat: 1 };
}

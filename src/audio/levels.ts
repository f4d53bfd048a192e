import { clamp } from '../physics/maths';

/** Volumes go from 0 to 1. */
export interface Levels {
  effects: number;
  music: number;
  muted: boolean;
  /** A hidden tab has no music or ambience. Effects go on, so that a player hears that it is their turn. */
  hidden: boolean;
}

/** Squared, because perceived loudness is not linear in gain. */
export function gainOf(volume: number): number {
  return clamp(volume, 0, 1) ** 2;
}

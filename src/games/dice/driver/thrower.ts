import { randomGesture } from '../../../physics/gesture';
import { drawSeed, type Random } from '../../../physics/random';
import { throwDice } from '../../../physics/throw';
import type { Clip, Gesture } from '../../../physics/types';

/** What a record keeps of a throw, so that a replay can show the same tumble. */
export interface RecordedThrow {
  seed: number;
  gestures: Gesture[];
}

export interface Thrown {
  faces: number[];
  seconds: number;
  clip?: Clip;
  recorded?: RecordedThrow;
}

/** Throws one die for each entry. A die with no gesture gets a natural one. */
export type Thrower = (gestures: (Gesture | undefined)[], random: Random) => Thrown;

const TYPICAL_TUMBLE_SECONDS = 1.1;

/** Rounded before the throw, so that the short numbers in the record are the ones that were thrown. */
export function rounded({ x, z, heading, strength, curve }: Gesture): Gesture {
  const round = (value: number): number => Math.round(value * 1000) / 1000 || 0;
  return {
    x: round(x),
    z: round(z),
    heading: round(heading),
    strength: round(strength),
    curve: round(curve),
  };
}

export const physicsThrower: Thrower = (given, random) => {
  const gestures = given.map((gesture, lane) =>
    rounded(gesture ?? randomGesture(random, lane, given.length)),
  );
  const recorded = { seed: drawSeed(random), gestures };
  const clip = throwDice(recorded);
  return { faces: clip.faces, seconds: clip.seconds, clip, recorded };
};

/** For simulating many games quickly. Live play never uses it. */
export const generatorThrower: Thrower = (gestures, random) => ({
  faces: gestures.map(() => 1 + Math.floor(random() * 6)),
  seconds: TYPICAL_TUMBLE_SECONDS,
});

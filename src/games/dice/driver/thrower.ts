import type { Seat } from '../../../match/rules';
import { randomGesture, roundGesture } from '../../../physics/gesture';
import { drawSeed, type Random } from '../../../physics/random';
import { throwDice } from '../../../physics/throw';
import type { Clip, Gesture } from '../../../physics/types';
import { seatsOf } from '../rules/position';
import type { DiceState } from '../rules/types';

/** What a record keeps of a throw, so that a replay can show the same tumble. */
export interface RecordedThrow {
  seed: number;
  gestures: Gesture[];
}

export interface ThrowResult {
  faces: number[];
  seconds: number;
  clip?: Clip;
  recorded?: RecordedThrow;
}

/** Throws one die for each entry. A die with no gesture gets a random one. */
export type Thrower = (gestures: (Gesture | undefined)[], random: Random) => ThrowResult;

const TYPICAL_TUMBLE_SECONDS = 1.1;

export const physicsThrower: Thrower = (given, random) => {
  const gestures = given.map((gesture, lane) =>
    roundGesture(gesture ?? randomGesture(random, lane, given.length)),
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

/** Throws a die for each of `seats` in one world. `bySeat` lists the faces, with null for every other seat. */
export function throwTogether(
  thrower: Thrower,
  { random, state }: { random: Random; state: DiceState },
  seats: Seat[],
  gestureOf: (seat: Seat) => Gesture | undefined,
): ThrowResult & { bySeat: (number | null)[] } {
  const thrown = thrower(seats.map(gestureOf), random);
  return { ...thrown, bySeat: seatsOf(state).map((seat) => thrown.faces[seats.indexOf(seat)] ?? null) };
}

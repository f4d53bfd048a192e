import type { Seat } from '../../../match/rules';
import { turnToFaces } from '../../../physics/clip';
import { randomGesture, roundGesture } from '../../../physics/gesture';
import { landingTimes } from '../../../physics/landing';
import { drawSeed, type Random, seededRandom } from '../../../physics/random';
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
  /** When each die lands, in seconds. Only a scramble asks. */
  landings(): number[];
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
  return { faces: clip.faces, seconds: clip.seconds, landings: () => landingTimes(clip), clip, recorded };
};

const SAMPLE_THROWS = 400;
const landingSamples = new Map<number, number[][]>();

/** The landing times of one of a few hundred real throws of this many dice. The throws are made once. */
function sampledLandings(dice: number, random: Random): number[] {
  let samples = landingSamples.get(dice);
  if (!samples) {
    const seeded = seededRandom(dice);
    const gestures = Array.from({ length: dice }, () => undefined);
    samples = Array.from({ length: SAMPLE_THROWS }, () => physicsThrower(gestures, seeded).landings());
    landingSamples.set(dice, samples);
  }
  const landings = samples[Math.floor(random() * SAMPLE_THROWS)];
  // Turned round the table, or the sample's own noise would favour one seat in every game.
  const first = Math.floor(random() * dice);
  return landings.map((_, die) => landings[(first + die) % dice]);
}

/** For simulating many games quickly. Live play never uses it. */
export const generatorThrower: Thrower = (gestures, random) => ({
  faces: gestures.map(() => 1 + Math.floor(random() * 6)),
  seconds: TYPICAL_TUMBLE_SECONDS,
  landings: () => sampledLandings(gestures.length, random),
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

/** Room for any round's volleys, so that no two rounds share a throw. */
const SEEDS_PER_ROUND = 64;

/**
 * A round's throws are real, and follow from its seed alone. Each volley has its own generator, so a throw never
 * depends on how the earlier ones were played. A volley that is thrown afresh is left to chance.
 */
export function roundThrower(context: { state: DiceState }, seed: number, faces?: number[][]): Thrower {
  return (gestures, random) => {
    const { round, volleys } = context.state;
    if (round?.isRedo) return physicsThrower(gestures, random);
    const thrown = physicsThrower(gestures, seededRandom(seed * SEEDS_PER_ROUND + volleys));
    const wanted = faces?.[volleys];
    if (!thrown.clip || wanted?.length !== gestures.length) return thrown;
    return { ...thrown, faces: wanted, clip: turnToFaces(thrown.clip, wanted) };
  };
}

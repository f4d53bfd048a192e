/** The throw that settles a tie for the cup. It is apart, as a phone must not download the physics. */
import { randomGesture } from '../physics/gesture';
import { drawSeed, type Random, seededRandom } from '../physics/random';
import { throwDice } from '../physics/throw';
import type { Clip } from '../physics/types';
import type { Cup } from './schema';
import { stageOf } from './standings';

/** Every page can make the motion again from the seed alone. */
export function tieClip(seed: number): Clip {
  return throwDice({ seed, gestures: [randomGesture(seededRandom(seed))] });
}

export function withTieThrow(cup: Cup, random: Random): Cup {
  if (stageOf(cup) !== 'tie') return cup;
  const seed = drawSeed(random);
  const { faces, seconds } = tieClip(seed);
  return { ...cup, tieThrows: [...cup.tieThrows, { seed, face: faces[0], seconds }] };
}

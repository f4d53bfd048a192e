import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** A random number generator: uniform from 0 up to, but not including, 1. */
export type Random = () => number;

export function seededRandom(seed: number): Random {
  // The generator takes 32 bits, so any above those are folded in.
  const generator = xoroshiro128plus(seed < 2 ** 32 ? seed : seed ^ Math.imul(seed / 2 ** 32, 0x9e3779b9));
  // Without the jump, neighbouring seeds start with nearly the same numbers.
  generator.jump();
  return () => uniformFloat64(generator);
}

export function drawSeed(random: Random): number {
  return Math.floor(random() * 2 ** 32);
}

import { physicsThrower } from '../../src/games/dice/driver/thrower';
import { seededRandom } from '../../src/physics/random';

/** What `throwHash(1000)` gives in every engine. Any change to the physics changes it, and the Daily's throws too. */
export const THOUSAND_THROWS = 3678560806;

/** FNV-1a over the poses, faces and landing times of seeded throws of four dice, as in a speed round. */
export function throwHash(throws) {
  let hash = 0x811c9dc5;
  for (let seed = 0; seed < throws; seed++) {
    const { clip, faces, landings } = physicsThrower(Array.from({ length: 4 }), seededRandom(seed));
    const numbers = Float64Array.from([...clip.poses, ...faces, ...landings()]);
    for (const word of new Uint32Array(numbers.buffer)) hash = Math.imul(hash ^ word, 0x01000193);
  }
  return hash >>> 0;
}

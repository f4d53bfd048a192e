import { ARENAS } from '../src/physics/arenas';
import { createDie } from '../src/physics/engine/bodies';
import { legalGesture, randomGesture, releasePoint } from '../src/physics/gesture';
import { launch, spreadApart } from '../src/physics/launch';
import { randomRotation } from '../src/physics/maths';
import { seededRandom } from '../src/physics/random';
import type { ArenaId, Pose, Vec3 } from '../src/physics/types';

export interface Start extends Pose {
  velocity: Vec3;
  spin: Vec3;
}

/** The same walls, dice and simulated time for every engine. */
export interface Scene {
  arena: ArenaId;
  seconds: number;
  dice: Start[];
}

/** Dice as the game releases them. */
export function makeScene(arena: ArenaId, count: number, seconds: number, seed: number): Scene {
  const random = seededRandom(seed);
  const gestures = Array.from({ length: count }, (_, lane) =>
    legalGesture(randomGesture(random, lane, count)),
  );
  const points = gestures.map((gesture) => releasePoint(gesture, arena));
  const dice = spreadApart(points, ARENAS[arena].reach).map((position, label) => {
    const die = createDie(label, { position, rotation: randomRotation(random) });
    launch(die, gestures[label], arena, random);
    return { ...die.pose, velocity: die.velocity.toArray(), spin: die.angularVelocity.toArray() };
  });
  return { arena, seconds, dice };
}

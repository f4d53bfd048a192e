import { type Arena, within } from './arenas';
import type { RigidBody } from './engine/body';
import { topFace } from './faces';
import { square } from './portable-math';
import type { Rethrow, Vec3 } from './types';

export type Fault = Rethrow['reason'];

/** Whether a die rests on, or closely covers, another. */
function liesOn({ position: upper }: RigidBody, { position: lower }: RigidBody): boolean {
  return upper.y - lower.y > 0.6 && upper.distanceSquared(lower) < square(1.45);
}

/** Whether a die's centre is beyond an arena's walls, or under its floor. */
export function isOutside([x, y, z]: Vec3, arena: Arena): boolean {
  return !(within(arena.bounds, x, z) && y > arena.floorY);
}

function faultOf(die: RigidBody, all: readonly RigidBody[], arena: Arena): Fault | undefined {
  if (isOutside(die.position.toArray(), arena)) return 'lost';
  if (die.awake) return 'restless';
  const leans = topFace(die.quaternion.toArray()).tilt > arena.maxTilt;
  return leans || all.some((other) => liesOn(die, other)) ? 'cocked' : undefined;
}

/** Finds the dice that must be thrown again. No rule looks at a face's number, so none adds bias. */
export function findFaults(
  thrown: readonly RigidBody[],
  all: readonly RigidBody[],
  arena: Arena,
): Map<RigidBody, Fault> {
  const faults = new Map<RigidBody, Fault>();
  for (const die of thrown) {
    const fault = faultOf(die, all, arena);
    if (fault) faults.set(die, fault);
  }
  return faults;
}

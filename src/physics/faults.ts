import type { Vec3 as Vector } from 'cannon-es';
import { type Arena, within } from './arenas';
import type { RigidBody } from './engine/body';
import { topFace } from './faces';
import type { Rethrow } from './types';

export type Fault = Rethrow['reason'];

/** Whether a die centred at `upper` rests on, or closely covers, one at `lower`. */
export function liesOn(upper: Vector, lower: Vector): boolean {
  return upper.y - lower.y > 0.6 && upper.distanceSquared(lower) < 1.45 ** 2;
}

function isLost({ position }: RigidBody, arena: Arena): boolean {
  return !(within(arena.bounds, position.x, position.z) && position.y > arena.floorY);
}

function faultOf(die: RigidBody, all: readonly RigidBody[], arena: Arena): Fault | undefined {
  if (isLost(die, arena)) return 'lost';
  // A buried die can't be seen or picked up, so it counts as it lies.
  if (arena.heaped && all.some((other) => liesOn(other.position, die.position))) return undefined;
  if (die.awake) return 'restless';
  const leans = topFace(die.quaternion.toArray()).tilt > arena.maxTilt;
  const stacked = !arena.heaped && all.some((other) => liesOn(die.position, other.position));
  return leans || stacked ? 'cocked' : undefined;
}

/** Finds the dice that must be thrown again. No rule looks at a face's number, so none adds bias. */
export function findFaults(
  thrown: readonly RigidBody[],
  all: readonly RigidBody[],
  arena: Arena,
): Map<RigidBody, Fault> {
  const faults = new Map<RigidBody, Fault>();
  // Picking a die off a heap may uncover another that leans.
  for (let picked = -1; picked < faults.size; ) {
    picked = faults.size;
    const lying = arena.heaped ? all.filter((die) => !faults.has(die)) : all;
    for (const die of thrown) {
      const fault = faults.get(die) ?? faultOf(die, lying, arena);
      if (fault) faults.set(die, fault);
    }
  }
  return faults;
}

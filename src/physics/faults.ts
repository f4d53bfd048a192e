import type { Vec3 as Vector } from 'cannon-es';
import { type Arena, within } from './arenas';
import type { Solid } from './engine/solid';
import { topFace } from './faces';
import type { Rethrow } from './types';

export type Fault = Rethrow['reason'];

/** Whether a die centred at `upper` rests on, or closely covers, one at `lower`. */
export function liesOn(upper: Vector, lower: Vector): boolean {
  return upper.y - lower.y > 0.6 && upper.distanceSquared(lower) < 1.45 ** 2;
}

function isLost({ position }: Solid, arena: Arena): boolean {
  return !(within(arena.bounds, position.x, position.z) && position.y > arena.floorY);
}

function faultOf(die: Solid, all: readonly Solid[], arena: Arena): Fault | undefined {
  if (isLost(die, arena)) return 'lost';
  // A die under others in a heap can be neither seen nor picked out.
  if (arena.heaped && all.some((other) => liesOn(other.position, die.position))) return undefined;
  if (die.awake) return 'restless';
  const leans = topFace(die.quaternion.toArray()).tilt > arena.maxTilt;
  const stacked = !arena.heaped && all.some((other) => liesOn(die.position, other.position));
  return leans || stacked ? 'cocked' : undefined;
}

/** Which of the dice just thrown must go again. No rule here looks at the numbers, so none can bias them. */
export function findFaults(thrown: readonly Solid[], all: readonly Solid[], arena: Arena): Map<Solid, Fault> {
  const faults = new Map<Solid, Fault>();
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

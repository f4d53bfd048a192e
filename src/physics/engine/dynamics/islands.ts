import { Body } from 'cannon-es';
import { square } from '../../portable-math';
import { REST, TREMBLE } from '../../settings';
import type { RigidBody } from '../body';
import { integers } from '../buffers';
import type { MovingBodies } from './moving-bodies';
import type { ContactSolver } from './solver';

const REST_SPEED = square(REST.speed);
const REST_SPIN = square(REST.spin);
const TREMBLE_DISTANCE = square(TREMBLE.distance);

/** Counts a step. It is stricter than cannon-es's test, which would stop a die as it teeters on an edge. */
function isResting(body: RigidBody, steps: number, isCrowd: boolean): boolean {
  const { velocity, angularVelocity, displacement, drift } = body;
  const still = velocity.lengthSquared() < REST_SPEED && angularVelocity.lengthSquared() < REST_SPIN;
  body.stillSteps = still ? body.stillSteps + steps : 0;
  let squared = 0;
  for (let k = 0; k < 6; k++) {
    drift[k] = body.trembleSteps === 0 ? displacement[k] : drift[k] + displacement[k];
    squared += drift[k] * drift[k];
  }
  body.trembleSteps = squared < TREMBLE_DISTANCE ? body.trembleSteps + steps : 0;
  // In a crowd, what is quite still is left to doze, which also waits for its overlaps to be gone.
  return (body.stillSteps >= REST.steps && !isCrowd) || body.trembleSteps >= TREMBLE.steps;
}

/** Puts bodies to sleep. Those that touch each other form an island, and sleep only all together. */
export class Islands {
  /** A union-find forest over the slots. Whatever may not sleep is joined to slot 0. */
  private readonly parents = integers(16);

  update(bodies: MovingBodies, { pairs, count }: ContactSolver, isCrowd: boolean): void {
    const { list } = bodies;
    const { parents } = this;
    let anyReady = false;
    for (let slot = 1; slot <= bodies.count; slot++) {
      const body = list[slot - 1];
      const ready = isResting(body, bodies.steps, isCrowd) && body.type === Body.DYNAMIC;
      parents[slot] = ready ? slot : 0;
      anyReady ||= ready;
    }
    if (!anyReady) return;

    for (let index = 0; index < count; index++) {
      const { bodyA, bodyB } = pairs[index];
      if (bodyB.slot === 0 || bodyA.slot === 0) continue;
      const a = this.root(bodyA.slot);
      const b = this.root(bodyB.slot);
      parents[Math.max(a, b)] = Math.min(a, b);
    }
    for (let slot = 1; slot <= bodies.count; slot++) {
      const root = this.root(slot);
      if (root === 0) continue;
      const body = list[slot - 1];
      const first = list[root - 1];
      body.nextInIsland = first.nextInIsland ?? first;
      first.nextInIsland = body;
      body.sleep();
    }
  }

  private root(slot: number): number {
    const { parents } = this;
    let at = slot;
    while (parents[at] !== at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  }
}

import { Body } from 'cannon-es';
import { REST } from '../settings';
import { withRoom } from './buffers';
import type { MovingBodies } from './moving-bodies';
import type { ContactSolver } from './solver';

/** Puts bodies to sleep. Those that touch each other form an island, and sleep only all together. */
export class Islands {
  /** A union-find forest over the slots. Whatever may not sleep is joined to slot 0. */
  private parents = new Int32Array(16);

  update(bodies: MovingBodies, { pairs, count }: ContactSolver): void {
    const { list } = bodies;
    this.parents = withRoom(this.parents, bodies.count + 1);
    const { parents } = this;
    let anyReady = false;
    for (let slot = 1; slot <= bodies.count; slot++) {
      const body = list[slot - 1];
      // Stricter than cannon-es's test, which would put a die to sleep as it teeters on an edge.
      const still =
        body.velocity.lengthSquared() < REST.speed ** 2 &&
        body.angularVelocity.lengthSquared() < REST.spin ** 2;
      body.stillSteps = still ? body.stillSteps + 1 : 0;
      const ready = body.stillSteps >= REST.steps && body.allowSleep && body.type === Body.DYNAMIC;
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
      body.dispatchEvent(Body.sleepEvent);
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

import type { DiceWorld } from '../../physics/engine/world';
import { distance } from '../../physics/maths';
import { STEP } from '../../physics/settings';
import type { Vec3 } from '../../physics/types';

const WATCH_STEPS = Math.round(0.75 / STEP);
const CREEP = 0.04;

/** Ends the trembling of a die that is wedged: if nothing has got anywhere for a while, everything sleeps. */
export class StallWatch {
  private steps = 0;
  private before: Vec3[] = [];

  constructor(private readonly world: DiceWorld) {}

  step(isDriven: boolean): void {
    if (isDriven || this.world.atRest) {
      this.steps = 0;
      this.before = [];
    } else if (this.steps++ % WATCH_STEPS === 0) {
      const now = this.world.dynamicBodies.map((body) => body.position.toArray());
      const { before } = this;
      if (now.length === before.length && now.every((at, index) => distance(at, before[index]) < CREEP)) {
        this.sleepAll();
      }
      this.before = now;
    }
  }

  /** They sleep as one island, so that none is left in the air when what held it up is moved. */
  sleepAll(): void {
    const awake = this.world.dynamicBodies.filter((body) => body.awake);
    for (const [index, body] of awake.entries()) {
      body.sleep();
      body.nextInIsland = awake[(index + 1) % awake.length];
    }
  }
}

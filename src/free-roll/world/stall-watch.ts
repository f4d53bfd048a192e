import type { DiceWorld } from '../../physics/engine/world';
import { distance } from '../../physics/maths';
import { CROWD, STEP } from '../../physics/settings';
import type { Vec3 } from '../../physics/types';

const WATCH_STEPS = Math.round(0.75 / STEP);
const CREEP = 0.04;
/** A heap of slippery dice creeps and slips for long, clicking as it goes. Left alone for `after` steps, it is stilled. */
const CALMING = { after: Math.round(1.5 / STEP), speed: 3, kept: 0.85 };
/** Beyond this z, out of the hand's reach and the camera's, the street slows whatever is still leaving. */
const STREET = { z: 26, kept: 0.9 };

/** Sees that the world comes to rest. If nothing has got anywhere for a while, everything sleeps. */
export class StallWatch {
  private steps = 0;
  private before: Vec3[] = [];

  constructor(private readonly world: DiceWorld) {}

  step(isDriven: boolean): void {
    this.brake();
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

  private brake(): void {
    const { dynamicBodies } = this.world;
    const calms = this.steps > CALMING.after && dynamicBodies.length >= CROWD.bodies;
    for (const { awake, position, velocity, angularVelocity, lastTouches } of dynamicBodies) {
      if (!awake) continue;
      if (position.z > STREET.z && velocity.z > 0) velocity.z *= STREET.kept;
      if (!calms || lastTouches < 2 || velocity.lengthSquared() > CALMING.speed ** 2) continue;
      velocity.scale(CALMING.kept, velocity);
      angularVelocity.scale(CALMING.kept, angularVelocity);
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

import { createStatic } from '../engine/bodies';
import type { RigidBody } from '../engine/body';
import { DiceWorld } from '../engine/world';
import { rotationShowing } from '../faces';
import { between, clamp } from '../maths';
import { DRAIN } from '../measures';
import type { Random } from '../random';
import { block } from '../scenery/parts';
import type { Impact, Vec3 } from '../types';

const LANES = 5;
/** Dice start this far behind the drain, where the dumpster's belly hides them. */
const RUN_UP = 3;
const SPEED = [12, 13] as const;
/** A die that has fallen this far is out of sight, and is left there. */
const GONE_Y = 0.6 - DRAIN.depth;
/** How many steps the drain's grate takes to slide open, or shut. */
const GRATE_STEPS = 36;

export function isDownTheDrain([, y]: Vec3): boolean {
  return y <= GONE_Y;
}

/** The pavement around the open drain. */
function pavement(): RigidBody {
  const { minX, maxX, minZ, maxZ } = DRAIN;
  const options = { material: { friction: 0.15, restitution: 0.1 } };
  return createStatic([
    block('ground', [-40, -9, -20], [40, 0, minZ], options),
    block('ground', [-40, -9, maxZ], [40, 0, 40], options),
    block('ground', [-40, -9, minZ], [minX, 0, maxZ], options),
    block('ground', [maxX, -9, minZ], [40, 0, maxZ], options),
  ]);
}

/** Dice that have left by the dumpster's hatch: they slide out between its wheels, and into the drain. */
export class Chute {
  private readonly world = new DiceWorld([pavement()]);
  private released = 0;
  private grateSteps = 0;

  constructor(private readonly random: Random) {}

  get moving(): boolean {
    return this.grateSteps > 0;
  }

  /** From 0, when the grate covers the drain, to 1. Dice may be added only at 1. */
  get grateOpen(): number {
    return this.grateSteps / GRATE_STEPS;
  }

  add(die: RigidBody): void {
    const { minX, maxX, minZ } = DRAIN;
    // Every other lane, so that a die has gone before its neighbour comes.
    const lane = (2 * this.released++) % LANES;
    const x = minX + ((lane + 0.5) * (maxX - minX)) / LANES;
    const rotation = rotationShowing(1 + Math.floor(6 * this.random()));
    die.setPose({ position: [x, 0.55, minZ - RUN_UP], rotation });
    die.velocity.set(0, 0, between(this.random, ...SPEED));
    die.angularVelocity.setZero();
    this.world.addBody(die);
  }

  remove(die: RigidBody): void {
    this.world.removeBody(die);
  }

  /** Puts a die where those that have gone down the drain are. */
  hide(die: RigidBody): void {
    this.remove(die);
    die.setPose({ position: [die.position.x, GONE_Y, DRAIN.minZ], rotation: [0, 0, 0, 1] });
  }

  /** The grate stays open while `moreToCome`, and until the last die has gone. */
  tick(moreToCome: boolean): Impact[] {
    const { world } = this;
    const opens = moreToCome || world.dynamicBodies.length > 0;
    this.grateSteps = clamp(this.grateSteps + (opens ? 1 : -1), 0, GRATE_STEPS);
    world.tick();
    const impacts = world.impacts();
    for (const die of world.dynamicBodies.filter(({ position, awake }) => position.y < GONE_Y || !awake)) {
      this.hide(die);
    }
    return impacts;
  }
}

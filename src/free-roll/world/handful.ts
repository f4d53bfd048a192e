import { between, clamp, randomDirection, randomRotation } from '../../physics/maths';
import type { Random } from '../../physics/random';
import { GRAVITY, STEP } from '../../physics/settings';
import type { Vec3 } from '../../physics/types';
import type { DiceSet } from './dice';

/** Far enough apart that two dice don't touch however they are turned. */
const SPACING = 1.6;
const PLACES_TRIED = 5;

interface Handful {
  left: number;
  from: Vec3;
  to: Vec3;
  spread: number;
}

/** The velocity of a lob that passes through `to`. */
function lob(from: Vec3, to: Vec3): Vec3 {
  const [x, y, z] = to.map((part, axis) => part - from[axis]);
  const seconds = clamp(Math.sqrt(Math.hypot(x, z)) * 0.135, 0.3, 0.85);
  return [x / seconds, y / seconds + (GRAVITY * seconds) / 2, z / seconds];
}

/** Throws fresh dice in from out of sight. They leave the hand one after another, as real ones do. */
export class Thrower {
  private queue: Handful[] = [];
  private wait = 0;

  constructor(
    private readonly dice: DiceSet,
    private readonly random: Random,
  ) {}

  get waiting(): number {
    return this.queue.reduce((sum, { left }) => sum + left, 0);
  }

  add(count: number, from: Vec3, to: Vec3): void {
    if (count > 0) this.queue.push({ left: count, from, to, spread: Math.min(2.6, 0.5 + Math.sqrt(count) / 2) });
  }

  cancel(): void {
    this.queue = [];
  }

  step(): void {
    const [handful] = this.queue;
    this.wait -= STEP;
    if (!handful || this.wait > 0) return;
    const { random } = this;
    const scatter = (point: Vec3, by: number): Vec3 => [
      point[0] + between(random, -by, by),
      point[1],
      point[2] + between(random, -by, by) / 2,
    ];
    for (let tried = 0; tried < PLACES_TRIED; tried++) {
      const position = scatter(handful.from, handful.spread);
      position[1] += between(random, 0, handful.spread);
      if (!this.isFree(position)) continue;
      const die = this.dice.addRandom({ position, rotation: randomRotation(random) });
      const [x, y, z] = lob(position, scatter(handful.to, handful.spread));
      const [a, b, c] = randomDirection(random);
      const tumble = between(random, 10, 16);
      die.velocity.set(x, y, z);
      die.angularVelocity.set(a * tumble + z * 0.2, b * tumble, c * tumble - x * 0.2);
      this.wait = between(random, 0, 0.02);
      if (--handful.left === 0) this.queue.shift();
      return;
    }
  }

  private isFree([x, y, z]: Vec3): boolean {
    return this.dice.all.every(({ position: at }) => Math.hypot(at.x - x, at.y - y, at.z - z) > SPACING);
  }
}

import type { RigidBody } from '../../../physics/engine/body';
import { between, clamp, randomDirection, randomRotation } from '../../../physics/maths';
import { DUMPSTER, TRAY } from '../../../physics/measures';
import type { Random } from '../../../physics/random';
import { GRAVITY, STEP } from '../../../physics/settings';
import type { ArenaId, Vec3 } from '../../../physics/types';
import type { DiceSet } from './dice';
import { type Bounds, heightAlong } from './obstacles';

/** The middle of the line along which dice are let go, and their speed away from the viewer. */
const RELEASES: Record<ArenaId, { at: Vec3; speed: number }> = {
  tray: { at: [(TRAY.minX + TRAY.maxX) / 2, TRAY.topY + 1, TRAY.maxZ - 1.2], speed: 13 },
  dumpster: { at: [(DUMPSTER.minX + DUMPSTER.maxX) / 2, DUMPSTER.topY + 1.1, DUMPSTER.maxZ - 1.4], speed: 9 },
  alley: { at: [3, 3.5, 15], speed: 14 },
};
/** Dice that follow one another take different lanes, so that they don't collide on the way in. */
const LANES = [0, 2, -1, 1, -2];
const LANE_WIDTH = 1.7;
const MEAN_SPEED = 62;
const DICE_BETWEEN_LOOKS = 10;

interface Handful {
  count: number;
  thrown: number;
  arena: ArenaId;
  entryZ: number;
  /** The height of the release, which rises with the heap. */
  y: number;
}

interface Swing {
  die: RigidBody;
  force: Vec3;
  stepsLeft: number;
}

/**
 * Throws fresh dice in from out of sight, one after another. They slow down on the way, as in a swinging hand,
 * because a plain lob from so far would bounce out of the lid.
 */
export class Thrower {
  private queue: Handful[] = [];
  private swings: Swing[] = [];
  private wait = 0;

  constructor(
    private readonly dice: DiceSet,
    private readonly random: Random,
    private readonly obstacles: () => Bounds[],
  ) {}

  get waiting(): number {
    return this.queue.reduce((sum, { count, thrown }) => sum + count - thrown, 0);
  }

  add(count: number, arena: ArenaId, entryZ: number): void {
    if (count > 0) this.queue.push({ count, thrown: 0, arena, entryZ, y: 0 });
  }

  cancel(): void {
    this.queue = [];
    this.swings = [];
  }

  step(): void {
    const [handful] = this.queue;
    this.wait -= STEP;
    if (handful && this.wait <= 0) {
      this.throwOne(handful);
      this.wait = between(this.random, 0.006, handful.count > 12 ? 0.02 : 0.035);
      if (++handful.thrown === handful.count) this.queue.shift();
    }
    // A die that has struck something is out of the hand. The force that was to slow it would shoot it back out.
    this.swings = this.swings.filter(({ die }) => !die.struck);
    for (const { die, force } of this.swings) die.force.set(...force);
    this.swings = this.swings.filter((swing) => --swing.stepsLeft > 0);
  }

  private throwOne(handful: Handful): void {
    const { random } = this;
    const { count, thrown, arena, entryZ } = handful;
    const { at, speed } = RELEASES[arena];
    if (thrown % DICE_BETWEEN_LOOKS === 0) {
      const ahead: Vec3 = [at[0], 0, at[2] + 3];
      handful.y = Math.max(at[1], heightAlong(ahead, [at[0], 0, entryZ], this.obstacles(), 4) + 1);
    }
    const x = at[0] + LANES[thrown % LANES.length] * LANE_WIDTH + between(random, -0.1, 0.1);
    const upperRow = count > 12 && thrown % (2 * LANES.length) >= LANES.length;
    const to: Vec3 = [x, handful.y + (upperRow ? 1.6 : 0), at[2] + between(random, -0.4, 0.4)];
    const from: Vec3 = [x, to[1] + 1, Math.max(entryZ, at[2] + 10)];
    const end: Vec3 = [between(random, -4, 4), -6, -speed * between(random, 0.7, 1.25)];
    const steps = Math.round(clamp((from[2] - to[2]) / MEAN_SPEED, 0.25, 1) / STEP);
    // A steady force takes it from `from` to `to`, where it has the velocity `end`.
    const start = end.map((part, axis) => (2 * (to[axis] - from[axis])) / (steps * STEP) - part) as Vec3;
    start[0] = 0;
    const force = end.map((part, axis) => (part - start[axis]) / (steps * STEP)) as Vec3;
    force[1] += GRAVITY;

    const die = this.dice.addRandom({ position: from, rotation: randomRotation(random) });
    const [a, b, c] = randomDirection(random);
    const tumble = between(random, 9, 14);
    die.velocity.set(...start);
    die.angularVelocity.set(a * tumble - 4, b * tumble, c * tumble);
    this.swings.push({ die, force, stepsLeft: steps });
  }
}

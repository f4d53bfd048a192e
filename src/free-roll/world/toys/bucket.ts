import { Quaternion, Vec3 as Vector } from 'cannon-es';
import { createKinematic } from '../../../physics/engine/bodies';
import type { RigidBody } from '../../../physics/engine/body';
import type { DiceWorld } from '../../../physics/engine/world';
import { clamp, randomRotation } from '../../../physics/maths';
import type { Random } from '../../../physics/random';
import { turnAbout } from '../../../physics/scenery/parts';
import type { Pose, Vec3 } from '../../../physics/types';
import { BUCKET, BUCKET_REACH, BUCKET_START, BUCKET_TURN, nearestIn } from '../measures';
import { BOTTOM_PLACES, bucketColliders, bucketHeap, handleColliders } from './bucket-shape';
import type { DiceSet } from './dice';
import { type Bounds, heightAlong } from './obstacles';
import { Servo } from './servo';

const OUT_OF_SIGHT_Y = 42;
/** From its centre to its farthest point. */
const REACH = Math.hypot(BUCKET.topRadius + BUCKET.wall, BUCKET.height / 2 + 2 * BUCKET.wall);
/** It hangs this far above what is under it, so that the stream can be seen. */
const CLEARANCE = 2.6;
const FULL_TILT = 1.88;
/** Past this tilt its bottom is out of sight, and the dice that didn't fit into it are added there. */
const FEED_TILT = 1.5;
const FEED_SPEED = 14;
const CARRY = { speed: 34, acceleration: 90 };
const RAISE = { speed: 110, acceleration: 190 };
/** Gentler than gravity, or it would drop away from its dice. */
const LOWER = { speed: 20, acceleration: 50 };
const TURN = { speed: 2.3, acceleration: 10 };
const STEPS_BETWEEN_LOOKS = 6;

/** The bucket that the player holds. It is lowered in from above, and lifted away when it is empty. */
export class Bucket {
  readonly body = createKinematic(bucketColliders());
  private readonly handle = createKinematic(handleColliders());
  phase: 'away' | 'arriving' | 'held' | 'leaving' = 'away';
  /** The dice that it holds beyond those that are simulated. */
  reserve = 0;
  private inside: RigidBody[] = [];
  private readonly x = new Servo();
  private readonly y = new Servo();
  private readonly z = new Servo();
  private readonly angle = new Servo();
  private readonly goal = { ...BUCKET_START, y: 0, tilt: 0 };
  private isLow = false;
  private steps = 0;
  private readonly local = new Vector();

  constructor(
    private readonly world: DiceWorld,
    private readonly dice: DiceSet,
    private readonly random: Random,
    private readonly obstacles: (ignore: (body: RigidBody) => boolean) => Bounds[],
  ) {}

  get count(): number | null {
    return this.phase === 'away' || this.phase === 'leaving' ? null : this.inside.length + this.reserve;
  }

  get isBusy(): boolean {
    if (this.phase === 'away') return false;
    const moving = [this.x, this.y, this.z, this.angle].some(({ velocity }) => velocity !== 0);
    return moving || this.count === 0 || this.phase !== 'held' || this.isFeeding;
  }

  /** Whether the lid or the dumpster could strike it. */
  get isInTheWay(): boolean {
    return this.phase !== 'away' && !(this.phase === 'leaving' && this.y.value > 19);
  }

  private get isFeeding(): boolean {
    return this.reserve > 0 && this.angle.value > FEED_TILT;
  }

  private get pose(): Pose {
    return {
      position: [this.x.value, this.y.value, this.z.value],
      rotation: new Quaternion(...BUCKET_TURN)
        .mult(new Quaternion(...turnAbout('z', this.angle.value)))
        .toArray(),
    };
  }

  holds(die: RigidBody): boolean {
    if (this.phase === 'away') return false;
    const { x, y, z } = this.body.pointToLocalFrame(die.position, this.local);
    return Math.hypot(x, z) < BUCKET.topRadius && Math.abs(y - 0.3) < BUCKET.height / 2 + 0.3;
  }

  /** It comes to where it was last moved, and takes the tilt that it was last given. */
  bring(count: number): void {
    this.remove();
    this.goal.y = 0;
    this.x.stopAt(this.goal.x);
    this.y.stopAt(OUT_OF_SIGHT_Y);
    this.z.stopAt(this.goal.z);
    this.angle.stopAt(0);
    this.lookAround();
    this.y.velocity = this.y.approachSpeed(this.goal.y, RAISE);
    this.body.setPose(this.pose);
    this.handle.setPose(this.pose);
    this.world.addBody(this.body);
    this.world.addBody(this.handle);
    this.phase = 'arriving';
    this.inside = bucketHeap(count, this.random).map(({ position, rotation }) => {
      const turned = this.body.quaternion.mult(new Quaternion(...rotation)).toArray();
      const die = this.dice.addRandom({ position: this.toWorld(position), rotation: turned });
      die.velocity.y = this.y.velocity;
      return die;
    });
    this.reserve = count - this.inside.length;
  }

  moveTo(x: number, z: number): void {
    Object.assign(this.goal, nearestIn(BUCKET_REACH, { x, z }));
  }

  tiltTo(tilt: number): void {
    this.goal.tilt = clamp(tilt, 0, 1);
  }

  leave(): void {
    if (this.phase === 'away') return;
    this.phase = 'leaving';
    this.reserve = 0;
  }

  /** Takes it out of the world at once, with the dice in it. */
  remove(): void {
    if (this.phase === 'away') return;
    this.dice.remove((die) => this.holds(die));
    this.world.removeBody(this.body);
    this.world.removeBody(this.handle);
    this.phase = 'away';
    this.inside = [];
    this.reserve = 0;
  }

  step(): void {
    if (this.phase === 'away') return;
    const { x, y, z, angle, goal } = this;
    if (this.steps++ % STEPS_BETWEEN_LOOKS === 0) {
      this.inside = this.dice.all.filter((die) => this.holds(die));
      this.lookAround();
      if (this.count === 0) this.leave();
    }
    if (this.phase === 'arriving' && y.value < goal.y + 5) this.phase = 'held';
    if (this.phase === 'leaving') y.accelerate(RAISE.acceleration);
    else if (y.velocity < -LOWER.speed) y.seek(goal.y, RAISE);
    else y.seek(goal.y, y.velocity < 0 && this.phase === 'held' ? { ...LOWER, acceleration: 80 } : LOWER);
    // It rises before it crosses something tall.
    x.seek(this.isLow ? x.value : goal.x, CARRY);
    z.seek(this.isLow ? z.value : goal.z, CARRY);
    angle.seek(this.phase === 'held' ? goal.tilt * FULL_TILT : 0, TURN);
    this.world.moveKinematic(this.body, this.pose);
    this.world.moveKinematic(this.handle, { ...this.pose, rotation: BUCKET_TURN });
    if (this.isFeeding) this.feed();
    if (y.value > OUT_OF_SIGHT_Y && this.phase === 'leaving') this.remove();
  }

  /** Chooses a height that clears everything between here and the goal. */
  private lookAround(): void {
    const { x, y, z, goal } = this;
    // What has only just left it is not yet part of the heap below.
    const obstacles = this.obstacles((body) => this.holds(body) || body.position.y > y.value - REACH);
    const here: Vec3 = [x.value, 0, z.value];
    const needed = heightAlong(here, [goal.x, 0, goal.z], obstacles, REACH) + REACH + CLEARANCE;
    // It doesn't bob with every die that settles under it.
    if (needed > goal.y + CLEARANCE / 2 || needed < goal.y - 2.5) goal.y = needed;
    this.isLow = y.value < needed - CLEARANCE;
  }

  private toWorld(point: Vec3): Vec3 {
    return this.body.pointToWorldFrame(new Vector(...point)).toArray();
  }

  private feed(): void {
    const place = BOTTOM_PLACES[Math.floor(this.random() * BOTTOM_PLACES.length)];
    const at = new Vector(...this.toWorld(place));
    if (this.dice.all.some((die) => die.position.distanceSquared(at) < 1.56 ** 2)) return;
    const die = this.dice.addRandom({ position: at.toArray(), rotation: randomRotation(this.random) });
    this.body.vectorToWorldFrame(new Vector(0, FEED_SPEED, 0)).vadd(this.body.velocity, die.velocity);
    this.inside.push(die);
    this.reserve--;
  }
}

import { createStatic } from '../../physics/engine/bodies';
import type { RigidBody } from '../../physics/engine/body';
import { DiceWorld } from '../../physics/engine/world';
import type { Random } from '../../physics/random';
import { alleyPieces } from '../../physics/scenery/alley';
import { canColliders, canLidColliders } from '../../physics/scenery/can';
import type { Impact, Vec3 } from '../../physics/types';
import { AVALANCHE_DICE, OFFERED_DICE, STACKED_TINS } from './measures';
import { BANG, HARDEST_BANG, type WorldEvent, type WorldStatus } from './protocol';
import { FIRST_DIE_ID } from './snapshot';
import { StallWatch } from './stall-watch';
import { Avalanche } from './toys/avalanche';
import { Bucket } from './toys/bucket';
import { DiceSet, isDie } from './toys/dice';
import { Dumpster } from './toys/dumpster';
import { Hand } from './toys/hand';
import { Thrower } from './toys/handful';
import { type Bounds, boundsOf } from './toys/obstacles';
import { Tins } from './toys/tins';
import { TrickJudge } from './tricks';

/** A body that moves faster than this is passing by, and is not something to climb over. */
const PASSING_SPEED = 2;

/** Free Roll's one running world, with every toy in it. It has no clock: the caller steps it. */
export class Sandbox {
  private readonly can = createStatic(canColliders());
  private readonly scenery = [...alleyPieces(), canLidColliders()].map((piece) => createStatic(piece));
  private readonly sceneryBounds = [...this.scenery, this.can].flatMap(boundsOf);
  private readonly bangs: Impact[] = [];
  readonly events: WorldEvent[] = [];
  readonly world = new DiceWorld([...this.scenery, this.can]);
  readonly dice = new DiceSet(this.world);
  readonly tins = new Tins(this.world, this.dice);
  readonly dumpster = new Dumpster(this.world, (force) => this.bang(force));
  readonly stallWatch = new StallWatch(this.world);
  readonly avalanche: Avalanche;
  readonly bucket: Bucket;
  readonly hand: Hand;
  readonly thrower: Thrower;
  readonly judge: TrickJudge;
  aimSpot: Vec3 = [0, 0, 0];
  /** Whether a step would change nothing. A command clears it. */
  atRest = false;
  /** The dice for a bucket that is waiting for the dumpster, or the last bucket, to get out of its way. */
  bucketWanted = 0;
  /** Whether the only dice are the handful that the alley opened with, and nobody has picked anything up. */
  isOffering = false;

  constructor(readonly random: Random) {
    this.bucket = new Bucket(this.world, this.dice, random, (ignore) => this.obstacles(ignore));
    this.hand = new Hand(this.world, random, (ignore) => [...this.obstacles(ignore), ...this.bucketBounds]);
    this.thrower = new Thrower(this.dice, random, () => this.obstacles((body) => this.bucket.holds(body)));
    this.avalanche = new Avalanche(this);
    this.judge = new TrickJudge(this);
    this.tins.place(STACKED_TINS);
    while (!this.atRest && this.world.time < 3) this.step();
    this.events.length = 0;
  }

  get status(): WorldStatus {
    return {
      atRest: this.atRest,
      dice: this.dice.all.length,
      held: this.hand.count,
      lidShut: this.dumpster.lid.isShut,
      tipped: this.dumpster.isTipped,
      inBucket: this.bucketWanted || this.bucket.count,
      avalanche: this.avalanche.phase,
      handSpot: this.hand.spot,
      aimSpot: this.aimSpot,
    };
  }

  /** How many more dice fit, besides those that are on their way. */
  get room(): number {
    return this.dice.room - this.thrower.waiting - this.bucket.reserve - this.avalanche.reserve;
  }

  /** The things into which a die can be lobbed. */
  get binBounds(): Bounds[] {
    return [...[this.dumpster.body, this.dumpster.lidBody, this.can].flatMap(boundsOf), ...this.bucketBounds];
  }

  get bucketBounds(): Bounds[] {
    return this.bucket.phase === 'held' ? boundsOf(this.bucket.body) : [];
  }

  /** The scenery, the dumpster, and the dice and cans that lie still. */
  obstacles(ignore: (body: RigidBody) => boolean): Bounds[] {
    const lying = this.world.dynamicBodies.filter(
      (body) => body.velocity.lengthSquared() < PASSING_SPEED ** 2 && !ignore(body),
    );
    return [
      ...this.sceneryBounds,
      ...[this.dumpster.body, this.dumpster.lidBody, ...lying].flatMap(boundsOf),
    ];
  }

  /** Takes one step, and returns its impacts. */
  step(): Impact[] {
    const { world, dice, hand, dumpster, bucket, thrower, judge, tins } = this;
    if (this.bucketWanted > 0 && !dumpster.isBusy && bucket.phase === 'away') this.bringBucket();
    this.avalanche.step();
    thrower.step();
    tins.step();
    bucket.step();
    dumpster.step(bucket.isInTheWay);
    hand.step();
    world.tick();
    const impacts = world.impacts();
    judge.hear(impacts);
    impacts.push(...this.bangs.splice(0));

    const held = hand.bodies;
    if (held.length > 0)
      dice.disqualify((die) => held.some((it) => it.position.distanceTo(die.position) < 2));
    if (dumpster.isMoving) {
      judge.spoil();
      dice.disqualify((die) => !bucket.holds(die));
    }
    const isDriven =
      thrower.waiting + this.bucketWanted > 0 ||
      bucket.isBusy ||
      dumpster.isBusy ||
      tins.isBusy ||
      this.avalanche.phase !== null;
    this.stallWatch.step(isDriven || held.length > 0);
    const faces = dice.takeFairFaces((die) => bucket.holds(die));
    if (faces.length > 0) this.events.push({ type: 'fair-faces', faces });
    if (isDriven) return impacts;
    if (held.length === 0 && world.atRest) this.settle();
    else if (held.length > 0 && hand.isSteady) {
      this.atRest = world.dynamicBodies.every((body) => !body.awake || hand.holds(body));
    }
    return impacts;
  }

  /** Reads the dice and scores the tricks. */
  settle(): void {
    this.atRest = true;
    this.events.push({ type: 'settled', reading: this.dice.read((die) => !this.bucket.holds(die)) });
    const scores = this.judge.judge();
    if (scores.length > 0) this.events.push({ type: 'tricks', scores });
  }

  /** How many of `count` new dice there is room for. They become the latest throw. */
  admit(count: number): number {
    this.withdrawOffer();
    const added = Math.min(count, this.room);
    if (added < count) this.events.push({ type: 'full', added });
    if (added > 0) this.dice.latest = new Set();
    return added;
  }

  /** Sends the bucket away, with any dice that are left in it. */
  dismissBucket(): void {
    this.bucketWanted = 0;
    this.bucket.leave();
  }

  clear(): void {
    this.hand.open();
    this.avalanche.stop();
    this.thrower.cancel();
    this.dismissBucket();
    this.judge.reset();
    this.dice.remove(() => true);
  }

  startAvalanche(): void {
    if (this.avalanche.phase !== null) return;
    this.dismissBucket();
    this.withdrawOffer();
    if (this.room < AVALANCHE_DICE) this.clear();
    if (this.hand.bodies.some((body) => !isDie(body))) this.hand.open();
    this.judge.reset();
    this.dice.latest = new Set();
    this.avalanche.start();
  }

  offerDice(): void {
    for (const [index, pose] of OFFERED_DICE.entries()) this.dice.addPlaced(pose, FIRST_DIE_ID + index);
    // They were not thrown, so they get no total.
    this.stallWatch.sleepAll();
    this.atRest = this.isOffering = true;
  }

  private withdrawOffer(): void {
    if (this.isOffering) this.dice.remove(() => true);
    this.isOffering = false;
  }

  private bang(force: number): void {
    const { position } = this.dumpster.pose;
    this.bangs.push({
      time: this.world.time,
      die: BANG,
      surface: 'dumpster',
      speed: force * HARDEST_BANG,
      position,
    });
  }

  private bringBucket(): void {
    const admitted = this.admit(this.bucketWanted);
    this.bucketWanted = 0;
    this.judge.reset();
    if (admitted > 0) this.bucket.bring(admitted);
  }
}

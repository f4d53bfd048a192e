import { createStatic } from '../../physics/engine/bodies';
import type { RigidBody } from '../../physics/engine/body';
import { writePoses } from '../../physics/engine/poses';
import { DiceWorld } from '../../physics/engine/world';
import { distance } from '../../physics/maths';
import type { Random } from '../../physics/random';
import { alleyPieces } from '../../physics/scenery/alley';
import { canColliders, canLidColliders } from '../../physics/scenery/can';
import { turnAbout } from '../../physics/scenery/parts';
import type { Impact } from '../../physics/types';
import { Bucket } from './bucket';
import { DiceSet, FIRST_DIE_ID, readDice } from './dice';
import { Dumpster } from './dumpster';
import { Hand } from './hand';
import { Thrower } from './handful';
import { type Bounds, boundsOf } from './obstacles';
import type { Command, WorldEvent, WorldStatus } from './protocol';
import * as snapshot from './snapshot';
import { StallWatch } from './stall-watch';
import { STACKED, Tins } from './tins';
import { TrickJudge } from './tricks';

const { SLOT, RECORD_SIZE, ID } = snapshot;
const SCOOP_RADIUS = 4.5;
/** A body that moves faster than this is passing by, and is not something to climb over. */
const PASSING_SPEED = 2;
const TOSS_SPEED = 21;

/** Free Roll's one running world, with every toy in it. It has no clock: the caller steps it. */
export class Sandbox {
  private readonly scenery = [...alleyPieces(), canColliders(), canLidColliders()].map((piece) =>
    createStatic(piece),
  );
  private readonly sceneryBounds = this.scenery.flatMap(boundsOf);
  private events: WorldEvent[] = [];
  private isSettled = false;
  readonly world = new DiceWorld(this.scenery);
  readonly dice = new DiceSet(this.world);
  readonly tins = new Tins(this.world);
  readonly dumpster = new Dumpster(this.world, (force) => this.events.push({ type: 'bang', force }));
  readonly bucket: Bucket;
  private readonly hand: Hand;
  private readonly thrower: Thrower;
  private readonly judge: TrickJudge;
  private readonly stallWatch = new StallWatch(this.world);

  constructor(random: Random) {
    this.bucket = new Bucket(this.world, this.dice, random, (ignore) => this.obstacles(ignore));
    this.hand = new Hand(this.world, random, (ignore) => [
      ...this.obstacles(ignore),
      ...(this.bucket.phase === 'held' ? boundsOf(this.bucket.body) : []),
    ]);
    this.thrower = new Thrower(this.dice, random);
    this.judge = new TrickJudge(this);
    this.tins.place(STACKED);
    while (!this.isSettled && this.world.time < 3) this.step();
    this.events = [];
  }

  get status(): WorldStatus {
    return {
      atRest: this.isSettled,
      dice: this.dice.all.length,
      held: this.hand.count,
      lidShut: this.dumpster.lid.isShut,
      tipped: this.dumpster.isTipped,
      inBucket: this.bucket.count,
      handSpot: this.hand.spot,
    };
  }

  get atRest(): boolean {
    return this.isSettled;
  }

  run(command: Command): void {
    const { dice, hand, dumpster, bucket, judge } = this;
    if (command.type !== 'move-hand' || hand.count > 0) this.isSettled = false;
    switch (command.type) {
      case 'throw':
        judge.spoil();
        this.thrower.add(this.admit(command.count), command.from, command.to);
        break;
      case 'clear':
        this.clear();
        break;
      case 'stack-tins':
        hand.open();
        judge.reset();
        dice.remove((die) => this.tins.isInTheWay(die));
        this.tins.place(STACKED);
        break;
      case 'load':
        this.load(command.records);
        break;
      case 'move-hand':
        hand.moveTo(command.ray);
        break;
      case 'grab':
        this.grab(command.id, command.scoop);
        break;
      case 'fling':
        judge.flung(this.letGo());
        hand.fling(command.velocity);
        break;
      case 'toss':
        this.letGo();
        hand.fling([0, TOSS_SPEED, 0]);
        break;
      case 'set-down':
        judge.setDown(this.letGo()[0]);
        hand.setDown();
        break;
      case 'put-back':
        hand.putBack();
        break;
      case 'rattle':
        hand.rattle();
        break;
      case 'hold-lid':
      case 'swing-lid':
        bucket.leave();
        judge.lidTaken();
        if (command.type === 'hold-lid') dumpster.lid.hold(command.angle);
        else if (dumpster.isTipped) dumpster.tipOver(false);
        if (command.type === 'swing-lid') dumpster.lid.swing(command.shut);
        break;
      case 'hold-dumpster':
        if ((command.grip?.tip ?? 0) > 0.1) bucket.leave();
        dumpster.hold(command.grip);
        break;
      case 'tip':
        bucket.leave();
        dumpster.tipOver(command.over);
        break;
      case 'shake':
        dumpster.shake();
        break;
      case 'bring-bucket':
        this.bringBucket(command.count);
        break;
      case 'move-bucket':
        bucket.moveTo(command.x, command.z);
        break;
      case 'tilt-bucket':
        bucket.tiltTo(command.tilt);
        break;
      case 'remove-bucket':
        bucket.leave();
    }
  }

  /** Takes one step, and returns its impacts. */
  step(): Impact[] {
    const { world, dice, hand, dumpster, bucket, thrower, judge } = this;
    if (this.bucketWanted > 0 && !dumpster.isBusy) this.bringBucket(this.bucketWanted);
    thrower.step();
    bucket.step();
    dumpster.step(bucket.isInTheWay);
    hand.step();
    world.tick();
    const impacts = world.impacts();
    judge.hear(impacts);

    const held = hand.bodies;
    if (held.length > 0) dice.disqualify((die) => held.some((it) => it.position.distanceTo(die.position) < 2));
    if (dumpster.isMoving) {
      judge.spoil();
      dice.disqualify((die) => !bucket.holds(die));
    }
    const isDriven =
      held.length > 0 || thrower.waiting + this.bucketWanted > 0 || bucket.isBusy || dumpster.isBusy;
    this.stallWatch.step(isDriven);
    const faces = dice.takeFairFaces((die) => bucket.holds(die));
    if (faces.length > 0) this.events.push({ type: 'fair-faces', faces });
    if (!isDriven && world.atRest) this.settle();
    return impacts;
  }

  takeEvents(): WorldEvent[] {
    return this.events.splice(0);
  }

  records(): Float32Array {
    const { dice, dumpster, bucket, tins } = this;
    const records = snapshot.bareRecords(dice.all.length);
    const write = (body: RigidBody, slot: number, id: number): void => {
      writePoses([body], records, slot * RECORD_SIZE);
      records[slot * RECORD_SIZE + ID] = id;
    };
    write(dumpster.body, SLOT.dumpster, 1);
    snapshot.writePose(records, SLOT.lid, { position: [0, 0, 0], rotation: turnAbout('z', dumpster.lid.angle) });
    if (bucket.phase !== 'away') write(bucket.body, SLOT.bucket, 1);
    for (const tin of tins.all) write(tin, tin.label, tin.label);
    for (const [index, die] of dice.all.entries()) write(die, SLOT.dice + index, die.label);
    return records;
  }

  /** The dice for a bucket that is waiting for the dumpster to stop moving. */
  private bucketWanted = 0;

  private bringBucket(count: number): void {
    if (this.bucket.count !== null) return;
    this.bucketWanted = this.dumpster.isBusy || this.bucket.phase === 'leaving' ? count : 0;
    if (this.bucketWanted > 0) return;
    const admitted = this.admit(count);
    this.judge.reset();
    if (admitted > 0) this.bucket.bring(admitted);
  }

  private settle(): void {
    if (this.isSettled) return;
    this.isSettled = true;
    const lying = this.dice.all.filter((die) => !this.bucket.holds(die));
    const reading = readDice(
      lying.map(({ label, pose }) => ({ id: label, pose })),
      this.dice.latest,
    );
    const scores = this.judge.judge();
    this.events.push({ type: 'settled', reading });
    if (scores.length > 0) this.events.push({ type: 'tricks', scores });
  }

  /** How many of `count` new dice there is room for. They become the latest throw. */
  private admit(count: number): number {
    const added = Math.min(count, this.dice.room - this.thrower.waiting - this.bucket.reserve);
    if (added < count) this.events.push({ type: 'full', added });
    if (added > 0) this.dice.latest = new Set();
    return added;
  }

  private grab(id: number | undefined, scoop: boolean): void {
    const { hand, dice, tins } = this;
    const nearestFirst = (bodies: RigidBody[], [x, y, z]: readonly number[]): RigidBody[] =>
      bodies
        .filter((body) => !hand.holds(body) || hand.count === 0)
        .map((body) => ({ body, gap: distance(body.pose.position, [x, y, z]) }))
        .sort((a, b) => a.gap - b.gap)
        .map(({ body }) => body);
    // A shut lid keeps the hand out of the bin.
    const free = dice.all.filter((die) => !(this.dumpster.lid.isShut && this.dumpster.holds(die)));
    const first =
      id === undefined ? nearestFirst(free, hand.spot)[0] : [...dice.all, ...tins.all].find((it) => it.label === id);
    const isNear = (die: RigidBody): boolean =>
      first !== undefined &&
      die.position.distanceTo(first.position) < SCOOP_RADIUS &&
      this.dumpster.holds(die) === this.dumpster.holds(first) &&
      die.position.y > first.position.y - 1.2;
    const scooped = first && scoop && first.label >= FIRST_DIE_ID;
    const taken = scooped ? nearestFirst(free.filter(isNear), first.pose.position) : first ? [first] : [];
    hand.grab(taken);
    this.judge.spoil(taken);
    this.events.push({ type: 'grabbed', count: hand.count });
  }

  /** The dice in the hand, which become the latest throw. */
  private letGo(): RigidBody[] {
    const dice = this.hand.bodies.filter((body) => body.label >= FIRST_DIE_ID);
    if (dice.length > 0) this.dice.latest = new Set(dice.map((die) => die.label));
    return dice;
  }

  private clear(): void {
    this.hand.open();
    this.thrower.cancel();
    this.bucketWanted = 0;
    this.bucket.leave();
    this.judge.reset();
    this.dice.remove(() => true);
  }

  private load(records: Float32Array): void {
    const { readPose, idAt } = snapshot;
    this.clear();
    this.bucket.remove();
    this.dumpster.restore(
      readPose(records, SLOT.dumpster),
      snapshot.tipAngleOf(records),
      snapshot.lidAngleOf(records),
    );
    this.tins.place(idAt(records, SLOT.tins) ? STACKED.map((_, tin) => readPose(records, SLOT.tins + tin)) : []);
    for (const [index, pose] of snapshot.dicePoses(records).entries()) {
      this.dice.addPlaced(pose, idAt(records, SLOT.dice + index));
    }
    // Not even one step is taken, so the faces stay as they were shared.
    this.stallWatch.sleepAll();
    this.settle();
  }

  private obstacles(ignore: (body: RigidBody) => boolean): Bounds[] {
    const lying = this.world.dynamicBodies.filter(
      (body) => body.velocity.lengthSquared() < PASSING_SPEED ** 2 && !ignore(body),
    );
    return [...this.sceneryBounds, ...[this.dumpster.body, this.dumpster.lidBody, ...lying].flatMap(boundsOf)];
  }
}

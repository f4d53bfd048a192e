import { Quaternion, Vec3 as Vector } from 'cannon-es';
import { createKinematic } from '../../../physics/engine/bodies';
import type { RigidBody } from '../../../physics/engine/body';
import { transformed } from '../../../physics/engine/shapes';
import type { DiceWorld } from '../../../physics/engine/world';
import { clamp } from '../../../physics/maths';
import { DUMPSTER, HINGE, TRAY } from '../../../physics/measures';
import { dumpsterColliders } from '../../../physics/scenery/dumpster';
import { lidColliders } from '../../../physics/scenery/lid';
import { turnAbout } from '../../../physics/scenery/parts';
import { STEP } from '../../../physics/settings';
import type { Pose, Vec3 } from '../../../physics/types';
import { TIP_PIVOT } from '../measures';
import { Lid } from './lid';
import { CRUSHING, Lift } from './lift';
import { Servo } from './servo';
import { sweepOffStand } from './stand';

/** It lies on its front at this angle. A hand can roll it further, onto its rim. */
const LYING = Math.PI / 2 + 0.02;
const MAX_TIP = 1.9;
/** Let go before this angle, it falls back onto its wheels. */
const BALANCE = 0.95;
/** Up to this angle it only rocks on its wheels, and up to the next its lid can still swing. */
const ROCKING = 0.1;
const UPRIGHT = 0.25;
const TOPPLE = 9;
const HEAVE = { speed: 1.7, acceleration: 7 };
const ROCK = { speed: 1.7, acceleration: 26 };
/** It can roll this far either way before it would touch the bags or the tyres. */
const MAX_SLIDE = 0.7;
const SLIDE = { speed: 16, acceleration: 420 };
const SHAKE = { seconds: 1.3, rate: 27, tip: 0.045 };
/** How long a tip by button holds it on its rim, to empty it. */
const EMPTYING_SECONDS = 1.6;
const SQUIRT = { speed: 11, seconds: 3 };
const WHEEL_Z = 5.42;
const RIM_OUT = 0.14;

/** The dumpster, which slides, rocks and tips over, and carries its lid with it. */
export class Dumpster {
  readonly body = createKinematic(transformed(dumpsterColliders(), [0, 0, -TIP_PIVOT[2]]));
  readonly lidBody = createKinematic(transformed(lidColliders(), [-HINGE.x, -HINGE.y, 0]));
  readonly lid: Lid;
  /** Whether it or its lid moved in the last step. */
  isMoving = false;
  private readonly tip = new Servo();
  private readonly slide = new Servo();
  private readonly lift = new Lift();
  private grip: { slide: number; tip: number } | null = null;
  private heave: { over: boolean; secondsLeft: number } | null = null;
  private shakeLeft = 0;
  private squirtLeft = 0;
  private standSweepLeft = 0;
  private readonly local = new Vector();

  constructor(
    private readonly world: DiceWorld,
    private readonly bang: (force: number) => void,
  ) {
    this.lid = new Lid(bang);
    this.restore({ position: TIP_PIVOT, rotation: [0, 0, 0, 1] }, 0, 0);
    world.addBody(this.body);
    world.addBody(this.lidBody);
  }

  get isBusy(): boolean {
    return (
      this.isMoving ||
      this.heave !== null ||
      this.shakeLeft > 0 ||
      this.isRiding ||
      (this.lid.isSwinging && this.tip.value < UPRIGHT)
    );
  }

  get isTipped(): boolean {
    return this.heave?.over ?? this.tip.value > BALANCE;
  }

  get tipAngle(): number {
    return this.tip.value;
  }

  get pose(): Pose {
    const { value: tip } = this.tip;
    // Past lying flat, its rim is its lowest point.
    const onRim = Math.max(0, -DUMPSTER.topY * Math.cos(tip) - RIM_OUT * Math.sin(tip));
    return {
      position: [this.slide.value, Math.max(onRim, this.lift.value), TIP_PIVOT[2]],
      rotation: turnAbout('x', tip),
    };
  }

  /** Where a body is in the frame of `measures.ts`, in which the dumpster stands in its place. */
  placeOf({ position }: RigidBody): Vec3 {
    const { x, y, z } = this.body.pointToLocalFrame(position, this.local);
    return [x, y, z + TIP_PIVOT[2]];
  }

  /** Whether a body is in the bin or on the heap over it. */
  holds(body: RigidBody): boolean {
    const [x, y, z] = this.placeOf(body);
    const top = DUMPSTER.topY + (this.lid.isShut ? 2 : 4);
    return (
      x > DUMPSTER.minX && x < DUMPSTER.maxX && Math.abs(z) < DUMPSTER.maxZ && y > DUMPSTER.floorY && y < top
    );
  }

  lidHolds(body: RigidBody): boolean {
    const [x, y, z] = this.placeOf(body);
    return (
      this.lid.angle < 0.3 && x > TRAY.minX && x < TRAY.maxX && Math.abs(z) < TRAY.maxZ && y > TRAY.floorY
    );
  }

  hold(grip: { slide: number; tip: number } | null): void {
    this.grip = grip;
    this.heave = null;
  }

  tipOver(over: boolean, emptyingSeconds = EMPTYING_SECONDS): void {
    this.heave = { over, secondsLeft: over ? emptyingSeconds : 0 };
  }

  shake(seconds = SHAKE.seconds): void {
    if (this.shakeLeft <= 0) this.shakeLeft = seconds;
  }

  restore({ position }: Pose, tip: number, lidAngle: number): void {
    this.hold(null);
    this.shakeLeft = 0;
    this.slide.stopAt(clamp(position[0], -MAX_SLIDE, MAX_SLIDE));
    this.lift.restore(position[1]);
    // A link rounds the angle, and a dumpster that is not quite lying would wake its heap.
    this.tip.stopAt(Math.abs(tip - LYING) < 0.01 ? LYING : clamp(tip, 0, MAX_TIP));
    this.lid.restore(lidAngle);
    this.world.teleport(this.body, this.pose);
    this.world.teleport(this.lidBody, this.lidPose());
  }

  /** While `mustWait`, it stays out of the space above it. */
  step(mustWait: boolean): void {
    const values = (): string => [this.tip.value, this.slide.value, this.lift.value, this.lid.angle].join();
    const before = values();
    const wasHeaved = this.heave !== null;
    const { heave, grip, lid } = this;
    const wanted = heave ? Number(heave.over) * MAX_TIP : grip && clamp(grip.tip, 0, MAX_TIP);
    const isUpright = this.tip.value < UPRIGHT;
    // With the lid shut nothing could fall out, and on the ground the lid has no room to swing.
    const opensFirst = wanted !== null && wanted > ROCKING && isUpright && !lid.isDown;
    if (opensFirst && (lid.isShut || lid.angle > 1)) lid.swing(false);
    if (!mustWait && isUpright) this.stepLid();
    this.stepTip((opensFirst || mustWait) && isUpright ? null : wanted);
    this.stepSlide();
    // In the step in which a heave ends it stands still, but is about to fall.
    this.isMoving = wasHeaved || values() !== before;
    this.world.moveKinematic(this.body, this.pose);
    this.world.moveKinematic(this.lidBody, this.lidPose());
  }

  private stepLid(): void {
    const { lid, world } = this;
    // The lid waits for a moment while whatever has fallen onto its stand is swept off.
    const isOpening = !lid.isShut && lid.angle > 0.01;
    this.standSweepLeft = isOpening ? this.standSweepLeft - STEP : SQUIRT.seconds;
    const isSwept = isOpening && this.standSweepLeft > 0 && sweepOffStand(world.dynamicBodies, this.lidBody);
    lid.step(() => this.crushUnderLid(), isSwept);
  }

  /** A die that the lid presses onto its stand or the rim sinks into that, and hardly into the lid. */
  private crushUnderLid(): number {
    const { world, lidBody } = this;
    const touching = [...world.touching(lidBody)];
    const onRim = world.touching(this.body);
    const caught = this.lid.angle < Math.PI / 2 ? touching : touching.filter((body) => onRim.has(body));
    return world.deepestOverlap(new Set([lidBody, ...caught]));
  }

  private lidPose(): Pose {
    const { position, rotation } = this.pose;
    const turn = new Quaternion(...rotation);
    const hinge = turn.vmult(new Vector(HINGE.x, HINGE.y, -TIP_PIVOT[2])).vadd(new Vector(...position));
    return {
      position: hinge.toArray(),
      rotation: turn.mult(new Quaternion(...turnAbout('z', this.lid.angle))).toArray(),
    };
  }

  private stepSlide(): void {
    const wave = this.shakeLeft > 0 ? Math.sin(this.shakeLeft * SHAKE.rate) * MAX_SLIDE * 0.8 : null;
    this.shakeLeft -= STEP;
    const wanted = wave ?? this.grip?.slide ?? (this.isMoving ? 0 : this.slide.value);
    this.slide.seek(clamp(wanted, -MAX_SLIDE, MAX_SLIDE), SLIDE);
  }

  private stepTip(wanted: number | null): void {
    const { tip, lift, heave } = this;
    const from = tip.value;
    const rocking = this.shakeLeft > 0 && from < ROCKING && Math.sin(this.shakeLeft * SHAKE.rate * 0.7) > 0;
    if (wanted !== null) tip.seek(wanted, from < ROCKING && !heave ? ROCK : HEAVE);
    else if (rocking) tip.seek(SHAKE.tip, ROCK);
    else if (from > 0 && from !== LYING) this.fall();
    if (tip.value < 0) this.land(0);
    if (heave && wanted !== null && (heave.over ? tip.value > MAX_TIP - 0.05 : tip.value < BALANCE / 2)) {
      heave.secondsLeft -= STEP;
      if (heave.secondsLeft < 0) this.heave = null;
    }
    if (tip.value === from && lift.value === 0) return;

    const caught = this.caughtBelow();
    const { world } = this;
    const touching = new Set([...world.touching(this.body), ...world.touching(this.lidBody)]);
    const overlap = world.deepestOverlap(new Set(caught.filter((body) => touching.has(body))));
    if (this.isRiding && tip.value === from) lift.sink(overlap);
    else if (from > BALANCE / 2 || lift.value > 0)
      lift.step(overlap, tip.value !== from, this.pose.position[1]);
    // A die under a back wheel props it up.
    else if (tip.value < from && overlap > CRUSHING) tip.stopAt(from);
    // The time to get clear starts when it stops turning.
    this.squirtLeft = tip.value === from ? this.squirtLeft - STEP : SQUIRT.seconds;
    if (this.isRiding) this.squirtOut(caught, touching);
  }

  private get isRiding(): boolean {
    const isAtAnEnd = this.tip.value < UPRIGHT || this.tip.value > BALANCE;
    return isAtAnEnd && this.lift.value > 0 && this.squirtLeft > 0;
  }

  /** Dice shoot out from under it, as it would seem to float if it stayed level on top of a few. */
  private squirtOut(caught: readonly RigidBody[], touching: ReadonlySet<RigidBody>): void {
    for (const body of caught) {
      const [, y, z] = this.placeOf(body);
      if (this.tip.value > BALANCE) {
        // Lying down, it has empty ground behind it, and its own spill in front.
        if (y < 0 && !touching.has(body)) continue;
        body.velocity.z = y > DUMPSTER.topY - 0.7 ? SQUIRT.speed : -SQUIRT.speed;
      } else if (touching.has(body)) body.velocity.z = Math.sign(z - Math.sign(z) * WHEEL_Z) * SQUIRT.speed;
      else continue;
      body.wakeUp();
    }
  }

  private fall(): void {
    const { tip } = this;
    const from = tip.value;
    tip.accelerate(from > LYING ? -TOPPLE / 2 : TOPPLE * Math.sin(from - BALANCE));
    if (from > LYING !== tip.value > LYING) this.land(LYING);
  }

  private land(angle: number): void {
    const speed = Math.abs(this.tip.velocity);
    if (speed > 0.3) this.bang(Math.min(1, speed / 2.5));
    this.tip.stopAt(angle);
  }

  /** The bodies that it or its lid could be pressing on. */
  private caughtBelow(): RigidBody[] {
    return this.world.dynamicBodies.filter((body) => {
      const [x, y, z] = this.placeOf(body);
      // A lid that is propped open reaches higher.
      const top = DUMPSTER.topY + 0.5 + Math.max(0, x) * Math.tan(Math.min(1, this.lid.angle));
      if (Math.abs(x) > TRAY.maxX + 1.4 || y > top || y < -1.2 || Math.abs(z) > 7.2 + this.lift.value)
        return false;
      const isUnder = y < (x > 0 ? TRAY.floorY : DUMPSTER.floorY) - 0.3 && this.tip.value < BALANCE;
      return isUnder || (z > DUMPSTER.maxZ + 0.3 && this.tip.value > UPRIGHT);
    });
  }
}

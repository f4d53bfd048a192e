import { createDie, DIE_REACH } from '../engine/bodies';
import type { RigidBody } from '../engine/body';
import { removeFrom } from '../engine/buffers';
import { DiceWorld } from '../engine/world';
import { between, randomDirection, randomRotation } from '../maths';
import type { Random } from '../random';
import { sceneryBodies } from '../scenery/bodies';
import { ANGULAR_DAMPING, GRAVITY, HEAP_CONTACT, STEP } from '../settings';
import type { Impact, Pose, Vec3 } from '../types';
import type { BinShape } from './bins';
import { Chute } from './chute';
import { type Flight, flightPoint, planFlight } from './flight';

/** How many steps after entering a bin a die starts to be damped, and is frozen even if moving. */
const DAMP_AFTER_STEPS = 1.2 / STEP;
const OLDEST = 3 / STEP;
/** Steps between one die and the next through the hatch. */
const HATCH_STEPS = 7;
const SPOTS_TRIED = 4;

/** How well the other dice hide this one from the viewer, who looks down from the front. */
function coverOf({ position }: RigidBody, dice: readonly RigidBody[]): number {
  let cover = 0;
  for (const { position: other } of dice) {
    const above = other.y - position.y;
    if (above < 0.4) continue;
    const offLine = Math.hypot(other.x - position.x, other.z - position.z - 0.6 * above);
    cover += Math.max(0, 1.5 - offLine);
  }
  return cover;
}

/** The dice in one bin, and those on their way to it. */
export class Heap {
  private readonly world: DiceWorld;
  private readonly frozen: RigidBody[] = [];
  private readonly flights = new Map<RigidBody, { flight: Flight; step: number }>();
  private readonly enteredAt = new Map<RigidBody, number>();
  private readonly chute: Chute;
  /** How many more dice will leave by the hatch. */
  private leaving = 0;

  constructor(
    private readonly shape: BinShape,
    private readonly random: Random,
  ) {
    this.world = new DiceWorld(sceneryBodies(shape.place === 'can'));
    this.chute = new Chute(random);
  }

  get count(): number {
    return this.world.dynamicBodies.length + this.frozen.length;
  }

  get moving(): boolean {
    return this.world.dynamicBodies.length > 0 || this.chute.moving;
  }

  get grateOpen(): number {
    return this.chute.grateOpen;
  }

  /** A die that is one too many opens the hatch. */
  toss(id: number, from: Pose): RigidBody {
    if (this.count - this.leaving >= this.shape.capacity) this.leaving += this.shape.outflow;
    const die = this.addDie(id, from, between(this.random, 11, 16));
    const [x, , z] = this.lowSpot(1.7);
    const flight = planFlight([...from.position], [x, this.shape.topY + 1.3, z]);
    this.flights.set(die, { flight, step: 0 });
    die.collisionResponse = false;
    return die;
  }

  /** Drops dice from just above the heap, a few at a time, to rest. Those that the hatch would have let out are hidden. */
  place(ids: readonly number[]): RigidBody[] {
    const { capacity, outflow } = this.shape;
    const surplus = this.count + ids.length - capacity;
    const drained = outflow > 0 ? outflow * Math.ceil(surplus / outflow) : 0;
    const placed = ids.map((id, index) => {
      const [x, y, z] = this.lowSpot(1.7);
      const pose: Pose = { position: [x, y + 2 * DIE_REACH, z], rotation: randomRotation(this.random) };
      if (index < drained) {
        const die = createDie(id, pose);
        this.chute.hide(die);
        return die;
      }
      const die = this.addDie(id, pose, 6);
      this.enteredAt.set(die, this.world.stepnumber);
      if ((index + 1) % this.shape.batch === 0) this.settle();
      return die;
    });
    this.settle();
    return placed;
  }

  remove(die: RigidBody): void {
    this.flights.delete(die);
    this.enteredAt.delete(die);
    removeFrom(this.frozen, die);
    this.world.removeBody(die);
    this.chute.remove(die);
  }

  tick(): Impact[] {
    const draining = this.leaving > 0;
    if (draining && this.grateOpen === 1 && this.world.stepnumber % HATCH_STEPS === 0) this.releaseBuried();
    this.steer();
    this.world.tick();
    const impacts = this.world.impacts();
    if (!draining) this.freezeSettled();
    return draining || this.chute.moving ? [...impacts, ...this.chute.tick(draining)] : impacts;
  }

  private settle(): void {
    while (this.moving) this.tick();
  }

  /** Loosens the heap, so that it slumps as dice leave from under it. */
  private loosen(): void {
    for (const die of this.frozen.splice(0)) {
      this.world.thaw(die);
      die.angularDamping = ANGULAR_DAMPING;
      this.enteredAt.set(die, this.world.stepnumber);
    }
  }

  /** The hatch itself is never in view, so it takes the best hidden die, which nobody sees go. */
  private releaseBuried(): void {
    this.loosen();
    const inside = [...this.enteredAt.keys()].filter(({ position }) => position.y > this.shape.floorY);
    this.leaving = inside.length > 0 ? this.leaving - 1 : 0;
    if (inside.length === 0) return;
    for (const die of inside) this.enteredAt.set(die, this.world.stepnumber);
    const covers = inside.map((die) => coverOf(die, inside));
    const buried = inside[covers.indexOf(Math.max(...covers))];
    this.remove(buried);
    this.chute.add(buried);
  }

  private addDie(id: number, pose: Pose, spin: number): RigidBody {
    const die = createDie(id, pose);
    const [x, y, z] = randomDirection(this.random);
    die.angularVelocity.set(x * spin, y * spin, z * spin);
    this.world.addBody(die);
    return die;
  }

  /** The lowest of a few random spots, which keeps the heap roughly level. Its y is that of the top die. */
  private lowSpot(margin: number): Vec3 {
    const dice = [...this.frozen, ...this.enteredAt.keys()];
    return Array.from({ length: SPOTS_TRIED }, (): Vec3 => {
      const [x, z] = this.shape.spot(this.random, margin);
      let top = this.shape.floorY;
      for (const { position } of dice) {
        if (position.y > top && (position.x - x) ** 2 + (position.z - z) ** 2 < 4 * DIE_REACH ** 2)
          top = position.y;
      }
      return [x, top, z];
    }).reduce((lowest, spot) => (spot[1] < lowest[1] ? spot : lowest));
  }

  private steer(): void {
    for (const [die, progress] of this.flights) {
      if (progress.step === progress.flight.steps) {
        this.flights.delete(die);
        this.enteredAt.set(die, this.world.stepnumber);
        die.collisionResponse = true;
        continue;
      }
      const [x, y, z] = flightPoint(progress.flight, ++progress.step);
      const { position } = die;
      die.velocity.set(
        (x - position.x) / STEP,
        (y - position.y) / STEP + GRAVITY * STEP,
        (z - position.z) / STEP,
      );
    }
  }

  private freezeSettled(): void {
    // Sleeping dice freeze together, or one could be left in the air when a die slides from under it.
    let quiet = true;
    for (const die of this.enteredAt.keys()) quiet &&= !die.awake;
    for (const [die, entered] of this.enteredAt) {
      const age = this.world.stepnumber - entered;
      if (quiet || age > OLDEST) this.freeze(die);
      else if (age > DAMP_AFTER_STEPS) die.angularDamping = 0.999;
    }
  }

  private freeze(die: RigidBody): void {
    this.enteredAt.delete(die);
    this.world.freeze(die, HEAP_CONTACT);
    this.frozen.push(die);
  }
}

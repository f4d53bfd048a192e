import type { BinShape } from './bins';
import { createDie, DIE_REACH } from './engine/bodies';
import type { RigidBody } from './engine/body';
import { DiceWorld } from './engine/world';
import { staticCollidersOf } from './fixtures';
import { type Flight, flightPoint, planFlight } from './flight';
import { between, randomDirection, randomRotation } from './maths';
import type { Random } from './random';
import { GRAVITY, HEAP_CONTACT, STEP } from './settings';
import type { Impact, Pose, Vec3 } from './types';

/** How many steps after entering a bin a die starts to be damped, and is frozen even if moving. */
const DAMP_AFTER_STEPS = 1.2 / STEP;
const OLDEST = 3 / STEP;
const SINK_SPEED = 1.5;
const SPOTS_TRIED = 4;

/** The dice in one bin, and those on their way to it. */
export class Heap {
  private readonly world: DiceWorld;
  private readonly frozen: RigidBody[] = [];
  private readonly flights = new Map<RigidBody, { flight: Flight; step: number }>();
  private readonly enteredAt = new Map<RigidBody, number>();
  /** The height of the highest frozen die's centre. */
  private peak = 0;

  constructor(
    private readonly shape: BinShape,
    private readonly random: Random,
  ) {
    this.world = new DiceWorld(staticCollidersOf(shape.place));
  }

  get count(): number {
    return this.world.dynamicBodies.length + this.frozen.length;
  }

  get moving(): boolean {
    return this.world.dynamicBodies.length > 0 || this.excess > 0;
  }

  /** How far the heap stands above the height at which the lid would still shut. */
  private get excess(): number {
    return this.peak - (this.shape.topY - 0.3);
  }

  toss(id: number, from: Pose): RigidBody {
    const die = this.addDie(id, from, between(this.random, 11, 16));
    const [x, , z] = this.lowSpot(1.7);
    const flight = planFlight([...from.position], [x, this.shape.topY + 1.3, z]);
    this.flights.set(die, { flight, step: 0 });
    die.collisionResponse = false;
    return die;
  }

  /** Drops dice from just above the heap, a few at a time, and simulates them to rest. */
  place(ids: readonly number[]): RigidBody[] {
    const placed = ids.map((id, index) => {
      const [x, y, z] = this.lowSpot(1.7);
      const position: Vec3 = [x, y + 2 * DIE_REACH, z];
      const die = this.addDie(id, { position, rotation: randomRotation(this.random) }, 6);
      this.enteredAt.set(die, this.world.stepnumber);
      if ((index + 1) % this.shape.batch === 0) this.settle();
      return die;
    });
    this.settle();
    return placed;
  }

  remove(die: RigidBody): void {
    if (this.world.dynamicBodies.includes(die)) this.freeze(die);
    this.frozen.splice(this.frozen.indexOf(die), 1);
    this.world.removeBody(die);
    this.peak = Math.max(0, ...this.frozen.map(({ position }) => position.y));
  }

  tick(): Impact[] {
    if (this.excess > 0) this.sink(SINK_SPEED * STEP);
    this.steer();
    this.world.tick();
    this.freezeSettled();
    return this.world.impacts();
  }

  private settle(): void {
    while (this.moving) {
      if (this.world.dynamicBodies.length > 0) this.tick();
      else this.sink(this.excess + 0.01);
    }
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
    this.flights.delete(die);
    this.enteredAt.delete(die);
    this.world.freeze(die, HEAP_CONTACT);
    this.frozen.push(die);
    this.peak = Math.max(this.peak, die.position.y);
  }

  /** Makes room in a full bin: the heap sinks, and its buried dice overlap out of sight at the bottom. */
  private sink(depth: number): void {
    const { x, z, floorY, narrowing } = this.shape;
    for (const die of this.frozen) {
      const { position } = die;
      const drop = Math.max(0, Math.min(depth, position.y - floorY - DIE_REACH));
      position.x -= (position.x - x) * narrowing[0] * drop;
      position.z -= (position.z - z) * narrowing[1] * drop;
      position.y -= drop;
      this.world.teleport(die, die.pose);
    }
    for (const die of this.world.dynamicBodies) if (!die.awake) die.wakeUp();
    this.peak -= depth;
  }
}

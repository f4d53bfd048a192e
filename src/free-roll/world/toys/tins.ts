import { createTinCan } from '../../../physics/engine/bodies';
import type { RigidBody } from '../../../physics/engine/body';
import type { DiceWorld } from '../../../physics/engine/world';
import { distance } from '../../../physics/maths';
import { STEP } from '../../../physics/settings';
import type { Pose } from '../../../physics/types';
import { STACKED_TINS, TIN, TIN_PLACES } from '../measures';
import { SLOT } from '../snapshot';
import type { DiceSet } from './dice';

/** Light enough for one die to bring the pyramid down. */
const MASS = 0.15;
/** An avalanche would carry such light cans off, or float them on its heap. */
export const FULL_TIN_MASS = 2.5;
/** Dice that are in the pyramid's way are swept aside at this speed. Any that are stuck for this long are removed. */
const SWEEP = { speed: 16, seconds: 3 };

/** The tin cans. Each one's id is its slot in a snapshot. */
export class Tins {
  all: RigidBody[] = [];
  private sweepLeft: number | null = null;
  private mass = MASS;
  private pyramid: readonly Pose[] = STACKED_TINS;

  constructor(
    private readonly world: DiceWorld,
    private readonly dice: DiceSet,
  ) {}

  get isBusy(): boolean {
    return this.sweepLeft !== null;
  }

  /** How many are no longer in their place in the pyramid. */
  get fallen(): number {
    const standing = this.all.filter(
      ({ pose }, index) => distance(pose.position, TIN_PLACES[index]) < TIN.radius,
    );
    return TIN_PLACES.length - standing.length;
  }

  /** Builds the pyramid again, as soon as its place is clear. */
  restack(pyramid: readonly Pose[] = STACKED_TINS, mass = MASS): void {
    this.mass = mass;
    this.pyramid = pyramid;
    this.place([]);
    this.sweepLeft = SWEEP.seconds;
  }

  /** Replaces the cans with ones that rest in these poses. */
  place(poses: readonly Pose[], mass = MASS): void {
    this.sweepLeft = null;
    for (const tin of this.all) this.world.removeBody(tin);
    this.all = poses.map((pose, index) => createTinCan(SLOT.tins + index, pose, { ...TIN, mass }));
    for (const tin of this.all) this.world.addBody(tin);
  }

  step(): void {
    if (this.sweepLeft === null) return;
    this.sweepLeft -= STEP;
    const isInTheWay = ({ pose }: RigidBody): boolean =>
      this.pyramid.some(({ position }) => distance(pose.position, position) < 2.1);
    if (this.sweepLeft < 0) this.dice.remove(isInTheWay);
    const inTheWay = this.dice.all.filter(isInTheWay);
    this.dice.disqualify((die) => inTheWay.includes(die));
    for (const die of inTheWay) {
      die.velocity.x = SWEEP.speed;
      die.wakeUp();
    }
    if (inTheWay.length === 0) this.place(this.pyramid, this.mass);
  }
}

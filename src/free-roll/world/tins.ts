import { createTinCan } from '../../physics/engine/bodies';
import type { RigidBody } from '../../physics/engine/body';
import type { DiceWorld } from '../../physics/engine/world';
import { distance } from '../../physics/maths';
import type { Pose } from '../../physics/types';
import { TIN, TIN_PLACES } from './measures';
import { SLOT } from './snapshot';

/** Light enough for one die to bring the pyramid down. */
const MASS = 0.15;

/** The tin cans. Each one's id is its slot in a snapshot. */
export class Tins {
  all: RigidBody[] = [];

  constructor(private readonly world: DiceWorld) {}

  /** How many are no longer in their place in the pyramid. */
  get fallen(): number {
    const standing = this.all.filter(
      ({ pose }, index) => distance(pose.position, TIN_PLACES[index]) < TIN.radius,
    );
    return TIN_PLACES.length - standing.length;
  }

  /** Whether a die is where a can of the pyramid belongs. */
  isInTheWay({ pose }: RigidBody): boolean {
    return TIN_PLACES.some((place) => distance(pose.position, place) < 2.1);
  }

  /** Replaces the cans with ones that rest in these poses. */
  place(poses: readonly Pose[]): void {
    for (const tin of this.all) this.world.removeBody(tin);
    this.all = poses.map((pose, index) => createTinCan(SLOT.tins + index, pose, { ...TIN, mass: MASS }));
    for (const tin of this.all) this.world.addBody(tin);
  }
}

import { createDie } from '../../../physics/engine/bodies';
import type { RigidBody } from '../../../physics/engine/body';
import type { DiceWorld } from '../../../physics/engine/world';
import { isLeaning, topFace } from '../../../physics/faces';
import type { Pose } from '../../../physics/types';
import { CAPACITY } from '../measures';
import type { Reading } from '../protocol';
import { FIRST_DIE_ID } from '../snapshot';

export function isDie(body: RigidBody): boolean {
  return body.label >= FIRST_DIE_ID;
}

/** The dice in the world, and which of them may still count toward the fairness chart. */
export class DiceSet {
  all: RigidBody[] = [];
  /** The ids of the dice that were last thrown, poured or let go. */
  latest = new Set<number>();
  /** They started from a random orientation, have not yet rested, and nobody has interfered with them. */
  private readonly untouched = new Set<RigidBody>();
  private nextId: number = FIRST_DIE_ID;

  constructor(private readonly world: DiceWorld) {}

  get room(): number {
    return CAPACITY - this.all.length;
  }

  /** The caller must have drawn the die's orientation at random. */
  addRandom(pose: Pose): RigidBody {
    const die = this.addPlaced(pose, this.nextId);
    this.untouched.add(die);
    return die;
  }

  addPlaced(pose: Pose, id: number): RigidBody {
    const die = createDie(id, pose);
    this.nextId = Math.max(this.nextId, id + 1);
    this.world.addBody(die);
    this.all.push(die);
    this.latest.add(id);
    return die;
  }

  remove(unwanted: (die: RigidBody) => boolean): void {
    const gone = new Set(this.all.filter(unwanted));
    for (const die of gone) {
      this.world.removeBody(die);
      this.untouched.delete(die);
      this.latest.delete(die.label);
    }
    this.all = this.all.filter((die) => !gone.has(die));
    if (this.all.length === 0) this.nextId = FIRST_DIE_ID;
  }

  read(isLying: (die: RigidBody) => boolean): Reading {
    const lying = this.all.filter(isLying);
    const read = lying.map((die) => ({ id: die.label, face: topFace(die.pose.rotation).face }));
    return {
      dice: read.length,
      total: read.reduce((sum, { face }) => sum + face, 0),
      leaning: lying.filter((die) => isLeaning(die.pose.rotation)).length,
      latest: read.filter(({ id }) => this.latest.has(id)),
    };
  }

  /** Keeps dice out of the fairness chart. */
  disqualify(nudged: (die: RigidBody) => boolean): void {
    for (const die of this.untouched) if (nudged(die)) this.untouched.delete(die);
  }

  /** The faces of the untouched dice that have come to rest. Each die is reported once. */
  takeFairFaces(isWaiting: (die: RigidBody) => boolean): number[] {
    const faces: number[] = [];
    for (const die of this.untouched) {
      if (die.awake || isWaiting(die)) continue;
      faces.push(topFace(die.pose.rotation).face);
      this.untouched.delete(die);
    }
    return faces;
  }
}

import { Body, Broadphase, type World } from 'cannon-es';
import { STEP } from '../settings';
import { DIE_REACH, type Solid } from './solid';

/** Contacts are made across a gap of this size, even between bodies at rest. */
export const SKIN = 0.02;
const WAKING_SWEEP = 1.2 * STEP;

function diceNear(a: Solid, b: Solid): boolean {
  const reach = 2 * DIE_REACH + a.sweep + b.sweep + SKIN;
  const x = a.centre[0] - b.centre[0];
  if (x > reach || x < -reach) return false;
  const y = a.centre[1] - b.centre[1];
  const z = a.centre[2] - b.centre[2];
  return x * x + y * y + z * z < reach * reach;
}

function fixtureNear(die: Solid, fixture: Solid): boolean {
  const reach = DIE_REACH + die.sweep + SKIN;
  const x = die.centre[0];
  const y = die.centre[1];
  const z = die.centre[2];
  if (fixture.isPlane) {
    const { axes, centre } = fixture;
    return (x - centre[0]) * axes[6] + (y - centre[1]) * axes[7] + (z - centre[2]) * axes[8] < reach;
  }
  const { lowerBound: low, upperBound: high } = fixture.aabb;
  return (
    x > low.x - reach &&
    x < high.x + reach &&
    z > low.z - reach &&
    z < high.z + reach &&
    y > low.y - reach &&
    y < high.y + reach
  );
}

/** The index of the first die to the right of `x`, in a list sorted from left to right. */
function firstBeyond(dice: Solid[], x: number): number {
  let low = 0;
  for (let high = dice.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (dice[middle].centre[0] > x) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Pairs each moving die with what it could reach in this step, and wakes sleeping dice in its way. */
export class DiceBroadphase extends Broadphase {
  readonly fixtures: Solid[] = [];
  readonly dice: Solid[] = [];
  /** Settled dice, from left to right. They are not in the world's bodies, so stepping skips them. */
  readonly frozen: Solid[] = [];
  private readonly moving: Solid[] = [];
  private readonly sleeping: Solid[] = [];

  override collisionPairs(_world: World, firsts: Body[], seconds: Body[]): void {
    this.sortDice();
    const { moving, sleeping, frozen, fixtures } = this;
    for (let index = 0; index < moving.length; index++) {
      const die = moving[index];
      for (let next = index + 1; next < moving.length; next++) {
        if (diceNear(die, moving[next])) seconds.push(moving[next]);
      }
      for (const other of sleeping) if (diceNear(die, other)) seconds.push(other);
      const reach = 2 * DIE_REACH + die.sweep + SKIN;
      for (let next = firstBeyond(frozen, die.centre[0] - reach); next < frozen.length; next++) {
        if (frozen[next].centre[0] > die.centre[0] + reach) break;
        if (diceNear(die, frozen[next])) seconds.push(frozen[next]);
      }
      for (const fixture of fixtures) if (fixtureNear(die, fixture)) seconds.push(fixture);
      while (firsts.length < seconds.length) firsts.push(die);
    }
  }

  private sortDice(): void {
    const { moving, sleeping } = this;
    let movingCount = 0;
    let sleepingCount = 0;
    for (const die of this.dice) if (die.awake) die.layOut();
    for (const die of this.dice) {
      // A die that is being steered through the air passes through everything.
      if (!die.collisionResponse) continue;
      if (die.sleepState === Body.SLEEPING && this.threatened(die)) die.wakeUp();
      if (die.awake) moving[movingCount++] = die;
      else sleeping[sleepingCount++] = die;
    }
    if (moving.length > movingCount) moving.length = movingCount;
    if (sleeping.length > sleepingCount) sleeping.length = sleepingCount;
  }

  private threatened(sleeper: Solid): boolean {
    for (const die of this.dice) if (die.sweep > WAKING_SWEEP && diceNear(die, sleeper)) return true;
    return false;
  }
}

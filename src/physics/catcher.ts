import { ARENAS, within } from './arenas';
import type { RigidBody } from './engine/body';
import type { DiceWorld } from './engine/world';
import { launch } from './launch';
import type { Random } from './random';
import { dropGesture, lift } from './rethrow';
import { MAX_RETHROWS } from './settings';

/**
 * Catches a die as it crosses the lid's rim, carries it back and drops it again. A throw's world has no heap,
 * no supplies, no slotted dice and no trash can, so a die that flew on would be seen to pass through them.
 */
export class Catcher {
  private readonly carried = new Map<RigidBody, Generator<void>>();
  /** There is a limit, so that every throw ends. */
  private catchesLeft: number;

  constructor(
    private readonly world: DiceWorld,
    private readonly dice: readonly RigidBody[],
    private readonly random: Random,
  ) {
    this.catchesLeft = MAX_RETHROWS + dice.length;
  }

  get isCarrying(): boolean {
    return this.carried.size > 0;
  }

  /** Returns the dice that it has just caught. */
  catchStrays(): RigidBody[] {
    const { world, dice, random } = this;
    const strays = world.dynamicBodies
      .filter(({ position: { x, z } }) => !within(ARENAS.tray.bounds, x, z))
      .slice(0, this.catchesLeft);
    this.catchesLeft -= strays.length;
    for (const die of strays) {
      world.removeBody(die);
      const others = dice.filter((other) => other !== die);
      this.carried.set(die, lift([die], others, ARENAS.tray, random));
    }
    return strays;
  }

  /** Moves what it holds by one frame. */
  carry(): void {
    for (const [die, frames] of this.carried) {
      if (!frames.next().done) continue;
      this.carried.delete(die);
      this.world.addBody(die);
      this.world.teleport(die, die.pose);
      launch(die, dropGesture(this.random), 'tray', this.random);
    }
  }
}

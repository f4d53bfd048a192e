import type { ColourId } from '../../match/colours';
import type { Finish } from '../../match/finishes';
import { seededRandom } from '../../physics/random';
import { throwInSlices } from '../../physics/throw';
import type { ArenaId, Clip, Gesture } from '../../physics/types';

export const MAX_DICE: Record<ArenaId, number> = { tray: 12, alley: 120, dumpster: 120 };

/** What the player has chosen to throw, and where. */
export interface DiceChoice {
  arena: ArenaId;
  dice: number;
  /** The dice cycle through these colours. */
  colours: ColourId[];
  finish: Finish;
}

/** Everything that is needed to simulate a throw again. */
export interface ThrowInputs extends DiceChoice {
  seed: number;
  gesture: Required<Gesture>;
}

export interface FreeRollThrow extends ThrowInputs {
  clip: Clip;
}

/** One gesture for each die, scattered a little. More dice scatter more widely. */
function gesturesOf({ gesture, dice, seed }: ThrowInputs): Gesture[] {
  const random = seededRandom(seed + 1);
  const scatter = (most: number): number => (random() * 2 - 1) * most * (1 - 1 / Math.sqrt(dice));
  return Array.from({ length: dice }, () => ({
    ...gesture,
    heading: gesture.heading + scatter(dice > MAX_DICE.tray ? 0.9 : 0.4),
    strength: gesture.strength + scatter(0.2),
  }));
}

export async function simulateThrow(inputs: ThrowInputs, signal?: AbortSignal): Promise<FreeRollThrow> {
  const clip = await throwInSlices({ ...inputs, gestures: gesturesOf(inputs) }, undefined, signal);
  return { ...inputs, clip };
}

import { createTween, type Tween } from '../../../presentation/tween';
import type { AlleyProps } from '../../../stage/alley-props';

/** The values that the scene reads on each frame. They outlive a match, so that the next one can swing the shut lid open. */
export interface SceneryValues extends AlleyProps {
  lean: number;
  shake: number;
}

export function restingScenery(): SceneryValues {
  return { lidShut: 0, raccoon: 0, slotGlow: new Array<number>(12).fill(0), lean: 0, shake: 0 };
}

export interface Scenery {
  lid: Tween;
  raccoon: Tween;
  lean: Tween;
  shake: Tween;
  slots: Tween[];
  /** Writes the values for this moment, and returns whether any is still changing. */
  pose(time: number): boolean;
}

export function createScenery(values: SceneryValues): Scenery {
  const lid = createTween(values.lidShut);
  const [raccoon, lean, shake] = [createTween(), createTween(), createTween()];
  const slots = values.slotGlow.map(() => createTween());
  const all = [lid, raccoon, lean, shake, ...slots];
  return {
    lid,
    raccoon,
    lean,
    shake,
    slots,
    pose(time) {
      values.lidShut = lid.at(time);
      values.raccoon = raccoon.at(time);
      values.lean = lean.at(time);
      values.shake = shake.at(time);
      for (const [index, slot] of slots.entries()) values.slotGlow[index] = slot.at(time);
      return all.some((tween) => tween.endsAt > time);
    },
  };
}

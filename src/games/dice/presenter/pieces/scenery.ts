import { createTween, type Tween } from '../../../../presentation/tween';
import type { AlleyProps } from '../../../../stage/alley/alley-props';

/**
 * `lidShot`, `binShot`, `canShot`, `closeUp` and `finale` say how far the camera has moved to each shot, from
 * 0 to 1, and the close-up is aimed at `focusX` and `focusZ`. The rest are in `AlleyProps` and `CameraMotion`.
 */
const ANIMATED = [
  'raccoon',
  'duck',
  'wince',
  'doze',
  'cheer',
  'shake',
  'lidShot',
  'binShot',
  'canShot',
  'finale',
  'closeUp',
  'focusX',
  'focusZ',
] as const;
type Animated = (typeof ANIMATED)[number];

function forEachValue<T>(make: () => T): Record<Animated, T> {
  return Object.fromEntries(ANIMATED.map((name) => [name, make()])) as Record<Animated, T>;
}

/** The values that the scene reads on each frame. */
export type SceneryValues = AlleyProps & Record<Animated, number>;

export function restingScenery(): SceneryValues {
  return { ...forEachValue(() => 0), lidShut: 0, slotGlow: new Array<number>(12).fill(0) };
}

export interface Scenery extends Record<Animated, Tween> {
  lid: Tween;
  slots: Tween[];
  /** Puts everything but the slots back to 0 at once. */
  reset(time: number): void;
  /** Writes the values for this moment, and returns whether any is still changing. */
  pose(time: number): boolean;
}

export function createScenery(values: SceneryValues): Scenery {
  const lid = createTween(values.lidShut);
  const tweens = forEachValue(createTween);
  const slots = values.slotGlow.map(() => createTween());
  const all = [lid, ...Object.values(tweens), ...slots];
  return {
    ...tweens,
    lid,
    slots,
    reset(time) {
      for (const tween of [lid, ...Object.values(tweens)]) tween.to(0, time, 0);
    },
    pose(time) {
      values.lidShut = lid.at(time);
      for (const name of ANIMATED) values[name] = tweens[name].at(time);
      for (const [index, slot] of slots.entries()) values.slotGlow[index] = slot.at(time);
      return all.some((tween) => tween.endsAt > time);
    },
  };
}

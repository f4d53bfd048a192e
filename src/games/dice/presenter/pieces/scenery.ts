import { createTween, type Tween } from '../../../../presentation/tween';
import { type AlleyProps, KNOCK_SECONDS, type Knock } from '../../../../stage/alley/alley-props';
import { Performer } from '../../../../stage/cast/performer';

/**
 * `lidShot`, `binShot`, `canShot`, `closeUp` and `finale` say how far the camera has moved to each shot, from
 * 0 to 1, and the close-up is aimed at `focusX` and `focusZ`. The rest are in `AlleyProps` and `CameraMotion`.
 */
const ANIMATED = [
  'raccoon',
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
export interface SceneryValues extends AlleyProps, Record<Animated, number> {
  raccoonActs: Performer;
  knocks: Knock[];
  time: number;
  /** What the figure at the table is doing: a rival, or at the end a winner. */
  guestActs: Performer;
}

export function restingScenery(): SceneryValues {
  return {
    ...forEachValue(() => 0),
    lidShut: 0,
    slotGlow: new Array<number>(12).fill(0),
    raccoonActs: new Performer(),
    guestActs: new Performer(),
    knocks: [],
    time: 0,
  };
}

export interface Scenery extends Record<Animated, Tween> {
  values: SceneryValues;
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
  const performers = [values.raccoonActs, values.guestActs];
  return {
    ...tweens,
    values,
    lid,
    slots,
    reset(time) {
      for (const tween of [lid, ...Object.values(tweens)]) tween.to(0, time, 0);
      for (const performer of performers) performer.stop();
    },
    pose(time) {
      values.lidShut = lid.at(time);
      for (const name of ANIMATED) values[name] = tweens[name].at(time);
      for (const [index, slot] of slots.entries()) values.slotGlow[index] = slot.at(time);
      values.time = time;
      while (values.knocks[0]?.at + KNOCK_SECONDS < time) values.knocks.shift();
      return (
        values.knocks.length > 0 ||
        all.some((tween) => tween.endsAt > time) ||
        performers.some((performer) => performer.isMoving(time))
      );
    },
  };
}

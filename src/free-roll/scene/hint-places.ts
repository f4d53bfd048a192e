/** Tells the page where on screen to put the glints and hints that Free Roll opens with. */
import { type Camera, Vector3 } from 'three';
import { createStore } from 'zustand/vanilla';
import type { Vec3 } from '../../physics/types';
import { OFFERED_DICE } from '../world/measures';

const PLACES: Record<string, Vec3> = {
  dice: [3, 0, 13.1],
  lid: [8, 6.4, 0],
  dumpster: [-2.5, 3.5, 5.6],
  ...Object.fromEntries(
    OFFERED_DICE.map(({ position: [x, , z] }, index) => [`glint${index}`, [x + 0.35, 1, z - 0.3]]),
  ),
};

/** In CSS pixels, by name. It is empty until the alley is drawn. */
export const hintPlaces = createStore<Record<string, { left: number; top: number }>>(() => ({}));

export function placeHints(camera: Camera, { width, height }: { width: number; height: number }): void {
  const places = Object.entries(PLACES).map(([name, point]) => {
    const { x, y } = new Vector3(...point).project(camera);
    return [name, { left: Math.round(((1 + x) * width) / 2), top: Math.round(((1 - y) * height) / 2) }];
  });
  hintPlaces.setState(Object.fromEntries(places));
}

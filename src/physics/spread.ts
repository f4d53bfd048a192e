import { type Area, within } from './arenas';
import { DIE_REACH } from './engine/bodies';
import { square } from './portable-math';
import type { Vec3 } from './types';

const SPACING = 2 * DIE_REACH + 0.05;
const LAYERS = 40;

let offsets: Vec3[] | undefined;

/** Offsets around a point, nearest first, with sideways preferred to upward. */
function nearbyOffsets(): Vec3[] {
  if (offsets) return offsets;
  const found: Vec3[] = [];
  for (let layer = 0; layer < LAYERS; layer++) {
    for (let x = -6; x <= 6; x++) for (let z = -5; z <= 5; z++) found.push([x, layer, z]);
  }
  const cost = ([x, y, z]: Vec3): number => x * x + 9 * y * y + 1.1 * z * z;
  offsets = found.sort((a, b) => cost(a) - cost(b));
  return offsets;
}

function isFree(x: number, z: number, taken: Vec3[]): boolean {
  return taken.every((other) => square(other[0] - x) + square(other[2] - z) >= 4 * square(DIE_REACH));
}

/** Moves points at one height to the nearest places, inside `reach` or above it, where no dice would touch. */
export function spreadApart(points: Vec3[], reach: Area): Vec3[] {
  const layers: Vec3[][] = [[]];
  const put = (layer: number, place: Vec3): Vec3 => {
    layers[layer] ??= [];
    layers[layer].push(place);
    return place;
  };
  return points.map(([x, y, z]) => {
    if (isFree(x, z, layers[0])) return put(0, [x, y, z]);
    for (const [across, layer, deep] of nearbyOffsets()) {
      const [toX, toZ] = [x + across * SPACING, z + deep * SPACING];
      if (within(reach, toX, toZ) && isFree(toX, toZ, layers[layer] ?? [])) {
        return put(layer, [toX, y + layer * SPACING, toZ]);
      }
    }
    return put(layers.length, [x, y + layers.length * SPACING, z]);
  });
}

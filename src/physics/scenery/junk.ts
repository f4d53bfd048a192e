import { box, type ColliderDesc, cylinder, ring, sphere } from '../engine/shapes';
import type { Vec3 } from '../types';
import { block } from './parts';

// Each piece stands on the origin, like its model in scripts/art/models/junk.ts.

const RUBBER = { friction: 0.6, restitution: 0.6 };
const SOFT = { friction: 0.5, restitution: 0.1 };
const WOOD = { rounding: 0.06, material: { friction: 0.35, restitution: 0.45 } };
const TYRE_SEGMENTS = 12;

export function tyre(radius: number, height: number): ColliderDesc[] {
  const size: Vec3 = [0.56 * radius, height, 0.45 * radius];
  const position: Vec3 = [0, height / 2, 0.76 * radius];
  return ring(TYRE_SEGMENTS, [box('ground', size, { position, rounding: 0.14 * radius, material: RUBBER })]);
}

export function crate([width, height, depth]: Vec3): ColliderDesc[] {
  return [block('wall', [-width / 2, 0, -depth / 2], [width / 2, height + 0.05, depth / 2], WOOD)];
}

export function pallet(width: number, height: number, depth: number): ColliderDesc[] {
  const [x, z] = [width / 2, depth / 2];
  return [
    block('wall', [-x - 0.1, height - 0.26, -z], [x + 0.1, height, z], WOOD),
    ...[-x, -0.3, x - 0.6].map((left) => block('wall', [left, 0, -z], [left + 0.6, height - 0.1, z], WOOD)),
  ];
}

export function binBag(size: number): ColliderDesc[] {
  const at = (x: number, y: number) => ({ position: [x * size, y * size, 0] as Vec3, material: SOFT });
  return [
    cylinder('ground', { radius: size, height: 1.1 * size }, { ...at(0.02, 0.55), rounding: 0.45 * size }),
    sphere('ground', 0.9 * size, at(0.08, 0.68)),
    cylinder('ground', { radius: 0.1 * size, topRadius: 0.42 * size, height: 0.44 * size }, at(0.24, 1.76)),
  ];
}

export function cone(): ColliderDesc[] {
  return [
    block('lid', [-1.15, 0, -1.15], [1.15, 0.26, 1.15], { rounding: 0.08 }),
    cylinder('lid', { radius: 0.95, topRadius: 0.2, height: 3 }, { position: [0, 1.5, 0] }),
  ];
}

import { Quaternion, Vec3 as Vector } from 'cannon-es';
import { Collider } from '../src/physics/engine/collider';
import { closestPoints } from '../src/physics/engine/collision/gjk';
import { axisOf } from '../src/physics/engine/collision/support';
import { box } from '../src/physics/engine/shapes';
import type { Pose, Vec3 } from '../src/physics/types';
import type { Wall } from './scenes';

const DIAGONAL = Math.sqrt(3);
const axes = Array.from({ length: 6 }, () => new Vector());
const [axis, between, point] = [new Vector(), new Vector(), new Vector()];

function moveTo(collider: Collider, { position, rotation }: Pose): Collider {
  collider.update(new Vector(...position), new Quaternion(...rotation).normalize());
  return collider;
}

function separationAlong(direction: Vector, a: Collider, b: Collider): number {
  let apart = Math.abs(between.dot(direction));
  for (let k = 0; k < 6; k++) apart -= (k < 3 ? a : b).bounds[k % 3] * Math.abs(axes[k].dot(direction));
  return apart;
}

/** The exact depth, by separating axes and GJK. No engine's own contacts play any part in it. */
function overlap(a: Collider, b: Collider, toBeat: number): number {
  const rounding = a.desc.rounding + b.desc.rounding;
  between.set(a.frame[0] - b.frame[0], a.frame[1] - b.frame[1], a.frame[2] - b.frame[2]);
  for (let k = 0; k < 6; k++) axisOf(k < 3 ? a : b, k % 3, axes[k]);
  let apart = -Infinity;
  for (let k = 0; k < 15 && rounding - apart > toBeat; k++) {
    if (k < 6) axis.copy(axes[5 - k]);
    else if (axes[k % 3].cross(axes[1 + Math.floor(k / 3)], axis).normalize() < 1e-6) continue;
    apart = Math.max(apart, separationAlong(axis, a, b));
  }
  if (apart <= 0 || rounding - apart <= toBeat) return rounding - apart;
  return closestPoints(a, b, between, point) ? rounding - between.length() : rounding;
}

function isNear({ frame: a, coreRadius, desc }: Collider, b: Collider): boolean {
  const reach = coreRadius + desc.rounding + b.coreRadius + b.desc.rounding;
  return (a[0] - b.frame[0]) ** 2 + (a[1] - b.frame[1]) ** 2 + (a[2] - b.frame[2]) ** 2 < reach * reach;
}

/** Returns a function that finds how far any die reaches into another, or into a wall. */
export function overlapGauge(walls: Wall[], dice: number, rounding: number): (poses: Pose[]) => number {
  const shapeOf = (size: Vec3, radius: number) => new Collider(box('die', size, { rounding: radius }));
  const cubes = Array.from({ length: dice }, () => shapeOf([1, 1, 1], rounding));
  const fixed = walls.map((wall) => moveTo(shapeOf(wall.size, 0), wall));
  return (poses) => {
    for (const [die, pose] of poses.entries()) moveTo(cubes[die], pose);
    let deepest = 0;
    const fromLeft = cubes.toSorted((a, b) => a.frame[0] - b.frame[0]);
    for (const [index, die] of fromLeft.entries()) {
      const measure = (other: Collider): void => {
        if (isNear(die, other)) deepest = Math.max(deepest, overlap(die, other, deepest));
      };
      for (let next = index + 1; next < dice && fromLeft[next].frame[0] - die.frame[0] < DIAGONAL; next++)
        measure(fromLeft[next]);
      fixed.forEach(measure);
    }
    return deepest;
  };
}

import { Vec3 as Vector } from 'cannon-es';
import { box, type ColliderDesc, capsule, type ShapeOptions } from '../engine/shapes';
import { axisAngle } from '../portable-rotations';
import type { Quat, Surface, Vec3 } from '../types';

export function turnAbout(axis: 'x' | 'y' | 'z', angle: number): Quat {
  const unit = { x: Vector.UNIT_X, y: Vector.UNIT_Y, z: Vector.UNIT_Z }[axis];
  return axisAngle(unit, angle).toArray();
}

/** An upright box between two opposite corners. */
export function block(surface: Surface, from: Vec3, to: Vec3, options: ShapeOptions = {}): ColliderDesc {
  const size = from.map((part, k) => Math.abs(to[k] - part)) as Vec3;
  return box(surface, size, { ...options, position: from.map((part, k) => (to[k] + part) / 2) as Vec3 });
}

export function tube(surface: Surface, path: Vec3[], radius: number): ColliderDesc[] {
  return path.slice(1).map((to, index) => capsule(surface, path[index], to, radius));
}

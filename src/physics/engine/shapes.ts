import { Quaternion, Vec3 as Vector } from 'cannon-es';
import { hypot } from '../portable-math';
import { axisAngle, turnBetween } from '../portable-rotations';
import { CONTACT } from '../settings';
import type { ContactMaterial, Quat, Surface, Vec3 } from '../types';

/**
 * A convex shape in its body's frame. It collides as a smaller `core` with `rounding` added all round,
 * so a sphere and a capsule are cylinders whose cores have no radius. Bodies may share a description.
 */
export interface ColliderDesc {
  kind: 'plane' | 'box' | 'cylinder';
  /** A box's half extents; or a cylinder's bottom radius, half height and top radius. */
  core: Vec3;
  rounding: number;
  position: Vec3;
  rotation: Quat;
  surface: Surface;
  material: ContactMaterial;
}

export interface ShapeOptions {
  /** The shape's centre. */
  position?: Vec3;
  rotation?: Quat;
  /** The radius of its edges. */
  rounding?: number;
  /** The surface's own, if absent. */
  material?: ContactMaterial;
}

function place(surface: Surface, { position = [0, 0, 0], rotation = [0, 0, 0, 1], material }: ShapeOptions) {
  return { surface, position, rotation, material: material ?? CONTACT[surface] };
}

function turning(from: Vector, to: Vector): Quat {
  return turnBetween(from, to.unit()).toArray();
}

/** Everything behind `normal` is solid, so nothing can pass through. Only for static bodies. */
export function plane(surface: Surface, point: Vec3, normal: Vec3, material?: ContactMaterial): ColliderDesc {
  const rotation = turning(Vector.UNIT_Z, new Vector(...normal));
  const placed = place(surface, { position: point, rotation, material });
  return { kind: 'plane', core: [0, 0, 0], rounding: 0, ...placed };
}

export function box(surface: Surface, size: Vec3, options: ShapeOptions = {}): ColliderDesc {
  const [x, y, z] = size.map((side) => side / 2);
  const rounding = Math.min(options.rounding ?? 0, x, y, z);
  const core: Vec3 = [x - rounding, y - rounding, z - rounding];
  return { kind: 'box', core, rounding, ...place(surface, options) };
}

/** Stands along y. With a `topRadius` it is a cone, or a slice of one. */
export function cylinder(
  surface: Surface,
  { radius, height, topRadius = radius }: { radius: number; height: number; topRadius?: number },
  options: ShapeOptions = {},
): ColliderDesc {
  const rounding = Math.min(options.rounding ?? 0.08, height / 2, radius, topRadius);
  // Moves the side inward along its own normal, so that rounding puts it back on the given slope.
  const slope = (topRadius - radius) / height;
  const inward = rounding * hypot(1, slope);
  const core: Vec3 = [
    Math.max(0, radius + slope * rounding - inward),
    height / 2 - rounding,
    Math.max(0, topRadius - slope * rounding - inward),
  ];
  return { kind: 'cylinder', core, rounding, ...place(surface, options) };
}

export function sphere(surface: Surface, radius: number, options: ShapeOptions = {}): ColliderDesc {
  return { kind: 'cylinder', core: [0, 0, 0], rounding: radius, ...place(surface, options) };
}

/** Everything within `radius` of the line between two points. */
export function capsule(surface: Surface, from: Vec3, to: Vec3, radius: number): ColliderDesc {
  const along = new Vector(...to).vsub(new Vector(...from));
  const position = new Vector(...from).addScaledVector(0.5, along).toArray();
  const rotation = turning(Vector.UNIT_Y, along);
  const height = along.length() + 2 * radius;
  return cylinder(surface, { radius, height }, { position, rotation, rounding: radius });
}

/** The same colliders, turned about the origin and then moved. */
export function transformed(
  colliders: readonly ColliderDesc[],
  position: Vec3,
  rotation: Quat = [0, 0, 0, 1],
): ColliderDesc[] {
  const turn = new Quaternion(...rotation);
  return colliders.map((collider) => ({
    ...collider,
    position: turn
      .vmult(new Vector(...collider.position))
      .vadd(new Vector(...position))
      .toArray(),
    rotation: turn.mult(new Quaternion(...collider.rotation)).toArray(),
  }));
}

/** `count` copies of the colliders, spaced evenly about the y axis: the staves of a bucket, or a tyre. */
export function ring(count: number, colliders: readonly ColliderDesc[]): ColliderDesc[] {
  return Array.from({ length: count }, (_, index) => {
    const turn = axisAngle(Vector.UNIT_Y, (2 * Math.PI * index) / count);
    return transformed(colliders, [0, 0, 0], turn.toArray());
  }).flat();
}

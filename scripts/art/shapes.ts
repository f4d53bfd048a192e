import {
  BufferAttribute,
  BufferGeometry,
  CatmullRomCurve3,
  Color,
  MathUtils,
  Shape,
  TubeGeometry,
  Vector3,
} from 'three';
import { ConvexGeometry } from 'three/addons/geometries/ConvexGeometry.js';
import { mergeGeometries, mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Vec3 } from '../../src/physics/types';
import { BLANK_UV } from './atlas';

/** An indexed geometry with positions, colours and texture coordinates. It is smooth where welded. */
export type Part = BufferGeometry;
export type Paint = string | ((point: Vector3) => Color | string);
export type Vec2 = [number, number];

export const range = (count: number): number[] => Array.from({ length: count }, (_, i) => i);
export const steps = (from: number, to: number, count: number): number[] =>
  range(count + 1).map((i) => MathUtils.lerp(from, to, i / count));

export function points(part: Part): Vector3[] {
  const position = part.getAttribute('position');
  return range(position.count).map((i) => new Vector3().fromBufferAttribute(position, i));
}

export function attribute(rows: number[][]): BufferAttribute {
  return new BufferAttribute(new Float32Array(rows.flat()), rows[0].length);
}

/** Welds a geometry, drops the triangles that collapse, and paints it. */
export function solid(geometry: BufferGeometry, paint: Paint): Part {
  for (const name of ['normal', 'uv', 'color']) geometry.deleteAttribute(name);
  const part = mergeVertices(geometry, 1e-3);
  const index = Array.from(part.getIndex()?.array ?? []);
  const triangles = range(index.length / 3).map((i) => index.slice(i * 3, i * 3 + 3));
  part.setIndex(triangles.filter((corners) => new Set(corners).size === 3).flat());
  const colours = points(part).map((point) => new Color(typeof paint === 'string' ? paint : paint(point)));
  part.setAttribute('color', attribute(colours.map((colour) => colour.toArray())));
  return part.setAttribute('uv', attribute(colours.map(() => BLANK_UV)));
}

export function join(...parts: (Part | Part[])[]): Part {
  return mergeGeometries(parts.flat());
}

/** Joins rows of points into a surface. Seen from its front, rows run rightward and stack upward. */
export function sheet(rows: Vec3[][], paint: Paint): Part {
  const width = rows[0].length;
  const index = range(rows.length - 1).flatMap((row) =>
    range(width - 1).flatMap((column) => {
      const a = row * width + column;
      return [a, a + 1, a + width + 1, a, a + width + 1, a + width];
    }),
  );
  return solid(new BufferGeometry().setAttribute('position', attribute(rows.flat())).setIndex(index), paint);
}

/** A level grid that faces up. */
export function floor(xs: number[], y: number, zs: number[], paint: Paint): Part {
  const rows = zs.toReversed().map((z) => xs.map((x): Vec3 => [x, y, z]));
  return sheet(rows, paint);
}

/** Lathes a profile of radii and heights about y. List an outer surface from bottom to top. */
export function lathe(profile: Vec2[], sides: number, paint: Paint): Part {
  const angles = steps(0, Math.PI * 2, sides);
  const rows = profile.map(([r, y]) => angles.map((a): Vec3 => [r * Math.cos(a), y, -r * Math.sin(a)]));
  return sheet(rows, paint);
}

/** A profile written flat, as radius, height, radius, height. */
export function profile(...numbers: number[]): Vec2[] {
  return range(numbers.length / 2).map((i) => [numbers[i * 2], numbers[i * 2 + 1]]);
}

export function ball(centre: Vec3, radii: Vec3 | number, paint: Paint, sides = 10): Part {
  const arc = steps(0, Math.PI, Math.ceil(sides * 0.6)).map((a): Vec2 => [Math.sin(a), -Math.cos(a)]);
  const [x, y, z] = typeof radii === 'number' ? [radii, radii, radii] : radii;
  return lathe(arc, sides, paint)
    .scale(x, y, z)
    .translate(...centre);
}

/** A box with bevelled edges, which shades as a rounded one. */
export function box(min: Vec3, max: Vec3, paint: Paint, bevel = 0.08): Part {
  const hull = range(8).flatMap((corner) =>
    range(3).map((proud) => {
      const at = range(3).map((axis) => {
        const inset = axis === proud ? 0 : bevel;
        return corner & (1 << axis) ? max[axis] - inset : min[axis] + inset;
      });
      return new Vector3().fromArray(at);
    }),
  );
  return solid(new ConvexGeometry(hull), paint);
}

export function tube(path: Vec3[], radius: number, paint: Paint, lengths = path.length * 2, sides = 6): Part {
  const curve = new CatmullRomCurve3(path.map((point) => new Vector3(...point)));
  return solid(new TubeGeometry(curve, lengths, radius, sides), paint);
}

export function warp(part: Part, move: (point: Vector3) => void): Part {
  const position = part.getAttribute('position');
  points(part).forEach((point, i) => {
    move(point);
    position.setXYZ(i, point.x, point.y, point.z);
  });
  return part;
}

export function tint(part: Part, by: (point: Vector3, index: number) => Color): Part {
  const colours = part.getAttribute('color');
  points(part).forEach((point, i) => {
    const { r, g, b } = new Color().fromBufferAttribute(colours as BufferAttribute, i).multiply(by(point, i));
    colours.setXYZ(i, Math.min(1, r), Math.min(1, g), Math.min(1, b));
  });
  return part;
}

/** A rounded rectangle about the origin, anticlockwise, with its straight sides cut into pieces. */
export function outline(
  width: number,
  height: number,
  radius: number,
  pieces: Vec2 = [1, 1],
  arc = 3,
): Vec2[] {
  const bends = range(4).map((corner) => {
    const x = (corner === 0 || corner === 3 ? 1 : -1) * (width / 2 - radius);
    const y = (corner < 2 ? 1 : -1) * (height / 2 - radius);
    const angles = steps((corner * Math.PI) / 2, ((corner + 1) * Math.PI) / 2, arc);
    return angles.map((a): Vec2 => [x + radius * Math.cos(a), y + radius * Math.sin(a)]);
  });
  return bends.flatMap((bend, corner) => {
    const [from, to] = [bend[arc], bends[(corner + 1) % 4][0]];
    const between = steps(0, 1, pieces[corner % 2]).slice(1, -1);
    return [
      ...bend,
      ...between.map((t): Vec2 => [MathUtils.lerp(from[0], to[0], t), MathUtils.lerp(from[1], to[1], t)]),
    ];
  });
}

export function circle(radius: number, sides: number): Vec2[] {
  return steps(0, Math.PI * 2, sides)
    .slice(1)
    .map((a) => [radius * Math.cos(a), radius * Math.sin(a)]);
}

/** Places a 2D outline horizontally, as a closed row for `sheet`. */
export function ring(edge: Vec2[], [x, y, z]: Vec3): Vec3[] {
  return [...edge, edge[0]].map(([u, v]) => [x + u, y, z - v]);
}

export function shape(edge: Vec2[], [x, y]: Vec2 = [0, 0]): Shape {
  const drawn = new Shape().moveTo(x + edge[0][0], y + edge[0][1]);
  for (const [u, v] of edge.slice(1)) drawn.lineTo(x + u, y + v);
  return drawn;
}

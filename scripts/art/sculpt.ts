/** Soft shapes that melt into each other, as signed distance fields, and their surface as a mesh. */
import { MeshoptSimplifier } from 'meshoptimizer';
import { Box3, BufferAttribute, BufferGeometry, Color, Euler, MathUtils, Quaternion, Vector3 } from 'three';
import type { Vec3 } from '../../src/physics/types';
import { attribute, type Part, range, solid } from './shapes';

await MeshoptSimplifier.ready;

export interface Blob {
  distance(point: Vector3): number;
  bounds: Box3;
  colour: string;
  /** Over what distance it melts into the blobs before it. */
  melt: number;
}

const scratch = new Vector3();

export function egg(
  centre: Vec3,
  radii: Vec3 | number,
  colour: string,
  melt = 0.3,
  turn: Vec3 = [0, 0, 0],
): Blob {
  const size = typeof radii === 'number' ? new Vector3().setScalar(radii) : new Vector3(...radii);
  const middle = new Vector3(...centre);
  const unturn = new Quaternion().setFromEuler(new Euler(...turn)).invert();
  return {
    colour,
    melt,
    bounds: new Box3(middle.clone(), middle.clone()).expandByScalar(Math.max(...size)),
    distance(point) {
      const scaled = scratch.subVectors(point, middle).applyQuaternion(unturn).divide(size).length();
      return (scaled * (scaled - 1)) / (scratch.divide(size).length() || 1) || -0.01;
    },
  };
}

/** A cone with rounded ends. */
export function horn(
  from: Vec3,
  to: Vec3,
  fromRadius: number,
  toRadius: number,
  colour: string,
  melt = 0.2,
): Blob {
  const [start, end] = [new Vector3(...from), new Vector3(...to)];
  const axis = end.clone().sub(start);
  return {
    colour,
    melt,
    bounds: new Box3().setFromPoints([start, end]).expandByScalar(Math.max(fromRadius, toRadius)),
    distance(point) {
      const along = MathUtils.clamp(scratch.subVectors(point, start).dot(axis) / axis.lengthSq(), 0, 1);
      return scratch.addScaledVector(axis, -along).length() - MathUtils.lerp(fromRadius, toRadius, along);
    },
  };
}

/** The blob and its mirror image across x = 0. */
export function both(blob: Blob): Blob {
  const { min, max } = blob.bounds;
  const folded = new Vector3();
  return {
    ...blob,
    bounds: new Box3(min.clone().setX(-max.x), max),
    distance: (point) => blob.distance(folded.copy(point).setX(Math.abs(point.x))),
  };
}

export function distanceTo(blobs: Blob[], point: Vector3): number {
  let nearest = Infinity;
  for (const { distance, melt } of blobs) {
    const own = distance(point);
    const overlap = Math.max(0, melt - Math.abs(own - nearest));
    nearest = Math.min(own, nearest) - (overlap * overlap) / (4 * melt);
  }
  return nearest;
}

export function normalAt(blobs: Blob[], point: Vector3): Vector3 {
  const slope = (axis: number): number => {
    const step = new Vector3().setComponent(axis, 0.01);
    return distanceTo(blobs, point.clone().add(step)) - distanceTo(blobs, point.clone().sub(step));
  };
  return new Vector3(slope(0), slope(1), slope(2)).normalize();
}

function colourAt(blobs: Blob[], markings: Blob[], point: Vector3): Color {
  const colour = new Color();
  let nearest = Infinity;
  for (const blob of blobs) {
    const own = blob.distance(point);
    colour.lerp(new Color(blob.colour), MathUtils.smoothstep(nearest - own, -0.05, 0.05));
    nearest = Math.min(nearest, own);
  }
  for (const marking of markings)
    colour.lerp(new Color(marking.colour), MathUtils.smoothstep(-marking.distance(point), -0.035, 0.035));
  return colour;
}

const CELL = 0.05;

/** Surface nets: a vertex in each cell that the surface crosses, and a quad across each edge that it crosses. */
function surface(blobs: Blob[]): { vertices: Vector3[]; index: number[] } {
  const box = blobs.reduce((all, { bounds }) => all.union(bounds), new Box3()).expandByScalar(0.2);
  const [nx, ny, nz] = box.getSize(new Vector3()).divideScalar(CELL).ceil();
  const strides = [1, nx, nx * ny];
  const place = (cell: number, out: Vector3): Vector3 =>
    out
      .set(cell % nx, Math.floor(cell / nx) % ny, Math.floor(cell / (nx * ny)))
      .multiplyScalar(CELL)
      .add(box.min);
  const probe = new Vector3();
  const inside = Uint8Array.from({ length: nx * ny * nz }, (_, cell) =>
    Number(distanceTo(blobs, place(cell, probe)) < 0),
  );
  const vertices: Vector3[] = [];
  const numbers = new Map<number, number>();
  function vertexIn(cell: number): number {
    if (!numbers.has(cell)) {
      const point = place(cell, new Vector3()).addScalar(CELL / 2);
      point.addScaledVector(normalAt(blobs, point), -distanceTo(blobs, point));
      numbers.set(cell, vertices.push(point) - 1);
    }
    return numbers.get(cell) as number;
  }
  const index: number[] = [];
  inside.forEach((isInside, cell) => {
    for (const axis of [0, 1, 2]) {
      if (isInside === (inside[cell + strides[axis]] ?? 0)) continue;
      const [u, v] = [strides[(axis + 1) % 3], strides[(axis + 2) % 3]];
      const [a, b, c, d] = [cell, cell - u, cell - u - v, cell - v].map(vertexIn);
      index.push(...(isInside ? [a, b, c, a, c, d] : [a, c, b, a, d, c]));
    }
  });
  return { vertices, index };
}

/** `markings` colour the surface where it lies inside them. The triangles go where the shape or the colour changes. */
export function sculpt(blobs: Blob[], triangles: number, markings: Blob[] = []): Part {
  const { vertices, index } = surface(blobs);
  const positions = new Float32Array(vertices.flatMap((point) => point.toArray()));
  const colours = vertices.flatMap((point) =>
    colourAt(blobs, markings, point).convertLinearToSRGB().toArray(),
  );
  const [kept] = MeshoptSimplifier.simplifyWithAttributes(
    new Uint32Array(index),
    positions,
    3,
    new Float32Array(colours),
    3,
    range(3).map(() => 0.5),
    null,
    triangles * 3,
    1,
    ['Regularize'],
  );
  const geometry = new BufferGeometry()
    .setAttribute('position', attribute(vertices.map((point) => point.toArray())))
    .setIndex(new BufferAttribute(kept, 1));
  return solid(geometry, (point) => colourAt(blobs, markings, point));
}

import { Vec3 as Vector } from 'cannon-es';
import { doubles } from '../buffers';
import type { Collider } from '../collider';
import { support } from './support';

const MAX_ITERATIONS = 32;
const TOLERANCE = 1e-7;
/** Cores that are closer than the square root of this count as overlapping. */
const TOUCHING = 1e-10;

/** The simplex: points of the Minkowski difference, and the points of a that they came from. */
const vertices = [new Vector(), new Vector(), new Vector(), new Vector()];
const fromA = [new Vector(), new Vector(), new Vector(), new Vector()];
const weights = doubles(4);
/** The squared distance of the nearest point found so far in this iteration. */
const nearest = doubles(1);
const trial = doubles(4);
const direction = new Vector();
const first = new Vector();
const second = new Vector();
const third = new Vector();

/** Takes the weights in `trial` if they give a point inside the simplex that is the nearest so far. */
function consider(count: number): void {
  let x = 0;
  let y = 0;
  let z = 0;
  for (let k = 0; k < count; k++) {
    if (!(trial[k] >= 0)) return;
    x += trial[k] * vertices[k].x;
    y += trial[k] * vertices[k].y;
    z += trial[k] * vertices[k].z;
  }
  const squared = x * x + y * y + z * z;
  if (squared >= nearest[0]) return;
  nearest[0] = squared;
  for (let k = 0; k < 4; k++) weights[k] = trial[k];
}

function clearTrial(): void {
  trial[0] = trial[1] = trial[2] = trial[3] = 0;
}

/** Weighs the simplex's point nearest to the origin. Only faces with the newest vertex can hold it. */
function weigh(count: number): void {
  const last = count - 1;
  const newest = vertices[last];
  nearest[0] = Infinity;
  clearTrial();
  trial[last] = 1;
  consider(count);
  for (let i = 0; i < last; i++) {
    vertices[i].vsub(newest, first);
    const uu = first.lengthSquared();
    const u = -newest.dot(first);
    clearTrial();
    trial[i] = u / uu;
    trial[last] = 1 - trial[i];
    consider(count);
    for (let j = i + 1; j < last; j++) {
      vertices[j].vsub(newest, second);
      const vv = second.lengthSquared();
      const uv = first.dot(second);
      const v = -newest.dot(second);
      clearTrial();
      trial[i] = (u * vv - v * uv) / (uu * vv - uv * uv);
      trial[j] = (v * uu - u * uv) / (uu * vv - uv * uv);
      trial[last] = 1 - trial[i] - trial[j];
      consider(count);
    }
  }
  if (count < 4) return;
  for (let i = 0; i < 3; i++) {
    vertices[(i + 1) % 3].vsub(newest, first);
    vertices[(i + 2) % 3].vsub(newest, second);
    first.cross(second, third);
    vertices[i].vsub(newest, first);
    trial[i] = -newest.dot(third) / first.dot(third);
  }
  trial[3] = 1 - trial[0] - trial[1] - trial[2];
  consider(count);
}

/**
 * Gilbert, Johnson and Keerthi's distance between two cores. `between` holds a first guess at the direction
 * from b to a, and receives the shortest vector; `onA` receives its end. False if the cores overlap.
 */
export function closestPoints(a: Collider, b: Collider, between: Vector, onA: Vector): boolean {
  let count = 0;
  let squared = Infinity;
  for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
    between.negate(direction);
    support(a, direction, fromA[count]);
    support(b, between, first);
    fromA[count].vsub(first, vertices[count]);
    if (count > 0 && squared - between.dot(vertices[count]) < TOLERANCE * squared) break;
    weigh(++count);
    if (nearest[0] >= squared) break;
    squared = nearest[0];
    between.setZero();
    onA.setZero();
    let kept = 0;
    for (let k = 0; k < count; k++) {
      if (weights[k] === 0) continue;
      between.addScaledVector(weights[k], vertices[k], between);
      onA.addScaledVector(weights[k], fromA[k], onA);
      vertices[kept].copy(vertices[k]);
      fromA[kept++].copy(fromA[k]);
    }
    count = kept;
    if (count === 4 || squared < TOUCHING) return false;
  }
  return true;
}

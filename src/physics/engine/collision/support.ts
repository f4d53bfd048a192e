import { Vec3 as Vector } from 'cannon-es';
import type { Collider } from '../collider';
import { FRAME } from '../layout';
import { CAP_CORNERS, CAP_COSINES, CAP_SINES } from './cap';

const { AXES, CORE } = FRAME;
/** A cap that is tilted less than this keeps its corners in place, so that warm starting finds them. */
const LEVEL = 0.02;

const local = new Vector();
const corner = new Vector();

/** The face, edge or point of a core that lies farthest in some direction. */
export class Feature {
  readonly corners = Array.from({ length: CAP_CORNERS }, () => new Vector());
  count = 0;
  /** Outward, if it is a face. */
  readonly normal = new Vector();
}

function toLocal(frame: number[], { x, y, z }: Vector): void {
  local.x = x * frame[AXES] + y * frame[AXES + 1] + z * frame[AXES + 2];
  local.y = x * frame[AXES + 3] + y * frame[AXES + 4] + z * frame[AXES + 5];
  local.z = x * frame[AXES + 6] + y * frame[AXES + 7] + z * frame[AXES + 8];
}

function cornerToWorld(frame: number[], out: Vector): void {
  const { x, y, z } = corner;
  out.x = frame[0] + x * frame[AXES] + y * frame[AXES + 3] + z * frame[AXES + 6];
  out.y = frame[1] + x * frame[AXES + 1] + y * frame[AXES + 4] + z * frame[AXES + 7];
  out.z = frame[2] + x * frame[AXES + 2] + y * frame[AXES + 5] + z * frame[AXES + 8];
}

export function axisOf({ frame }: Collider, axis: number, out: Vector): Vector {
  return out.set(frame[AXES + 3 * axis], frame[AXES + 3 * axis + 1], frame[AXES + 3 * axis + 2]);
}

/** The farthest point of a box's or a cylinder's core in a direction. */
export function support({ frame, isBox }: Collider, direction: Vector, out: Vector): void {
  toLocal(frame, direction);
  const { x, y, z } = local;
  if (isBox) {
    corner.x = x < 0 ? -frame[CORE] : frame[CORE];
    corner.y = y < 0 ? -frame[CORE + 1] : frame[CORE + 1];
    corner.z = z < 0 ? -frame[CORE + 2] : frame[CORE + 2];
  } else {
    const across = Math.sqrt(x * x + z * z);
    const top = 2 * frame[CORE + 1] * y + (frame[CORE + 2] - frame[CORE]) * across > 0;
    const scale = across > 1e-12 ? frame[top ? CORE + 2 : CORE] / across : 0;
    corner.x = x * scale;
    corner.y = top ? frame[CORE + 1] : -frame[CORE + 1];
    corner.z = z * scale;
  }
  cornerToWorld(frame, out);
}

function boxFace(collider: Collider, out: Feature): void {
  const { frame } = collider;
  const { x, y, z } = local;
  const axis = Math.abs(x) > Math.max(Math.abs(y), Math.abs(z)) ? 0 : Math.abs(y) > Math.abs(z) ? 1 : 2;
  const side = (axis === 0 ? x : axis === 1 ? y : z) < 0 ? -1 : 1;
  axisOf(collider, axis, out.normal).scale(side, out.normal);
  for (out.count = 0; out.count < 4; out.count++) {
    const u = out.count < 2 ? 1 : -1;
    const v = out.count % 3 === 0 ? 1 : -1;
    corner.x = frame[CORE] * (axis === 0 ? side : axis === 1 ? v : u);
    corner.y = frame[CORE + 1] * (axis === 1 ? side : axis === 2 ? v : u);
    corner.z = frame[CORE + 2] * (axis === 2 ? side : axis === 0 ? v : u);
    cornerToWorld(frame, out.corners[out.count]);
  }
}

function cylinderFeature(collider: Collider, out: Feature): void {
  const { frame } = collider;
  const { x, y, z } = local;
  const across = Math.sqrt(x * x + z * z);
  const half = frame[CORE + 1];
  const flare = frame[CORE + 2] - frame[CORE];
  const towardSide = (2 * half * across - flare * y) / (Math.sqrt(4 * half * half + flare * flare) + 1e-12);
  const radius = frame[y > 0 ? CORE + 2 : CORE];
  const cos = across > LEVEL ? x / across : 1;
  const sin = across > LEVEL ? z / across : 0;
  if (radius > 0 && Math.abs(y) > towardSide) {
    axisOf(collider, 1, out.normal).scale(y > 0 ? 1 : -1, out.normal);
    for (out.count = 0; out.count < CAP_CORNERS; out.count++) {
      corner.x = radius * (cos * CAP_COSINES[out.count] - sin * CAP_SINES[out.count]);
      corner.y = y > 0 ? half : -half;
      corner.z = radius * (sin * CAP_COSINES[out.count] + cos * CAP_SINES[out.count]);
      cornerToWorld(frame, out.corners[out.count]);
    }
    return;
  }
  for (out.count = 0; out.count < (half > 0 ? 2 : 1); out.count++) {
    const end = frame[CORE + 2 * out.count];
    corner.x = end * cos;
    corner.y = out.count === 0 ? -half : half;
    corner.z = end * sin;
    cornerToWorld(frame, out.corners[out.count]);
  }
}

/** What a core turns toward a unit direction: a box's face, or a cylinder's cap or a line down its side. */
export function supportFeature(collider: Collider, direction: Vector, out: Feature): void {
  toLocal(collider.frame, direction);
  if (collider.isBox) boxFace(collider, out);
  else cylinderFeature(collider, out);
}

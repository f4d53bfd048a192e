import { square } from '../../portable-math';
import { doubles } from '../buffers';
import { CONTACT_FIELDS, FRAME } from '../layout';
import type { Manifold } from './manifold';

const { AXES, CORE, ROUNDING } = FRAME;
const { MAX_CONTACTS } = CONTACT_FIELDS;
const CLIP_SLACK = 0.01;
/** A corner that overhangs a face gets a contact of its own if it is this much nearer than the rest. */
const OVERHANG = 0.004;
/** The nearest point is found when a projection moves it less than the square root of this. */
const SETTLED = square(0.002);

const NEARLY_TOUCHING = 0.08;

const guess = doubles(3);
const onB = doubles(3);
/** Polygons in the frame of a face: two coordinates across it, then the height above it. */
const polygon = doubles(36);
const spare = doubles(36);
const limits = doubles(2);

/** The nearest point of a box's core. */
function project(from: number[], box: number[], out: number[]): void {
  const x = from[0] - box[0];
  const y = from[1] - box[1];
  const z = from[2] - box[2];
  let px = box[0];
  let py = box[1];
  let pz = box[2];
  for (let k = 0, at = AXES; k < 3; k++, at += 3) {
    const free = x * box[at] + y * box[at + 1] + z * box[at + 2];
    // A clamp without branches, which would be mispredicted half the time.
    const along = 0.5 * (Math.abs(free + box[CORE + k]) - Math.abs(free - box[CORE + k]));
    px += along * box[at];
    py += along * box[at + 1];
    pz += along * box[at + 2];
  }
  out[0] = px;
  out[1] = py;
  out[2] = pz;
}

/** A contact between rounded corners. It refines `guess` by projecting between the two cores. */
function nearestContact(a: number[], b: number[], manifold: Manifold): void {
  let moved = Infinity;
  for (let round = 0; round < 4 && moved > SETTLED; round++) {
    const fromX = guess[0];
    const fromY = guess[1];
    const fromZ = guess[2];
    project(guess, b, onB);
    project(onB, a, guess);
    moved = square(guess[0] - fromX) + square(guess[1] - fromY) + square(guess[2] - fromZ);
  }
  const x = guess[0] - onB[0];
  const y = guess[1] - onB[1];
  const z = guess[2] - onB[2];
  const length = Math.sqrt(x * x + y * y + z * z);
  const rounding = a[ROUNDING];
  const gap = length - rounding - b[ROUNDING];
  // Between edges that are nearly parallel the projections creep, and GJK must finish the job.
  manifold.incomplete = moved > SETTLED && gap < NEARLY_TOUCHING;
  if (gap > manifold.margin || manifold.incomplete) return;
  const { normal } = manifold;
  if (length > 1e-6) {
    normal[0] = x / length;
    normal[1] = y / length;
    normal[2] = z / length;
  }
  manifold.reduce(MAX_CONTACTS - 1);
  manifold.add(
    guess[0] - normal[0] * rounding,
    guess[1] - normal[1] * rounding,
    guess[2] - normal[2] * rounding,
    gap,
  );
}

/** The middle of the core's edge along `axis` that lies farthest toward `side` times the normal. */
function edgeMiddle(box: number[], axis: number, side: number, normal: number[], out: number[]) {
  let x = box[0];
  let y = box[1];
  let z = box[2];
  for (let k = 0, at = AXES; k < 3; k++, at += 3) {
    if (k === axis) continue;
    const toward = (normal[0] * box[at] + normal[1] * box[at + 1] + normal[2] * box[at + 2]) * side;
    const along = toward > 0 ? box[CORE + k] : -box[CORE + k];
    x += along * box[at];
    y += along * box[at + 1];
    z += along * box[at + 2];
  }
  out[0] = x;
  out[1] = y;
  out[2] = z;
}

/** The contact where an edge along a's axis `i` crosses one along b's axis `j`. */
export function edgeContact(a: number[], b: number[], i: number, j: number, manifold: Manifold) {
  const { normal } = manifold;
  edgeMiddle(a, i, -1, normal, guess);
  edgeMiddle(b, j, 1, normal, onB);
  const u = AXES + 3 * i;
  const v = AXES + 3 * j;
  const x = guess[0] - onB[0];
  const y = guess[1] - onB[1];
  const z = guess[2] - onB[2];
  const cosine = a[u] * b[v] + a[u + 1] * b[v + 1] + a[u + 2] * b[v + 2];
  const offsetB = x * b[v] + y * b[v + 1] + z * b[v + 2];
  const alongA = (cosine * offsetB - x * a[u] - y * a[u + 1] - z * a[u + 2]) / (1 - cosine * cosine);
  const alongB = offsetB + cosine * alongA;
  const half = a[CORE + i];
  const clamped = Math.max(-half, Math.min(half, alongA));
  guess[0] += clamped * a[u];
  guess[1] += clamped * a[u + 1];
  guess[2] += clamped * a[u + 2];
  if (clamped !== alongA || Math.abs(alongB) > b[CORE + j]) {
    nearestContact(a, b, manifold);
    return;
  }
  const rounding = a[ROUNDING];
  manifold.add(
    guess[0] - normal[0] * rounding,
    guess[1] - normal[1] * rounding,
    guess[2] - normal[2] * rounding,
    x * normal[0] + y * normal[1] + z * normal[2] - rounding - b[ROUNDING],
  );
}

/** Keeps the part of a polygon where `side` times coordinate `k` is within its limit. */
function clip(from: number[], count: number, k: number, side: number, to: number[]): number {
  const limit = limits[k];
  let kept = 0;
  for (let at = 0, last = 3 * count - 3; at < 3 * count; last = at, at += 3) {
    const before = side * from[last + k] - limit;
    const beyond = side * from[at + k] - limit;
    if (before > 0 !== beyond > 0) {
      const share = before / (before - beyond);
      to[3 * kept] = from[last] + (from[at] - from[last]) * share;
      to[3 * kept + 1] = from[last + 1] + (from[at + 1] - from[last + 1]) * share;
      to[3 * kept + 2] = from[last + 2] + (from[at + 2] - from[last + 2]) * share;
      kept++;
    }
    if (beyond > 0) continue;
    to[3 * kept] = from[at];
    to[3 * kept + 1] = from[at + 1];
    to[3 * kept + 2] = from[at + 2];
    kept++;
  }
  return kept;
}

/** Contacts on a face of a, or else of b: the other box's facing side, clipped to that face. */
export function faceContacts(a: number[], b: number[], onA: boolean, axis: number, manifold: Manifold) {
  const reference = onA ? a : b;
  const incident = onA ? b : a;
  const { normal, margin } = manifold;
  const outward = onA ? -1 : 1;
  const nx = normal[0] * outward;
  const ny = normal[1] * outward;
  const nz = normal[2] * outward;
  const axisU = axis === 2 ? 0 : axis + 1;
  const axisV = axis === 0 ? 2 : axis - 1;
  const ux = reference[AXES + 3 * axisU];
  const uy = reference[AXES + 3 * axisU + 1];
  const uz = reference[AXES + 3 * axisU + 2];
  const vx = reference[AXES + 3 * axisV];
  const vy = reference[AXES + 3 * axisV + 1];
  const vz = reference[AXES + 3 * axisV + 2];

  // The incident box's half axes in the face's frame, each pointing up.
  let facing = 0;
  let steepest = -1;
  for (let k = 0, at = AXES; k < 3; k++, at += 3) {
    const rise = incident[at] * nx + incident[at + 1] * ny + incident[at + 2] * nz;
    const half = rise < 0 ? -incident[CORE + k] : incident[CORE + k];
    spare[3 * k] = half * (incident[at] * ux + incident[at + 1] * uy + incident[at + 2] * uz);
    spare[3 * k + 1] = half * (incident[at] * vx + incident[at + 1] * vy + incident[at + 2] * vz);
    spare[3 * k + 2] = half * rise;
    if (Math.abs(rise) > steepest) {
      steepest = Math.abs(rise);
      facing = k;
    }
  }
  const first = facing === 2 ? 0 : 3 * facing + 3;
  const second = facing === 0 ? 6 : 3 * facing - 3;
  const x = incident[0] - reference[0];
  const y = incident[1] - reference[1];
  const z = incident[2] - reference[2];
  spare[9] = x * ux + y * uy + z * uz;
  spare[10] = x * vx + y * vy + z * vz;
  spare[11] = x * nx + y * ny + z * nz;
  for (let k = 0; k < 3; k++) {
    const middle = spare[9 + k] - spare[3 * facing + k];
    polygon[k] = middle - spare[first + k] - spare[second + k];
    polygon[3 + k] = middle + spare[first + k] - spare[second + k];
    polygon[6 + k] = middle + spare[first + k] + spare[second + k];
    polygon[9 + k] = middle - spare[first + k] + spare[second + k];
  }
  const lowU = polygon[0];
  const lowV = polygon[1];
  const lowest = polygon[2];

  limits[0] = reference[CORE + axisU] + CLIP_SLACK;
  limits[1] = reference[CORE + axisV] + CLIP_SLACK;
  const touching = reference[CORE + axis] + a[ROUNDING] + b[ROUNDING];
  let crossed = 0;
  for (let at = 0; at < 12; at += 3) {
    crossed |=
      +(polygon[at] > limits[0]) |
      (+(polygon[at] < -limits[0]) << 1) |
      (+(polygon[at + 1] > limits[1]) << 2) |
      (+(polygon[at + 1] < -limits[1]) << 3);
  }
  let count = 4;
  let clipped = polygon;
  for (let edge = 0; edge < 4; edge++) {
    if (!(crossed & (1 << edge))) continue;
    const to = clipped === polygon ? spare : polygon;
    count = clip(clipped, count, edge >> 1, edge & 1 ? -1 : 1, to);
    clipped = to;
  }

  let lowestKept = Infinity;
  for (let at = 0; at < 3 * count; at += 3) {
    const height = clipped[at + 2];
    if (height < lowestKept) lowestKept = height;
    if (height - touching > margin) continue;
    const u = clipped[at];
    const v = clipped[at + 1];
    const up = height - incident[ROUNDING];
    manifold.add(
      reference[0] + u * ux + v * vx + up * nx,
      reference[1] + u * uy + v * vy + up * ny,
      reference[2] + u * uz + v * vz + up * nz,
      height - touching,
    );
  }

  if (lowestKept > lowest + OVERHANG) {
    onB[0] = reference[0] + lowU * ux + lowV * vx + lowest * nx;
    onB[1] = reference[1] + lowU * uy + lowV * vy + lowest * ny;
    onB[2] = reference[2] + lowU * uz + lowV * vz + lowest * nz;
    project(onB, a, guess);
    nearestContact(a, b, manifold);
  }
}

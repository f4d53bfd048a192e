import type { ContactList } from './contacts';
import type { Solid } from './solid';

const CLIP_SLACK = 0.01;
const CORNERS = [1, 1, -1, 1, -1, -1, 1, -1];

const point = [0.5, 0.5, 0.5];
const normal = [0.5, 0.5, 0.5];
const onA = [0.5, 0.5, 0.5];
const onB = [0.5, 0.5, 0.5];
const between = [0.5, 0.5, 0.5];
/** Polygons in the frame of a face: two coordinates across it, then the height along its axis. */
const polygon = new Float64Array(36);
const spare = new Float64Array(36);

function along(vector: number[], box: Solid, axis: number): number {
  return (
    vector[0] * box.axes[3 * axis] + vector[1] * box.axes[3 * axis + 1] + vector[2] * box.axes[3 * axis + 2]
  );
}

function cosine(a: Solid, i: number, b: Solid, j: number): number {
  const { axes } = a;
  return (
    axes[3 * i] * b.axes[3 * j] + axes[3 * i + 1] * b.axes[3 * j + 1] + axes[3 * i + 2] * b.axes[3 * j + 2]
  );
}

function subtract(from: number[], taken: number[], out: number[]): void {
  for (let k = 0; k < 3; k++) out[k] = from[k] - taken[k];
}

function copy(from: number[], out: number[]): void {
  for (let k = 0; k < 3; k++) out[k] = from[k];
}

function slide(out: number[], box: Solid, axis: number, length: number): void {
  for (let k = 0; k < 3; k++) out[k] += box.axes[3 * axis + k] * length;
}

/** The core's farthest corner along `side` times the normal; with a `skipped` axis, the middle of an edge. */
function support(box: Solid, side: number, skipped: number, out: number[]): void {
  copy(box.centre, out);
  for (let axis = 0; axis < 3; axis++) {
    if (axis === skipped) continue;
    slide(out, box, axis, along(normal, box, axis) * side > 0 ? box.core[axis] : -box.core[axis]);
  }
}

function project(from: number[], box: Solid, out: number[]): void {
  subtract(from, box.centre, between);
  copy(box.centre, out);
  for (let axis = 0; axis < 3; axis++) {
    slide(out, box, axis, Math.max(-box.core[axis], Math.min(box.core[axis], along(between, box, axis))));
  }
}

/** A contact between rounded corners. Refines the guess `onA` by projecting between the two cores. */
function nearestContact(a: Solid, b: Solid, margin: number, contacts: ContactList): void {
  for (let round = 0; round < 3; round++) {
    project(onA, b, onB);
    project(onB, a, onA);
  }
  subtract(onA, onB, between);
  const length = Math.sqrt(between[0] * between[0] + between[1] * between[1] + between[2] * between[2]);
  const gap = length - a.rounding - b.rounding;
  if (gap > margin) return;
  for (let k = 0; k < 3; k++) {
    if (length > 1e-6) normal[k] = between[k] / length;
    point[k] = onA[k] - normal[k] * a.rounding;
  }
  contacts.add(a, b, point, normal, gap);
}

export function edgeContact(
  a: Solid,
  b: Solid,
  i: number,
  j: number,
  margin: number,
  contacts: ContactList,
): void {
  const cos = cosine(a, i, b, j);
  const sineSquared = 1 - cos * cos;
  for (let k = 0; k < 3; k++) {
    const k1 = (k + 1) % 3;
    const k2 = (k + 2) % 3;
    normal[k] = a.axes[3 * i + k1] * b.axes[3 * j + k2] - a.axes[3 * i + k2] * b.axes[3 * j + k1];
  }
  subtract(a.centre, b.centre, between);
  const outward = between[0] * normal[0] + between[1] * normal[1] + between[2] * normal[2];
  const scale = (outward < 0 ? -1 : 1) / Math.sqrt(sineSquared);
  for (let k = 0; k < 3; k++) normal[k] *= scale;
  support(a, -1, i, onA);
  support(b, 1, j, onB);
  subtract(onA, onB, between);
  const alongA = (cos * along(between, b, j) - along(between, a, i)) / sineSquared;
  const alongB = along(between, b, j) + cos * alongA;
  slide(onA, a, i, Math.max(-a.core[i], Math.min(a.core[i], alongA)));
  if (Math.abs(alongA) > a.core[i] || Math.abs(alongB) > b.core[j]) {
    nearestContact(a, b, margin, contacts);
    return;
  }
  const apart = between[0] * normal[0] + between[1] * normal[1] + between[2] * normal[2];
  for (let k = 0; k < 3; k++) point[k] = onA[k] - normal[k] * a.rounding;
  contacts.add(a, b, point, normal, apart - a.rounding - b.rounding);
}

/** Keeps the part of a polygon where `side` times one coordinate is within `limit`. */
function clip(
  from: Float64Array,
  count: number,
  k: number,
  side: number,
  limit: number,
  to: Float64Array,
): number {
  let kept = 0;
  for (let at = 0, last = 3 * count - 3; at < 3 * count; last = at, at += 3) {
    const before = side * from[last + k] - limit;
    const beyond = side * from[at + k] - limit;
    if (before > 0 !== beyond > 0) {
      const share = before / (before - beyond);
      for (let c = 0; c < 3; c++) to[kept++] = from[last + c] + (from[at + c] - from[last + c]) * share;
    }
    if (beyond <= 0) for (let c = 0; c < 3; c++) to[kept++] = from[at + c];
  }
  return kept / 3;
}

/** Fills `polygon` with the face of `incident` that is turned toward the face of `reference`. */
function facingPolygon(reference: Solid, axis: number, side: number, incident: Solid): void {
  let facing = 0;
  let facingCosine = 0;
  for (let j = 0; j < 3; j++) {
    const cos = cosine(reference, axis, incident, j);
    if (Math.abs(cos) <= Math.abs(facingCosine)) continue;
    facing = j;
    facingCosine = cos;
  }
  const depth = facingCosine * side > 0 ? -incident.core[facing] : incident.core[facing];
  const j1 = (facing + 1) % 3;
  const j2 = (facing + 2) % 3;
  for (let k = 0; k < 3; k++) {
    const i = (axis + 1 + k) % 3;
    const middle = along(between, reference, i) + depth * cosine(reference, i, incident, facing);
    const first = incident.core[j1] * cosine(reference, i, incident, j1);
    const second = incident.core[j2] * cosine(reference, i, incident, j2);
    for (let corner = 0; corner < 4; corner++) {
      polygon[3 * corner + k] = middle + CORNERS[2 * corner] * first + CORNERS[2 * corner + 1] * second;
    }
  }
}

/** Contacts on one face of `reference` (a or b): the other box's facing side, clipped to that face. */
export function faceContacts(
  a: Solid,
  b: Solid,
  reference: Solid,
  axis: number,
  margin: number,
  contacts: ContactList,
): void {
  const incident = reference === a ? b : a;
  subtract(incident.centre, reference.centre, between);
  const side = along(between, reference, axis) < 0 ? -1 : 1;
  facingPolygon(reference, axis, side, incident);
  const touching = reference.core[axis] + a.rounding + b.rounding;
  const lowest =
    Math.min(side * polygon[2], side * polygon[5], side * polygon[8], side * polygon[11]) - touching;

  let count = 4;
  for (let k = 0; k < 2; k++) {
    const limit = reference.core[(axis + 1 + k) % 3] + CLIP_SLACK;
    count = clip(polygon, count, k, 1, limit, spare);
    count = clip(spare, count, k, -1, limit, polygon);
  }

  for (let k = 0; k < 3; k++) normal[k] = reference.axes[3 * axis + k] * (reference === a ? -side : side);
  let lowestKept = Infinity;
  for (let at = 0; at < 3 * count; at += 3) {
    const gap = side * polygon[at + 2] - touching;
    lowestKept = Math.min(lowestKept, gap);
    if (gap > margin) continue;
    copy(reference.centre, point);
    slide(point, reference, (axis + 1) % 3, polygon[at]);
    slide(point, reference, (axis + 2) % 3, polygon[at + 1]);
    slide(point, reference, axis, polygon[at + 2] - side * incident.rounding);
    contacts.add(a, b, point, normal, gap);
  }

  // The nearest corner overhangs the face, so it may touch the rounding beside it.
  if (lowestKept > lowest + 0.03) {
    support(incident, incident === a ? -1 : 1, -1, onB);
    project(onB, a, onA);
    nearestContact(a, b, margin, contacts);
  }
}

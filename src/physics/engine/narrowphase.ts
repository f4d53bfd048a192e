import { SKIN } from '../settings';
import { collideBoxes } from './box-box';
import { collideBoxPlane } from './box-plane';
import type { Collider } from './collider';
import { collideConvex, collideConvexPlane } from './convex';
import { CONTACT_FIELDS, FRAME, POINT } from './layout';
import { Manifold } from './manifold';
import type { Pair } from './pairs';

const { AXES, CORE, ROUNDING, ORIGIN } = FRAME;
const { POINT_NORMAL, POINT_GAP, POINT_SIZE } = POINT;
const { ARM_A, ARM_B, GAP, NORMAL_IMPULSE, FRICTION_IMPULSE, CONTACT_SIZE, MAX_CONTACTS } = CONTACT_FIELDS;
/** Contacts are reused until their bodies have moved this far between them. */
const REUSE_TRAVEL = 0.015;
/** A new contact takes over the impulses of an old one within the square root of this. */
const SAME_POINT = 0.1 ** 2;

const manifold = new Manifold();
/** The last step's contacts: the arm from a, the normal impulse, and the friction impulse. */
const previous = new Float64Array(7 * MAX_CONTACTS);
const order = new Int32Array(MAX_CONTACTS);

/** Finds the points at which two colliders are within `into.margin` of each other. */
export function collide(a: Collider, b: Collider, into: Manifold): void {
  into.count = 0;
  if (b.isPlane) {
    if (a.isBox) collideBoxPlane(a.frame, b.frame, into);
    else collideConvexPlane(a, b, into);
  } else if (a.isBox && b.isBox) collideBoxes(a.frame, b.frame, into);
  else collideConvex(a, b, into);
  if (into.count > MAX_CONTACTS) into.reduce();
}

/** Whether the axis that last separated two boxes still does. */
function stillApart(pair: Pair): boolean {
  const a = pair.a.frame;
  const b = pair.b.frame;
  const { axisX: x, axisY: y, axisZ: z } = pair;
  const apart =
    (a[0] - b[0]) * x +
    (a[1] - b[1]) * y +
    (a[2] - b[2]) * z -
    a[CORE] * Math.abs(a[AXES] * x + a[AXES + 1] * y + a[AXES + 2] * z) -
    a[CORE + 1] * Math.abs(a[AXES + 3] * x + a[AXES + 4] * y + a[AXES + 5] * z) -
    a[CORE + 2] * Math.abs(a[AXES + 6] * x + a[AXES + 7] * y + a[AXES + 8] * z) -
    b[CORE] * Math.abs(b[AXES] * x + b[AXES + 1] * y + b[AXES + 2] * z) -
    b[CORE + 1] * Math.abs(b[AXES + 3] * x + b[AXES + 4] * y + b[AXES + 5] * z) -
    b[CORE + 2] * Math.abs(b[AXES + 6] * x + b[AXES + 7] * y + b[AXES + 8] * z);
  return apart - a[ROUNDING] - b[ROUNDING] > manifold.margin;
}

/** Corrects each gap for the last step's small motion. */
function advanceGaps({ offset, count, bodyA, bodyB }: Pair, contacts: Float64Array): void {
  const a = bodyA.displacement;
  const b = bodyB.displacement;
  for (let at = offset; at < offset + count * CONTACT_SIZE; at += CONTACT_SIZE) {
    const ax = contacts[at + ARM_A];
    const ay = contacts[at + ARM_A + 1];
    const az = contacts[at + ARM_A + 2];
    const bx = contacts[at + ARM_B];
    const by = contacts[at + ARM_B + 1];
    const bz = contacts[at + ARM_B + 2];
    contacts[at + GAP] +=
      contacts[at] * (a[0] + a[4] * az - a[5] * ay - b[0] - b[4] * bz + b[5] * by) +
      contacts[at + 1] * (a[1] + a[5] * ax - a[3] * az - b[1] - b[5] * bx + b[3] * bz) +
      contacts[at + 2] * (a[2] + a[3] * ay - a[4] * ax - b[2] - b[3] * by + b[4] * bx);
  }
}

/**
 * The solver slightly favours whichever contact comes first. In the order of a die's own corners that
 * would favour some faces, so a pair's contacts go from left to right in the world instead.
 */
function sortPoints(): void {
  const { points, count } = manifold;
  for (let index = 0; index < count; index++) {
    const at = index * POINT_SIZE;
    let to = index;
    for (; to > 0; to--) {
      const other = order[to - 1];
      const ahead =
        points[other] -
        points[at] +
        0.013 * (points[other + 1] - points[at + 1]) +
        0.007 * (points[other + 2] - points[at + 2]);
      if (ahead <= 0) break;
      order[to] = other;
    }
    order[to] = at;
  }
}

/** Replaces a pair's contacts with the manifold's. Each is warm-started from the nearest old one. */
function storeContacts(pair: Pair, contacts: Float64Array): void {
  const { offset } = pair;
  let remembered = 0;
  for (let at = offset; at < offset + pair.count * CONTACT_SIZE; at += CONTACT_SIZE) {
    if (contacts[at + NORMAL_IMPULSE] === 0) continue;
    for (let k = 0; k < 3; k++) {
      previous[remembered + k] = contacts[at + ARM_A + k];
      previous[remembered + 4 + k] = contacts[at + FRICTION_IMPULSE + k];
    }
    previous[remembered + 3] = contacts[at + NORMAL_IMPULSE];
    remembered += 7;
  }

  sortPoints();
  const { points, count } = manifold;
  const a = pair.a.frame;
  const b = pair.b.frame;
  pair.count = count;
  for (let index = 0, at = offset; index < count; index++, at += CONTACT_SIZE) {
    const from = order[index];
    const x = points[from] - a[ORIGIN];
    const y = points[from + 1] - a[ORIGIN + 1];
    const z = points[from + 2] - a[ORIGIN + 2];
    contacts[at] = points[from + POINT_NORMAL];
    contacts[at + 1] = points[from + POINT_NORMAL + 1];
    contacts[at + 2] = points[from + POINT_NORMAL + 2];
    contacts[at + ARM_A] = x;
    contacts[at + ARM_A + 1] = y;
    contacts[at + ARM_A + 2] = z;
    contacts[at + ARM_B] = points[from] - b[ORIGIN];
    contacts[at + ARM_B + 1] = points[from + 1] - b[ORIGIN + 1];
    contacts[at + ARM_B + 2] = points[from + 2] - b[ORIGIN + 2];
    contacts[at + GAP] = points[from + POINT_GAP];
    contacts[at + NORMAL_IMPULSE] = 0;
    contacts[at + FRICTION_IMPULSE] =
      contacts[at + FRICTION_IMPULSE + 1] =
      contacts[at + FRICTION_IMPULSE + 2] =
        0;
  }

  for (let old = 0; old < remembered; old += 7) {
    let nearest = -1;
    let least = SAME_POINT;
    for (let at = offset; at < offset + count * CONTACT_SIZE; at += CONTACT_SIZE) {
      const x = contacts[at + ARM_A] - previous[old];
      const y = contacts[at + ARM_A + 1] - previous[old + 1];
      const z = contacts[at + ARM_A + 2] - previous[old + 2];
      if (x * x + y * y + z * z >= least) continue;
      least = x * x + y * y + z * z;
      nearest = at;
    }
    if (nearest < 0) continue;
    contacts[nearest + NORMAL_IMPULSE] += previous[old + 3];
    for (let k = 0; k < 3; k++) contacts[nearest + FRICTION_IMPULSE + k] += previous[old + 4 + k];
  }
}

/** Brings a pair's contacts up to date. They are speculative: made before the bodies touch. */
export function updateContacts(pair: Pair, contacts: Float64Array): void {
  const { bodyA, bodyB, a, b } = pair;
  const sweep = bodyA.linearSweep + bodyA.angularSweep + bodyB.linearSweep + bodyB.angularSweep;
  const travel = bodyA.travel + bodyB.travel;
  if (travel + sweep < pair.validUntil) {
    advanceGaps(pair, contacts);
    return;
  }
  manifold.margin = SKIN + sweep;
  if (pair.count === 0 && a.isBox && b.isBox && stillApart(pair)) return;
  const { normal } = manifold;
  normal[0] = pair.axisX;
  normal[1] = pair.axisY;
  normal[2] = pair.axisZ;
  collide(a, b, manifold);
  pair.axisX = normal[0];
  pair.axisY = normal[1];
  pair.axisZ = normal[2];
  pair.validUntil = travel + REUSE_TRAVEL;
  if (manifold.count > 0) storeContacts(pair, contacts);
  else pair.count = 0;
}

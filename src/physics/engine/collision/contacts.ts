import { square } from '../../portable-math';
import { DOZE, SKIN } from '../../settings';
import { doubles, integers } from '../buffers';
import { CONTACT_FIELDS, FRAME, POINT } from '../layout';
import { collide } from './collide';
import { Manifold } from './manifold';
import type { Pair, PairCache } from './pairs';

const { ORIGIN } = FRAME;
const { POINT_NORMAL, POINT_GAP, POINT_SIZE } = POINT;
const { ARM_A, ARM_B, GAP, NORMAL_IMPULSE, FRICTION_IMPULSE, CONTACT_SIZE, MAX_CONTACTS } = CONTACT_FIELDS;
/** Contacts are reused until their bodies have moved this far between them. */
const REUSE_TRAVEL = 0.015;
/** Between bodies that both move fast, where a small error can't be seen, for a few steps and farther. */
const FAST_REUSE_STEPS = 4;
const FAST_REUSE_TRAVEL = 0.1;
/** A new contact takes over the impulses of an old one within the square root of this. */
const SAME_POINT = square(0.1);

const manifold = new Manifold();
/** The last step's contacts: the arm from a, the normal impulse, and the friction impulse. */
const previous = doubles(7 * MAX_CONTACTS);
const order = integers(MAX_CONTACTS);

/** Whether any of its contacts ended the last step under load. */
export function isPressed({ offset, count }: Pair, contacts: number[]): boolean {
  let load = 0;
  for (let k = 0; k < count; k++) load += contacts[offset + k * CONTACT_SIZE + NORMAL_IMPULSE];
  return load > 0;
}

/** Whether any of its contacts is deeper than a dozing body may be left with. */
export function isSqueezed({ offset, count, bodyA, bodyB }: Pair, contacts: number[]): boolean {
  if (bodyA.wedgedSteps > DOZE.patience || bodyB.wedgedSteps > DOZE.patience) return false;
  for (let k = 0; k < count; k++) if (contacts[offset + k * CONTACT_SIZE + GAP] < -DOZE.overlap) return true;
  return false;
}

/** Corrects each gap for the last step's small motion. */
function advanceGaps({ offset, count, bodyA, bodyB }: Pair, contacts: number[]): void {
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
function storeContacts(pair: Pair, cache: PairCache): void {
  const { contacts } = cache;
  const had = pair.count;
  cache.resize(pair, manifold.count);
  const { offset } = pair;
  let remembered = 0;
  for (let at = offset; at < offset + had * CONTACT_SIZE; at += CONTACT_SIZE) {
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
export function updateContacts(pair: Pair, cache: PairCache): void {
  const { bodyA, bodyB, a, b } = pair;
  const sweep = bodyA.linearSweep + bodyA.angularSweep + bodyB.linearSweep + bodyB.angularSweep;
  const travel = bodyA.travel + bodyB.travel;
  const reusable = bodyB.awake
    ? Math.max(REUSE_TRAVEL, Math.min(FAST_REUSE_STEPS * sweep, FAST_REUSE_TRAVEL))
    : REUSE_TRAVEL;
  if (travel + sweep < pair.foundAt + reusable) {
    advanceGaps(pair, cache.contacts);
    return;
  }
  manifold.margin = SKIN + sweep;
  const { normal } = manifold;
  normal[0] = pair.axisX;
  normal[1] = pair.axisY;
  normal[2] = pair.axisZ;
  collide(a, b, manifold);
  pair.axisX = normal[0];
  pair.axisY = normal[1];
  pair.axisZ = normal[2];
  pair.foundAt = travel;
  if (manifold.count > 0) storeContacts(pair, cache);
  else cache.resize(pair, 0);
}

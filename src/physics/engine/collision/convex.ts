import { Vec3 as Vector } from 'cannon-es';
import { doubles } from '../buffers';
import type { Collider } from '../collider';
import { CONTACT_FIELDS, FRAME, POINT } from '../layout';
import { closestPoints } from './gjk';
import type { Manifold } from './manifold';
import { axisOf, Feature, support, supportFeature } from './support';

const { ROUNDING } = FRAME;
const { POINT_GAP, POINT_SIZE } = POINT;
const { MAX_CONTACTS } = CONTACT_FIELDS;
/** The cosine within which a face, or two lines, count as lined up with a contact. */
const ALIGNED = 0.998;
/** The closest point gets a contact of its own if it is this much nearer than the rest. */
const NEARER = 0.004;

const normal = new Vector();
const reversed = new Vector();
const onA = new Vector();
const onB = new Vector();
const axis = new Vector();
const edge = new Vector();
const point = new Vector();
const featureA = new Feature();
const featureB = new Feature();
const polygons = [0, 1].map(() => Array.from({ length: 32 }, () => new Vector()));
/** The distance between the cores, which is negative if they overlap. */
const distance = doubles(1);

function setNormal(manifold: Manifold, { x, y, z }: Vector, side: number): void {
  manifold.normal[0] = x * side;
  manifold.normal[1] = y * side;
  manifold.normal[2] = z * side;
}

function centreToCentre({ frame: a }: Collider, { frame: b }: Collider, out: Vector): Vector {
  return out.set(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

/** Takes `axis`, either way round, as the normal if the cores overlap less along it. */
function tryAxis(a: Collider, b: Collider): void {
  if (axis.normalize() < 1e-6) return;
  for (let side = 0; side < 2; side++) {
    axis.negate(reversed);
    support(a, reversed, point);
    support(b, axis, onB);
    const apart = point.dot(axis) - onB.dot(axis);
    if (apart > distance[0]) {
      distance[0] = apart;
      normal.copy(axis);
      // The smaller shape's deepest point is the nearer to where they meet.
      if (a.coreRadius <= b.coreRadius) onA.copy(point);
      else onB.addScaledVector(apart, axis, onA);
    }
    axis.copy(reversed);
  }
}

/** Cores overlap only after a violent blow, so the best of a few likely directions is good enough. */
function leastOverlap(a: Collider, b: Collider, manifold: Manifold): void {
  distance[0] = -Infinity;
  axis.set(manifold.normal[0], manifold.normal[1], manifold.normal[2]);
  tryAxis(a, b);
  for (let k = 0; k < 6; k++) {
    axisOf(k < 3 ? a : b, k % 3, axis);
    tryAxis(a, b);
  }
  for (let k = 0; k < 2; k++) {
    axisOf(k === 0 ? a : b, 1, edge);
    centreToCentre(a, b, axis).addScaledVector(-axis.dot(edge), edge, axis);
    tryAxis(a, b);
  }
}

/** Clips a feature to the prism above a face, into `polygons[0]`. Returns how many corners are left. */
function clipToFace(incident: Feature, face: Feature): number {
  let { count } = incident;
  for (let k = 0; k < count; k++) polygons[0][k].copy(incident.corners[k]);
  // A face has an even number of sides, so the result ends up where it began.
  for (let side = 0; side < face.count; side++) {
    const from = polygons[side & 1];
    const to = polygons[1 - (side & 1)];
    const start = face.corners[side];
    face.corners[(side + 1) % face.count].vsub(start, edge);
    edge.cross(face.normal, axis);
    if (face.corners[(side + 2) % face.count].dot(axis) > start.dot(axis)) axis.negate(axis);
    const limit = start.dot(axis);
    let kept = 0;
    for (let k = 0, last = count - 1; k < count; last = k++) {
      const before = from[last].dot(axis) - limit;
      const beyond = from[k].dot(axis) - limit;
      // A line has one edge, not two.
      if (before > 0 !== beyond > 0 && (count > 2 || k === 1)) {
        from[last].lerp(from[k], before / (before - beyond), to[kept++]);
      }
      if (beyond <= 0) to[kept++].copy(from[k]);
    }
    count = kept;
  }
  return count;
}

function faceContacts(a: Collider, b: Collider, faceOfA: boolean, manifold: Manifold): void {
  const face = faceOfA ? featureA : featureB;
  const count = clipToFace(faceOfA ? featureB : featureA, face);
  const level = face.corners[0].dot(face.normal) + a.frame[ROUNDING] + b.frame[ROUNDING];
  const rounding = (faceOfA ? b : a).frame[ROUNDING];
  setNormal(manifold, face.normal, faceOfA ? -1 : 1);
  for (let k = 0; k < count; k++) {
    const gap = polygons[0][k].dot(face.normal) - level;
    polygons[0][k].addScaledVector(-rounding, face.normal, point);
    if (gap <= manifold.margin) manifold.add(point.x, point.y, point.z, gap);
  }
}

/** Two cylinders that lie side by side touch at both ends of their overlap. */
function lineContacts(a: Collider, b: Collider, manifold: Manifold): void {
  const startA = featureA.corners[0];
  const startB = featureB.corners[0];
  featureA.corners[1].vsub(startA, axis);
  featureB.corners[1].vsub(startB, edge);
  const length = axis.normalize();
  edge.normalize();
  if (Math.abs(axis.dot(edge)) < ALIGNED || Math.abs(axis.dot(normal)) > 0.1) return;
  setNormal(manifold, normal, 1);
  for (let end = 0; end < 2; end++) {
    const along = Math.max(0, Math.min(length, featureB.corners[end].dot(axis) - startA.dot(axis)));
    startA.addScaledVector(along, axis, point);
    startB.addScaledVector(point.dot(edge) - startB.dot(edge), edge, onB);
    const gap = point.dot(normal) - onB.dot(normal) - a.frame[ROUNDING] - b.frame[ROUNDING];
    point.addScaledVector(-a.frame[ROUNDING], normal, point);
    if (gap <= manifold.margin) manifold.add(point.x, point.y, point.z, gap);
  }
}

/** Sets `normal`, `onA` and `distance`. Returns whether the colliders are within the margin. */
function findClosest(a: Collider, b: Collider, manifold: Manifold): boolean {
  normal.set(manifold.normal[0], manifold.normal[1], manifold.normal[2]);
  if (normal.isZero()) centreToCentre(a, b, normal);
  if (closestPoints(a, b, normal, onA)) distance[0] = normal.normalize();
  else leastOverlap(a, b, manifold);
  setNormal(manifold, normal, 1);
  return distance[0] - a.frame[ROUNDING] - b.frame[ROUNDING] <= manifold.margin;
}

/** Contacts between any two of boxes and cylinders. `manifold.normal` holds the last normal, or zero. */
export function collideConvex(a: Collider, b: Collider, manifold: Manifold): void {
  if (!findClosest(a, b, manifold)) return;
  normal.negate(reversed);
  supportFeature(a, reversed, featureA);
  supportFeature(b, normal, featureB);
  const facingA = featureA.count > 2 ? featureA.normal.dot(reversed) : 0;
  const facingB = featureB.count > 2 ? featureB.normal.dot(normal) : 0;
  if (facingB > ALIGNED && facingB > facingA - 1e-4) faceContacts(a, b, false, manifold);
  else if (facingA > ALIGNED) faceContacts(a, b, true, manifold);
  else if (featureA.count === 2 && featureB.count === 2) lineContacts(a, b, manifold);
  addClosest(a, b, manifold);
}

/** Adds the closest point to the contacts that another routine has found. */
export function completeManifold(a: Collider, b: Collider, manifold: Manifold): void {
  if (findClosest(a, b, manifold)) addClosest(a, b, manifold);
}

function addClosest(a: Collider, b: Collider, manifold: Manifold): void {
  const gap = distance[0] - a.frame[ROUNDING] - b.frame[ROUNDING];
  for (let k = 0; k < manifold.count; k++) {
    if (manifold.points[k * POINT_SIZE + POINT_GAP] < gap + NEARER) return;
  }
  manifold.reduce(MAX_CONTACTS - 1);
  setNormal(manifold, normal, 1);
  onA.addScaledVector(-a.frame[ROUNDING], normal, point);
  manifold.add(point.x, point.y, point.z, gap);
}

export function collideConvexPlane(a: Collider, plane: Collider, manifold: Manifold): void {
  const { frame } = plane;
  axisOf(plane, 2, normal).negate(reversed);
  setNormal(manifold, normal, 1);
  supportFeature(a, reversed, featureA);
  const rounding = a.frame[ROUNDING];
  const level = frame[0] * normal.x + frame[1] * normal.y + frame[2] * normal.z;
  for (let k = 0; k < featureA.count; k++) {
    featureA.corners[k].addScaledVector(-rounding, normal, point);
    const gap = point.dot(normal) - level;
    if (gap <= manifold.margin) manifold.add(point.x, point.y, point.z, gap);
  }
}

import type { Collider } from '../collider';
import { CONTACT_FIELDS } from '../layout';
import { collideBoxes } from './box-box';
import { collideBoxPlane } from './box-plane';
import { collideConvex, collideConvexPlane, completeManifold } from './convex';
import type { Manifold } from './manifold';

const { MAX_CONTACTS } = CONTACT_FIELDS;

/** Finds the points at which two colliders are within `into.margin` of each other. */
export function collide(a: Collider, b: Collider, into: Manifold): void {
  into.count = 0;
  into.incomplete = false;
  if (b.isPlane) {
    if (a.isBox) collideBoxPlane(a.frame, b.frame, into);
    else collideConvexPlane(a, b, into);
  } else if (a.isBox && b.isBox) collideBoxes(a.frame, b.frame, into);
  else collideConvex(a, b, into);
  if (into.incomplete) completeManifold(a, b, into);
  if (into.count > MAX_CONTACTS) into.reduce();
}

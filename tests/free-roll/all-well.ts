import { expect } from 'vitest';
import { HAND_REACH } from '../../src/free-roll/world/measures';
import { collide } from '../../src/physics/engine/collision/collide';
import { Manifold } from '../../src/physics/engine/collision/manifold';
import { POINT } from '../../src/physics/engine/layout';

/** Collides every loose body afresh with everything near it, so that no contact that the world kept is trusted. */
function deepestOverlap({ world }) {
  const manifold = Object.assign(new Manifold(), { margin: 0 });
  let deepest = 0;
  for (const body of world.dynamicBodies) {
    const [own] = body.colliders;
    for (const other of world.bodies.flatMap((each) => (each === body ? [] : each.colliders))) {
      const gap = Math.hypot(...[0, 1, 2].map((k) => own.frame[k] - other.frame[k]));
      if (!other.isPlane && gap > body.radius + other.coreRadius + other.desc.rounding) continue;
      collide(own, other, manifold);
      for (let k = 0; k < manifold.count; k++)
        deepest = Math.max(deepest, -manifold.points[k * POINT.POINT_SIZE + POINT.POINT_GAP]);
    }
  }
  return deepest;
}

/** Checks that the world rests within ten seconds, with nothing inside anything or out of reach. */
export function expectAllWell({ sandbox, runFor }, ...commands) {
  runFor(10, ...commands);
  expect(sandbox.atRest).toBe(true);
  expect(deepestOverlap(sandbox)).toBeLessThan(0.1);
  for (const { position } of sandbox.world.dynamicBodies) expect(position.z).toBeLessThan(HAND_REACH.maxZ);
}

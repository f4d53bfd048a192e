import { Body, Box, Plane, Quaternion, Vec3, World } from 'cannon-es';
import { expect, test } from 'vitest';
import { createDie, createStatic } from '../../src/physics/engine/bodies';
import { collide } from '../../src/physics/engine/collision/collide';
import { collideConvex } from '../../src/physics/engine/collision/convex';
import { Manifold } from '../../src/physics/engine/collision/manifold';
import { POINT } from '../../src/physics/engine/layout';
import { capsule, cylinder, plane as planeShape, sphere } from '../../src/physics/engine/shapes';
import { between, randomDirection, randomRotation } from '../../src/physics/maths';
import { DIE } from '../../src/physics/measures';
import { seededRandom } from '../../src/physics/random';

const CORE = DIE.side / 2 - DIE.cornerRadius;

function contactsOf(a, b, routine = collide) {
  const manifold = new Manifold();
  manifold.margin = 0.02;
  routine(a.colliders[0], b.colliders[0], manifold);
  return Array.from({ length: manifold.count }, (_, index) => {
    const [x, y, z, nx, ny, nz, gap] = manifold.points.slice(index * POINT.POINT_SIZE);
    return { x, y, z, nx, ny, nz, gap };
  });
}

function deepestOf(a, b, routine) {
  return contactsOf(a, b, routine).toSorted((one, other) => one.gap - other.gap)[0];
}

function stockContacts(...bodies) {
  const world = new World();
  for (const body of bodies) world.addBody(body);
  const found = [];
  world.narrowphase.getContacts([bodies[0]], [bodies[1]], world, found, [], [], []);
  return found;
}

function stockBox({ position, quaternion }, half) {
  return new Body({ mass: 1, shape: new Box(new Vec3(half, half, half)), position, quaternion });
}

function randomPairs(count) {
  const random = seededRandom(2);
  return Array.from({ length: count }, () => {
    const apart = between(random, 1, 1.6);
    return [
      createDie(0, {
        position: randomDirection(random).map((part) => part * apart),
        rotation: randomRotation(random),
      }),
      createDie(1, { position: [0, 0, 0], rotation: randomRotation(random) }),
    ];
  });
}

/** Slow but sure: projects to and fro until the nearest points of the two cores stop moving. */
function trueGap(a, b) {
  const project = (point, die) => {
    const local = die.pointToLocalFrame(point).toArray();
    return die.pointToWorldFrame(new Vec3(...local.map((part) => Math.max(-CORE, Math.min(CORE, part)))));
  };
  let onA = a.position;
  for (let round = 0; round < 200; round++) onA = project(project(onA, b), a);
  return onA.distanceTo(project(onA, b)) - 2 * DIE.cornerRadius;
}

test('against a plane, the depth is that of a stock box the size of the core, plus the rounding', () => {
  const random = seededRandom(1);
  const plane = createStatic([planeShape('ground', [0, 0, 0], [0, 1, 0])]);
  const raised = new Body({
    shape: new Plane(),
    position: new Vec3(0, DIE.cornerRadius, 0),
    quaternion: new Quaternion(...plane.colliders[0].desc.rotation),
  });
  for (let trial = 0; trial < 200; trial++) {
    const die = createDie(0, { position: [0, 0.49, 0], rotation: randomRotation(random) });
    const depths = stockContacts(stockBox(die, CORE), raised).map(({ bi, bj, ri, rj, ni }) =>
      bj.position.vadd(rj).vsub(bi.position.vadd(ri)).dot(ni),
    );
    expect(deepestOf(die, plane).gap).toBeCloseTo(Math.min(...depths), 6);
  }
});

test('dice touch only if stock boxes around them do, and always if stock boxes inside them do', () => {
  const inscribed = CORE + DIE.cornerRadius / Math.sqrt(3);
  const seen = { inside: 0, clear: 0 };
  for (const [a, b] of randomPairs(600)) {
    const touching = deepestOf(a, b)?.gap < 0;
    if (stockContacts(stockBox(a, inscribed), stockBox(b, inscribed)).length > 0) {
      seen.inside++;
      expect(touching).toBe(true);
    }
    const [outerA, outerB] = [a, b].map((die) => stockBox(die, 0.5).shapes[0].convexPolyhedronRepresentation);
    if (!outerA.findSeparatingAxis(outerB, a.position, a.quaternion, b.position, b.quaternion, new Vec3())) {
      seen.clear++;
      expect(touching).toBe(false);
    }
  }
  expect(Math.min(seen.inside, seen.clear)).toBeGreaterThan(50);
});

test('the gap between two dice is that between their rounded shapes', () => {
  let compared = 0;
  for (const [a, b] of randomPairs(600)) {
    const gap = trueGap(a, b);
    if (gap > -0.02 || gap < -0.2) continue;
    compared++;
    const contact = deepestOf(a, b);
    expect(Math.abs(contact.gap - gap)).toBeLessThan(0.035);
    expect(a.position.dot(new Vec3(contact.nx, contact.ny, contact.nz))).toBeGreaterThan(0);
  }
  expect(compared).toBeGreaterThan(100);
});

test('a die twisted on another is held at four corners of their overlap, around its centre', () => {
  const twist = new Quaternion().setFromAxisAngle(Vec3.UNIT_Y, Math.PI / 4).toArray();
  const contacts = contactsOf(
    createDie(0, { position: [0, 1, 0], rotation: twist }),
    createDie(1, { position: [0, 0, 0], rotation: [0, 0, 0, 1] }),
  );
  expect(contacts.map(({ ny, gap }) => [ny, gap])).toEqual(
    Array(4).fill([expect.closeTo(1), expect.closeTo(0)]),
  );
  const bearings = contacts.map(({ x, z }) => Math.atan2(z, x)).sort((a, b) => a - b);
  const gaps = bearings.map((bearing, k) => (bearings[k + 1] ?? bearings[0] + 2 * Math.PI) - bearing);
  expect(Math.max(...gaps)).toBeLessThan(0.8 * Math.PI);
});

test('the routine for any convex shapes finds the exact gap between two dice', () => {
  const near = randomPairs(600).filter(([a, b]) => Math.abs(trueGap(a, b) + 0.1) < 0.1);
  expect(near.length).toBeGreaterThan(100);
  for (const [a, b] of near) expect(deepestOf(a, b, collideConvex).gap).toBeCloseTo(trueGap(a, b), 2);
});

test.each([
  ['a sphere', sphere('wall', 2), [0, 2.4, 0], -0.1],
  ['a capsule', capsule('wall', [-3, 0, 0], [3, 0, 0], 0.5), [2, 0.95, 0], -0.05],
  ["a cylinder's cap", cylinder('wall', { radius: 2, height: 2 }), [1, 1.45, 0], -0.05],
  ["a cylinder's side", cylinder('wall', { radius: 2, height: 2 }), [0, 0.2, 2.45], -0.05],
  ['the middle of a cylinder', cylinder('wall', { radius: 2, height: 2 }), [0, 0.9, 0], -0.6],
])('a die pressed into %s overlaps it by that much', (_name, collider, position, gap) => {
  const die = createDie(0, { position, rotation: [0, 0, 0, 1] });
  expect(deepestOf(die, createStatic([collider])).gap).toBeCloseTo(gap, 3);
});

/** The two shortcuts that decide which pairs get no contacts, each against a slow and plain method. */
import { Body, Quaternion, Vec3 } from 'cannon-es';
import { expect, test } from 'vitest';
import { createDie, createKinematic, createStatic, createTinCan } from '../../src/physics/engine/bodies';
import { SweepAndPrune } from '../../src/physics/engine/collision/broadphase';
import { closestPoints } from '../../src/physics/engine/collision/gjk';
import { Pair, PairCache } from '../../src/physics/engine/collision/pairs';
import { staysApart } from '../../src/physics/engine/collision/separating-axis';
import { support } from '../../src/physics/engine/collision/support';
import { MovingBodies } from '../../src/physics/engine/dynamics/moving-bodies';
import { box, cylinder, plane, sphere } from '../../src/physics/engine/shapes';
import { randomRotation } from '../../src/physics/maths';
import { seededRandom } from '../../src/physics/random';
import { STEP } from '../../src/physics/settings';

const within = (random, most) => [0, 1, 2].map(() => (2 * random() - 1) * most);
const poseWithin = (random, most) => ({ position: within(random, most), rotation: randomRotation(random) });

function setMoving(body, random, speed, spin) {
  body.velocity.set(...within(random, speed));
  body.angularVelocity.set(...within(random, spin));
  return body;
}

/** The distance between two colliders, by GJK. It is 0 or less if they overlap. */
function gapBetween(a, b) {
  const [between, point] = [new Vec3(1, 0, 0), new Vec3()];
  if (b.isPlane) {
    const normal = new Quaternion(...b.desc.rotation).vmult(Vec3.UNIT_Z);
    support(a, normal.negate(), point);
    return point.vsub(new Vec3(...b.desc.position)).dot(normal) - a.desc.rounding;
  }
  return (closestPoints(a, b, between, point) ? between.length() : 0) - a.desc.rounding - b.desc.rounding;
}

function movingBodies(bodies) {
  const moving = new MovingBodies();
  moving.begin(STEP);
  for (const body of bodies) moving.add(body);
  return moving;
}

test('the broadphase finds every pair that touches before or after a step, and few others', () => {
  const random = seededRandom(1);
  const counts = { all: 0, touching: 0, found: 0, missed: 0 };
  for (let scene = 0; scene < 40; scene++) {
    const pose = () => poseWithin(random, 5);
    const part = () => poseWithin(random, 2);
    const parts = () => [
      box('wall', [4, 0.3, 2], { ...part(), rounding: 0.1 }),
      cylinder('can', { radius: 1.2, height: 2, topRadius: 0.4 }, part()),
      sphere('can', 0.8, part()),
    ];
    const loose = Array.from({ length: 60 }, (_, label) =>
      label % 10 === 0 ? createTinCan(label, pose(), { radius: 0.7, height: 2.3 }) : createDie(label, pose()),
    );
    const [frozen, asleep, awake] = [loose.slice(0, 10), loose.slice(10, 20), loose.slice(20)];
    const kinematic = setMoving(createKinematic(parts(), pose()), random, 30, 10);
    const fixed = [createStatic(parts(), pose()), createStatic([plane('ground', [0, -4, 0], [0.2, 1, 0])])];
    const cache = new PairCache();
    const broadphase = new SweepAndPrune(cache);
    for (const body of [...loose, kinematic, ...fixed]) broadphase.add(body);
    for (const body of loose) cache.register(body);
    for (const body of frozen) {
      body.type = Body.STATIC;
      broadphase.freeze(body);
    }
    const moving = movingBodies([...awake.map((body) => setMoving(body, random, 60, 40)), kinematic]);
    broadphase.update();
    const found = cache.pairs.slice(0, cache.count);

    const candidates = [
      ...awake.flatMap((body, index) =>
        [...awake.slice(index + 1), ...asleep, ...frozen, kinematic, ...fixed].map((other) => [body, other]),
      ),
      ...asleep.map((body) => [body, kinematic]),
    ].flatMap(([body, other]) => other.colliders.map((collider) => [body.colliders[0], collider]));
    const touchingNow = () => candidates.filter(([a, b]) => gapBetween(a, b) <= 0);
    const before = touchingNow();
    moving.plan();
    moving.integrate();
    const touching = [...new Set([...before, ...touchingNow()])];
    const isFound = (pair) => found.some(({ a, b }) => pair.includes(a) && pair.includes(b));
    counts.all += candidates.length;
    counts.touching += touching.length;
    counts.found += found.length;
    counts.missed += touching.filter((pair) => !isFound(pair)).length;
  }
  expect(counts.missed).toBe(0);
  expect(counts.touching).toBeGreaterThan(1000);
  expect(counts.found).toBeLessThan(counts.all / 10);
});

test.each([
  ['another die', (random) => createDie(1, poseWithin(random, 0))],
  [
    'a box that turns about a hinge',
    (random) => createKinematic([box('lid', [3, 0.3, 2], poseWithin(random, 1))]),
  ],
])('a die that staysApart from %s does not touch it after the step', (_, createOther) => {
  const random = seededRandom(2);
  const counts = { apart: 0, touching: 0, wrong: 0 };
  for (let trial = 0; trial < 10_000; trial++) {
    const die = setMoving(createDie(0, poseWithin(random, 2)), random, 40, 25);
    const other = setMoving(createOther(random), random, 20, 10);
    const pair = new Pair(die, die.colliders[0], other, other.colliders[0]);
    // Any axis must give a safe answer: the first guess, or one that is left from an earlier step.
    if (trial % 2) [pair.axisX, pair.axisY, pair.axisZ] = new Vec3(...within(random, 1)).unit().toArray();
    const moving = movingBodies([die, other]);
    const isApart = staysApart(pair, moving);
    moving.plan();
    moving.integrate();
    const touches = gapBetween(pair.a, pair.b) <= 0;
    counts.apart += isApart;
    counts.touching += touches;
    counts.wrong += isApart && touches;
  }
  expect(counts.wrong).toBe(0);
  expect(Math.min(counts.apart, counts.touching)).toBeGreaterThan(500);
});

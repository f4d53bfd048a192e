import { Body, DistanceConstraint, Quaternion, Vec3 } from 'cannon-es';
import { describe, expect, test } from 'vitest';
import { createDie, createKinematic, createStatic, createTinCan } from '../../src/physics/engine/bodies';
import { POSE_SIZE, writePoses } from '../../src/physics/engine/poses';
import { box, capsule, cylinder, plane, ring, sphere } from '../../src/physics/engine/shapes';
import { DiceWorld } from '../../src/physics/engine/world';
import { randomRotation } from '../../src/physics/maths';
import { seededRandom } from '../../src/physics/random';
import { STEP } from '../../src/physics/settings';

const TIN = { radius: 0.9, height: 2.4 };
const about = (axis, angle) => new Quaternion().setFromAxisAngle(axis, angle).toArray();
const at = (x, y, z, rotation = [0, 0, 0, 1]) => ({ position: [x, y, z], rotation });
const ground = createStatic([plane('ground', [0, 0, 0], [0, 1, 0])]);
const slab = createStatic([box('ground', [80, 2, 80], { position: [0, -1, 0] })]);

function add(world, body) {
  world.addBody(body);
  return body;
}

function run(world, seconds, eachStep = () => {}) {
  for (let step = 1; step <= Math.round(seconds / STEP); step++) {
    eachStep(step * STEP);
    world.tick();
  }
}

function tower(world, x, height, base = 0) {
  return Array.from({ length: height }, (_, level) =>
    add(world, createDie(level, at(x, base + level + 0.5, 0))),
  );
}

describe('sleep', () => {
  test('a touch wakes one island, and leaves another asleep', () => {
    const world = new DiceWorld([ground]);
    const [near, far] = [0, 10].map((x) => tower(world, x, 3));
    run(world, 0.5);
    expect(world.atRest).toBe(true);
    add(world, createDie(9, at(0, 3.6, 0)));
    run(world, 0.1);
    expect([...near, ...far].map((die) => die.awake)).toEqual([true, true, true, false, false, false]);
  });

  test.each([
    ['is removed', (world, die) => world.removeBody(die)],
    ['is put somewhere else', (world, die) => world.teleport(die, at(9, 0.5, 0))],
  ])('a tower falls when its bottom die %s', (_name, takeAway) => {
    const world = new DiceWorld([ground]);
    const dice = tower(world, 0, 3);
    run(world, 0.5);
    takeAway(world, dice[0]);
    run(world, 2);
    expect(dice[1].position.y).toBeCloseTo(0.5, 1);
    expect(dice[2].position.y).toBeLessThan(1.6);
  });

  test.each([
    ['sinks', (world, shelf) => world.moveKinematic(shelf, at(0, 0.5, 0), 0.05), 1.5],
    ['is removed', (world, shelf) => world.removeBody(shelf), 0.5],
  ])('a sleeping die falls when its shelf %s', (_name, change, height) => {
    const shelf = createKinematic([box('lid', [9, 1, 9])], at(0, 3, 0));
    const world = new DiceWorld([ground, shelf]);
    const [die] = tower(world, 0, 1, 3.5);
    run(world, 0.5, () => world.moveKinematic(shelf, at(0, 3, 0)));
    expect(die.awake).toBe(false);
    change(world, shelf);
    run(world, 2);
    expect(die.position.y).toBeCloseTo(height, 1);
    expect(world.atRest).toBe(true);
  });
});

describe.each([
  ['a plane', ground],
  ['a box', slab],
])('tin cans on %s', (_name, floor) => {
  test('stand in a pyramid until a die knocks it down, and then come to rest', () => {
    const world = new DiceWorld([floor]);
    const places = [0, 1, 2].flatMap((row) =>
      Array.from({ length: 3 - row }, (_, k) => at((k + row / 2 - 1) * 1.9, (row + 0.5) * TIN.height, 0)),
    );
    const cans = places.map((pose, label) => add(world, createTinCan(100 + label, pose, TIN)));
    run(world, 1);
    expect(world.atRest).toBe(true);
    cans.forEach((can, k) => {
      expect(can.position.distanceTo(new Vec3(...places[k].position))).toBeLessThan(0.03);
    });
    add(world, createDie(0, at(0.2, 4.2, 4))).velocity.set(0, 2, -35);
    const impacts = [];
    run(world, 8, () => impacts.push(...world.impacts()));
    expect(impacts[0]).toMatchObject({ die: 0, surface: 'can' });
    expect(cans[5].position.y).toBeLessThan(4);
    for (const can of cans) expect(can.position.y).toBeGreaterThan(TIN.radius - 0.02);
    expect(world.atRest).toBe(true);
  });

  test('roll straight and smoothly, without slipping, and slow to a stop', () => {
    const world = new DiceWorld([floor]);
    const can = add(world, createTinCan(0, at(0, TIN.radius, 0, about(Vec3.UNIT_X, Math.PI / 2)), TIN));
    can.velocity.x = 12;
    run(world, 0.5);
    expect(can.velocity.x / -can.angularVelocity.z).toBeCloseTo(TIN.radius, 1);
    run(world, 4, () => expect(can.position.y).toBeCloseTo(TIN.radius, 2));
    expect(can.position.x).toBeGreaterThan(6);
    expect(Math.abs(can.position.z)).toBeLessThan(0.1);
    expect(can.awake).toBe(false);
  });
});

describe('a kinematic body', () => {
  test('flings a die with the speed of the point under it', () => {
    const lid = createKinematic([box('lid', [12, 0.4, 8], { position: [6, -0.2, 0] })]);
    const world = new DiceWorld([lid]);
    const [die] = tower(world, 8, 1);
    run(world, 0.3);
    run(world, 0.15, (time) => world.moveKinematic(lid, at(0, 0, 0, about(Vec3.UNIT_Z, 15 * time ** 2))));
    expect(die.velocity.length() / (30 * 0.15 * 8)).toBeCloseTo(1, 0);
    run(world, 0.3);
    expect(die.position.y).toBeGreaterThan(8);
    expect(lid.angularVelocity.length()).toBe(0);
  });

  test('with thin walls keeps 40 dice through a violent shaking, and pours them out when tipped', () => {
    const staves = ring(12, [box('can', [1.8, 7, 0.15], { position: [0, 0, 3] })]);
    const cap = (y) => cylinder('can', { radius: 3.2, height: 0.2 }, { position: [0, y, 0] });
    const bucket = createKinematic([...staves, cap(-3.5)], at(0, 12, 0));
    const cover = createKinematic([cap(3.5)], at(0, 12, 0));
    const world = new DiceWorld([ground, bucket, cover]);
    const random = seededRandom(1);
    const dice = Array.from({ length: 40 }, (_, k) => {
      const [x, z, y] = [k % 3, Math.floor(k / 3) % 3, Math.floor(k / 9)];
      return add(world, createDie(k, at(1.3 * x - 1.3, 9.4 + 1.3 * y, 1.3 * z - 1.3)));
    });
    for (const die of dice) die.angularVelocity.set(random(), random(), random());
    run(world, 2, (time) => {
      const pose = at(
        3 * Math.sin(20 * time),
        12 + 2 * Math.sin(17 * time),
        0,
        about(Vec3.UNIT_X, Math.sin(9 * time)),
      );
      for (const body of [bucket, cover]) world.moveKinematic(body, pose);
    });
    for (const die of dice) {
      const { x, y, z } = bucket.pointToLocalFrame(die.position);
      expect(Math.max(Math.hypot(x, z), Math.abs(y) - 0.3)).toBeLessThan(2.7);
    }
    world.removeBody(cover);
    world.moveKinematic(bucket, at(0, 12, 0, about(Vec3.UNIT_Z, 2.6)), 1);
    run(world, 3);
    for (const die of dice) expect(die.position.y).toBeLessThan(3);
  });

  test('can tell when it is crushing a die', () => {
    const press = createKinematic([box('lid', [9, 1, 9])], at(0, 2, 0));
    const world = new DiceWorld([ground, press]);
    tower(world, 0, 1);
    world.moveKinematic(press, at(0, 1.2, 0), 0.8);
    run(world, 0.4);
    expect(world.overlapOf(press)).toBe(0);
    run(world, 0.4);
    expect(world.overlapOf(press) + world.overlapOf(ground)).toBeGreaterThan(0.2);
  });
});

test.each([
  ['a ball', [sphere('ground', 2, { position: [0, 1, 0] })]],
  ['a cone', [cylinder('ground', { radius: 1.5, topRadius: 0.15, height: 3 }, { position: [0, 1.5, 0] })]],
  ['a tyre', ring(12, [capsule('ground', [-0.4, 0.5, 1.5], [0.4, 0.5, 1.5], 0.5)])],
])('dice dropped on %s strike it, never sink in, and come to rest', (_name, colliders) => {
  const random = seededRandom(2);
  const thing = createStatic(colliders);
  for (let drop = 0; drop < 15; drop++) {
    const world = new DiceWorld([ground, thing]);
    add(world, createDie(0, at(0.7 + 0.6 * random(), 8, 0.3, randomRotation(random))));
    while (world.impacts().length === 0) world.tick();
    expect(world.impacts()[0].position[1]).toBeGreaterThan(0.4);
    let deepest = 0;
    run(world, 4, () => {
      deepest = Math.max(deepest, world.overlapOf(thing));
    });
    expect(deepest).toBeLessThan(0.1);
    expect(world.atRest).toBe(true);
  }
});

describe('a dragged die', () => {
  test('reaches its point and its rotation, and flies on when released', () => {
    const world = new DiceWorld([ground]);
    const [die] = tower(world, 0, 1);
    const rotation = about(Vec3.UNIT_Y, 1);
    world.drag(die, [5, 4, 0], rotation);
    run(world, 0.6);
    expect(die.position.distanceTo(new Vec3(5, 4, 0))).toBeLessThan(0.01);
    expect(die.quaternion.y).toBeCloseTo(rotation[1], 2);
    run(world, 0.3, (time) => world.drag(die, [5 + 30 * time, 4, 0]));
    world.release(die);
    run(world, 0.1);
    expect(die.velocity.x).toBeCloseTo(30, 0);
  });

  test('pushes other dice, and is stopped by a thin wall in silence', () => {
    const wall = createStatic([box('wall', [0.1, 40, 40], { position: [6, 0, 0] })]);
    const world = new DiceWorld([ground, wall]);
    const [[held], [other]] = [0, 3].map((x) => tower(world, x, 1));
    world.drag(held, [30, 0.5, 0]);
    run(world, 2, () => expect(Math.max(held.position.x, other.position.x)).toBeLessThan(5.55));
    expect(other.position.distanceTo(new Vec3(3, 0.5, 0))).toBeGreaterThan(1);
    run(world, 0.5, () => expect(world.impacts()).toEqual([]));
  });
});

test('poses are written one after another', () => {
  const out = new Float32Array(1 + 2 * POSE_SIZE);
  const bodies = [createDie(0, at(1, 2, 3)), createDie(1, at(4, 5, 6, [0, 1, 0, 0]))];
  expect(writePoses(bodies, out, 1)).toBe(out.length);
  expect([...out]).toEqual([0, 1, 2, 3, 0, 0, 0, 1, 4, 5, 6, 0, 1, 0, 0]);
});

describe("the parts of cannon-es's Body that the step reads", () => {
  function floating() {
    const world = new DiceWorld();
    world.gravity.setZero();
    return [world, add(world, createDie(0, at(0, 5, 0)))];
  }

  test('a force acts for one step', () => {
    const [world, die] = floating();
    die.force.set(120, 0, 0);
    run(world, 3 * STEP);
    expect(die.velocity.x).toBeCloseTo(120 * STEP, 9);
  });

  test('angularDamping is the share of its spin that a body loses in a second', () => {
    const [world, die] = floating();
    die.angularDamping = 0.75;
    die.angularVelocity.set(0, 8, 0);
    run(world, 1);
    expect(die.angularVelocity.y).toBeCloseTo(2, 9);
  });

  test('a body without collisionResponse falls through the ground', () => {
    const world = new DiceWorld([ground]);
    const [solid, ghost] = [0, 3].map((x) => add(world, createDie(x, at(x, 0.6, 0))));
    ghost.collisionResponse = false;
    run(world, 0.5);
    expect([solid.position.y > 0.45, ghost.position.y < -5]).toEqual([true, true]);
  });
});

test('what the world cannot simulate is refused', () => {
  const world = new DiceWorld([ground]);
  const [first, second] = tower(world, 0, 2);
  expect(() => world.addBody(new Body())).toThrow(/only RigidBody/);
  expect(() => world.addConstraint(new DistanceConstraint(first, second))).toThrow(/only contacts/);
  expect(() => world.drag(ground, [0, 0, 0])).toThrow(/dynamic/);
  expect(() => world.moveKinematic(first, at(0, 0, 0))).toThrow(/kinematic/);
});

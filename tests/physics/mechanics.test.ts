import { expect, test } from 'vitest';
import { makeScene } from '../../bench/scenes';
import { createDie, createStatic } from '../../src/physics/engine/bodies';
import { box, plane } from '../../src/physics/engine/shapes';
import { DiceWorld } from '../../src/physics/engine/world';
import { randomRotation } from '../../src/physics/maths';
import { seededRandom } from '../../src/physics/random';
import { sceneryBodies } from '../../src/physics/scenery/bodies';
import { CONTACT, GRAVITY, STEP } from '../../src/physics/settings';

const floor = () => createStatic([plane('ground', [0, 0, 0], [0, 1, 0])]);
const createBlock = (surface, position, size) => createStatic([box(surface, size, { position })]);

function addDie(world, { position, rotation = [0, 0, 0, 1], velocity = [0, 0, 0], spin = [0, 0, 0] }) {
  const die = createDie(world.dynamicBodies.length, { position, rotation });
  die.velocity.set(...velocity);
  die.angularVelocity.set(...spin);
  world.addBody(die);
  return die;
}

function run(world, steps, watch = () => {}) {
  for (let step = 0; step < steps; step++) {
    world.tick();
    watch();
  }
}

function energy({ dynamicBodies: dice }) {
  return dice.reduce(
    (sum, die) =>
      sum +
      GRAVITY * die.position.y +
      die.velocity.lengthSquared() / 2 +
      die.angularVelocity.lengthSquared() / 12,
    0,
  );
}

function greatestGain(world, steps) {
  let last = energy(world);
  const first = last;
  let gain = 0;
  run(world, steps, () => {
    gain = Math.max(gain, energy(world) - last);
    last = energy(world);
    expect(last).toBeLessThanOrEqual(first);
  });
  return gain / first;
}

test.each([2, 4, 8])('a flat drop from %i bounces to the square of the restitution', (height) => {
  const world = new DiceWorld([floor()]);
  const die = addDie(world, { position: [0, height + 0.5, 0] });
  while (world.impacts().length === 0) world.tick();
  // The speed is sampled before the step in which the die lands.
  expect(Math.abs(world.impacts()[0].speed - Math.sqrt(2 * GRAVITY * height))).toBeLessThan(
    1.5 * GRAVITY * STEP,
  );
  let peak = 0;
  run(world, 60, () => {
    peak = Math.max(peak, die.position.y - 0.5);
  });
  expect(Math.abs(peak / height - CONTACT.ground.restitution ** 2)).toBeLessThan(0.04);
});

test.each([0, 0.4, Math.PI / 4])('a die slides as far as Coulomb friction allows, heading %f', (heading) => {
  const world = new DiceWorld([floor()]);
  const speed = 15;
  const die = addDie(world, {
    position: [0, 0.5, 0],
    velocity: [speed * Math.cos(heading), 0, speed * Math.sin(heading)],
  });
  run(world, 120);
  const expected = speed ** 2 / (2 * CONTACT.ground.friction * GRAVITY);
  expect(Math.abs(Math.hypot(die.position.x, die.position.z) / expected - 1)).toBeLessThan(0.04);
  expect(Math.atan2(die.position.z, die.position.x)).toBeCloseTo(heading, 1);
});

test('a head-on blow keeps momentum, and parts the dice at the restitution', () => {
  const world = new DiceWorld([]);
  world.gravity.setZero();
  const first = addDie(world, { position: [0, 0, 0], velocity: [20, 0, 0] });
  const second = addDie(world, { position: [3, 0, 0] });
  run(world, 30);
  expect(first.velocity.x + second.velocity.x).toBeCloseTo(20);
  expect((second.velocity.x - first.velocity.x) / 20).toBeCloseTo(CONTACT.die.restitution, 1);
});

test('a sleeping die is knocked away', () => {
  const world = new DiceWorld([floor()]);
  const sleeper = addDie(world, { position: [0, 0.5, 0] });
  run(world, 30);
  expect(sleeper.awake).toBe(false);
  addDie(world, { position: [-2, 0.5, 0], velocity: [20, 0, 0] });
  run(world, 120);
  expect(sleeper.position.x).toBeGreaterThan(1);
});

test('a tower of five stands, neither sinking nor creeping, and is silent', () => {
  const world = new DiceWorld([floor()]);
  world.allowSleep = false;
  const tower = [0, 1, 2, 3, 4].map((level) => addDie(world, { position: [0.05 * level, level + 0.5, 0] }));
  run(world, 30);
  run(world, 360, () => expect(world.impacts()).toEqual([]));
  expect(tower[4].position.y).toBeCloseTo(4.5, 1);
  expect(tower[4].position.x).toBeCloseTo(0.2, 1);
});

test('six dice gain no energy', () => {
  for (let seed = 0; seed < 30; seed++) {
    const world = new DiceWorld(sceneryBodies(false));
    for (const start of makeScene('tray', 6, seed).dice) addDie(world, start);
    expect(greatestGain(world, 150)).toBeLessThan(0.005);
  }
});

test.each([
  ['rim', () => [floor(), createBlock('lid', [0, 1, 0], [0.4, 2, 20])]],
  ['seam', () => [-20, 20].map((x) => createBlock('lid', [x, -1, 0], [40, 2, 80]))],
])('a die dropped on a %s gains no energy', (_name, fixtures) => {
  const random = seededRandom(5);
  for (let drop = 0; drop < 60; drop++) {
    const world = new DiceWorld(fixtures());
    const die = addDie(world, { position: [random() - 0.5, 5, 0], rotation: randomRotation(random) });
    expect(greatestGain(world, 200)).toBeLessThan(0.02);
    expect(die.position.y).toBeGreaterThan(0.49);
  }
});

test('a die at three times the hardest fling does not pass through a thin wall', () => {
  const random = seededRandom(6);
  for (let shot = 0; shot < 200; shot++) {
    const world = new DiceWorld([createBlock('can', [0, 0, 0], [0.1, 60, 60])]);
    const die = addDie(world, {
      position: [-2 - random(), 0, 0],
      rotation: randomRotation(random),
      velocity: [114, 0, 0],
    });
    run(world, 12);
    expect(die.position.x).toBeLessThan(-0.49);
  }
});

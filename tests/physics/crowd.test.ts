import { expect, test } from 'vitest';
import { createDie, createKinematic, createStatic } from '../../src/physics/engine/bodies';
import { box, plane } from '../../src/physics/engine/shapes';
import { DiceWorld } from '../../src/physics/engine/world';
import { CROWD, GRAVITY, STEP } from '../../src/physics/settings';

const at = (x, y, z) => ({ position: [x, y, z], rotation: [0, 0, 0, 1] });

function run(world, seconds) {
  for (let step = 0; step < seconds / STEP; step++) world.tick();
}

/** A block of dice that touch each other, three high, which has come to rest. */
function heap() {
  const dice = Array.from({ length: 75 }, (_, index) =>
    createDie(
      index,
      at((index % 5) * 1.005, 0.5 + Math.floor(index / 25), (Math.floor(index / 5) % 5) * 1.005),
    ),
  );
  const world = new DiceWorld([createStatic([plane('ground', [0, 0, 0], [0, 1, 0])]), ...dice]);
  run(world, 1.5);
  expect(world.atRest).toBe(true);
  return { world, dice };
}

test('a die that lands on a heap wakes its surface, and not its depths', () => {
  const { world, dice } = heap();
  const dropped = createDie(99, at(2, 4.5, 2));
  world.addBody(dropped);
  const woken = new Set();
  while (!world.atRest && world.time < 8) {
    world.tick();
    for (const die of dice) if (die.awake) woken.add(die);
  }
  expect(dropped.position.y).toBeCloseTo(3.5, 1);
  expect([woken.size > 0, woken.size < 40]).toEqual([true, true]);
});

test('dozing dice fall when what holds them up is taken away', () => {
  const { world, dice } = heap();
  world.removeBody(dice[0]);
  run(world, 2);
  expect([dice[25].position.y, dice[50].position.y]).toEqual([
    expect.closeTo(0.5, 1),
    expect.closeTo(1.5, 1),
  ]);
});

test('a kinematic body pushes a dozing heap along, and crushes none of it', () => {
  const { world, dice } = heap();
  const plough = createKinematic([box('wall', [1, 8, 12])], at(-1.2, 4, 2));
  world.addBody(plough);
  world.moveKinematic(plough, at(1.8, 4, 2), 1);
  for (let step = 0; step < 1 / STEP; step++) {
    world.tick();
    expect(world.deepestOverlap(new Set(dice))).toBeLessThan(0.1);
  }
  expect(dice[4].position.x).toBeGreaterThan(6.5);
});

test('a calm crowd moves in every step, and falls as fast as one die does', () => {
  const dice = Array.from({ length: CROWD.bodies }, (_, index) => createDie(index, at(3 * index, 0, 0)));
  const world = new DiceWorld(dice);
  for (let step = 1; step <= 24; step++) {
    const before = dice[0].position.y;
    world.tick();
    expect(dice[0].position.y).toBeLessThan(before);
  }
  expect(dice[0].velocity.y).toBeCloseTo(-GRAVITY * 24 * STEP, 6);
});

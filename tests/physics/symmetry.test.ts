import { Quaternion, Vec3 } from 'cannon-es';
import { expect, test } from 'vitest';
import { makeScene } from '../../bench/scenes';
import { createDie } from '../../src/physics/engine/bodies';
import { DiceWorld } from '../../src/physics/engine/world';
import { rotationShowing, topFace } from '../../src/physics/faces';
import { sceneryBodies } from '../../src/physics/scenery/bodies';

const SYMMETRIES = [1, 2, 3, 4, 5, 6].flatMap((face) =>
  [0, 1, 2, 3].map((quarters) =>
    new Quaternion()
      .setFromAxisAngle(Vec3.UNIT_Y, (quarters * Math.PI) / 2)
      .mult(new Quaternion(...rotationShowing(face))),
  ),
);

function throwTurned(scene, symmetry) {
  const world = new DiceWorld(sceneryBodies(false));
  scene.dice.forEach(({ position, rotation, velocity, spin }, label) => {
    const die = createDie(label, {
      position,
      rotation: new Quaternion(...rotation).mult(symmetry).toArray(),
    });
    die.velocity.set(...velocity);
    die.angularVelocity.set(...spin);
    world.addBody(die);
  });
  while (world.dynamicBodies.some((die) => die.awake)) world.tick();
  return world.dynamicBodies;
}

// With a uniform starting orientation this makes the dice exactly fair, which no count of throws can show.
test.each([1, 2, 3, 4, 5])(
  'the physics is blind to the numbers: volley %i, started in all 24 ways',
  (seed) => {
    const scene = makeScene('tray', 6, seed);
    const throws = SYMMETRIES.map((symmetry) => throwTurned(scene, symmetry));
    throws[0].forEach(({ position }, seat) => {
      for (const dice of throws) expect(dice[seat].position.distanceTo(position)).toBeLessThan(1e-4);
      const faces = throws.map((dice) => topFace(dice[seat].quaternion.toArray()).face);
      expect(faces.toSorted().join('')).toBe('111122223333444455556666');
    });
  },
);

import RAPIER from '@dimforge/rapier3d-compat';
import { Body, Box, ContactMaterial, Material, Plane, Vec3 as Vector, World } from 'cannon-es';
import { createDie } from '../src/physics/engine/bodies';
import { DiceWorld } from '../src/physics/engine/world';
import { staticCollidersOf } from '../src/physics/fixtures';
import { ANGULAR_DAMPING, CONTACT, GRAVITY, STEP } from '../src/physics/settings';
import type { Scene } from './scenes';

/** Builds the scene, steps it for its whole time, and returns each die's final height. */
export type Engine = (scene: Scene) => number[];

await RAPIER.init();

function stepThrough(scene: Scene, step: () => void): void {
  for (let count = Math.round(scene.seconds / STEP); count > 0; count--) step();
}

function ours(allowSleep: boolean): Engine {
  return (scene) => {
    const world = new DiceWorld(staticCollidersOf(scene.arena));
    world.allowSleep = allowSleep;
    scene.dice.forEach((start, label) => {
      const die = createDie(label, start);
      die.velocity.set(...start.velocity);
      die.angularVelocity.set(...start.spin);
      world.addBody(die);
    });
    stepThrough(scene, () => world.tick());
    return world.dynamicBodies.map((die) => die.position.y);
  };
}

/** Stock cannon-es applies friction as an impulse per step, bounded by gravity and split over 4 corners. */
function stockContact(
  die: Material,
  other: Material,
  { friction, restitution }: typeof CONTACT.die,
): ContactMaterial {
  // Leaving out slight friction spares stock cannon-es two equations for each contact.
  const perStep = friction < 0.2 ? 0 : (friction * STEP) / 4;
  return new ContactMaterial(die, other, { friction: perStep, restitution });
}

const stock: Engine = (scene) => {
  const world = new World({ gravity: new Vector(0, -GRAVITY, 0) });
  const plastic = new Material();
  world.addContactMaterial(stockContact(plastic, plastic, CONTACT.die));
  for (const { position, quaternion, material: settings } of staticCollidersOf(scene.arena)) {
    const material = new Material();
    world.addContactMaterial(stockContact(plastic, material, settings ?? CONTACT.die));
    world.addBody(new Body({ shape: new Plane(), position, quaternion, material }));
  }
  const shape = new Box(new Vector(0.5, 0.5, 0.5));
  const dice = scene.dice.map(({ position, rotation, velocity, spin }) => {
    const die = new Body({
      mass: 1,
      shape,
      material: plastic,
      linearDamping: 0,
      angularDamping: ANGULAR_DAMPING,
    });
    die.position.set(...position);
    die.quaternion.set(...rotation);
    die.velocity.set(...velocity);
    die.angularVelocity.set(...spin);
    world.addBody(die);
    return die;
  });
  stepThrough(scene, () => world.step(STEP));
  return dice.map((die) => die.position.y);
};

const WALL_HALF = { across: 40, deep: 2 };

const rapier: Engine = (scene) => {
  const world = new RAPIER.World({ x: 0, y: -GRAVITY, z: 0 });
  world.timestep = STEP;
  for (const fixture of staticCollidersOf(scene.arena)) {
    const { x, y, z } = fixture.pointToWorldFrame(new Vector(0, 0, -WALL_HALF.deep));
    const { friction, restitution } = fixture.material ?? CONTACT.die;
    const wall = RAPIER.ColliderDesc.cuboid(WALL_HALF.across, WALL_HALF.across, WALL_HALF.deep)
      .setTranslation(x, y, z)
      .setRotation(fixture.quaternion)
      .setFriction(friction)
      .setRestitution(restitution)
      .setFrictionCombineRule(
        friction > CONTACT.die.friction
          ? RAPIER.CoefficientCombineRule.Max
          : RAPIER.CoefficientCombineRule.Min,
      );
    world.createCollider(wall);
  }
  const dice = scene.dice.map(({ position, rotation: [x, y, z, w], velocity, spin }) => {
    const die = world.createRigidBody(
      RAPIER.RigidBodyDesc.dynamic()
        .setTranslation(...position)
        .setRotation({ x, y, z, w })
        .setLinvel(...velocity)
        .setAngvel(new Vector(...spin))
        .setAngularDamping(ANGULAR_DAMPING),
    );
    const { friction, restitution } = CONTACT.die;
    world.createCollider(
      RAPIER.ColliderDesc.cuboid(0.5, 0.5, 0.5).setFriction(friction).setRestitution(restitution),
      die,
    );
    return die;
  });
  stepThrough(scene, () => world.step());
  const heights = dice.map((die) => die.translation().y);
  world.free();
  return heights;
};

export const ENGINES = {
  ours: ours(true),
  'ours, never sleeping': ours(false),
  'stock cannon-es': stock,
  Rapier: rapier,
} satisfies Record<string, Engine>;

import { Body, Box, ContactMaterial, Material, Quaternion, SAPBroadphase, Vec3, World } from 'cannon-es';
import { ANGULAR_DAMPING, CONTACT, GRAVITY, STEP } from '../src/physics/settings';
import type { Engine } from './engines';

/** cannon-es with its own step and its default solver. Sleeping and its quicker broadphase are switched on. */
export const stockCannon: Engine = {
  name: 'stock cannon-es',
  rounding: 0,
  slow: true,
  build({ walls, dice }) {
    const world = new World({ gravity: new Vec3(0, -GRAVITY, 0), allowSleep: true });
    world.broadphase = new SAPBroadphase(world);
    world.broadphase.useBoundingBoxes = true;
    const dieMaterial = new Material();
    world.addContactMaterial(new ContactMaterial(dieMaterial, dieMaterial, { ...CONTACT.die }));
    for (const { position, rotation, size, material: contact } of walls) {
      const material = new Material();
      world.addContactMaterial(new ContactMaterial(dieMaterial, material, { ...contact }));
      const shape = new Box(new Vec3(...size).scale(0.5));
      world.addBody(
        new Body({
          shape,
          material,
          position: new Vec3(...position),
          quaternion: new Quaternion(...rotation),
        }),
      );
    }
    const shape = new Box(new Vec3(0.5, 0.5, 0.5));
    const bodies = dice.map(({ position, rotation, velocity, spin }) => {
      // It is turned only afterwards, as cannon-es takes the inertia from the bounding box at this point.
      const body = new Body({
        shape,
        mass: 1,
        material: dieMaterial,
        linearDamping: 0,
        angularDamping: ANGULAR_DAMPING,
      });
      body.position.set(...position);
      body.quaternion.set(...rotation);
      body.velocity.set(...velocity);
      body.angularVelocity.set(...spin);
      body.aabbNeedsUpdate = true;
      world.addBody(body);
      return body;
    });
    return {
      step: () => world.step(STEP),
      poses: () =>
        bodies.map(({ position, quaternion }) => ({
          position: position.toArray(),
          rotation: quaternion.toArray(),
        })),
      dispose() {},
    };
  },
};

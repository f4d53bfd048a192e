import * as cc from 'crashcat';
import { ANGULAR_DAMPING, CONTACT, GRAVITY, STEP } from '../../src/physics/settings';
import type { Engine } from '../engines';

cc.registerAll();

/** The combine mode under which a wall's value wins over a die's. */
const favouring = (wall: number, die: number) =>
  wall > die ? cc.MaterialCombineMode.MAX : cc.MaterialCombineMode.MIN;

export const crashcat: Engine = {
  name: 'crashcat',
  rounding: 0,
  slow: true,
  build({ walls, dice }) {
    const settings = cc.createWorldSettings();
    const [moving, fixed] = [0, 1].map(() => cc.addObjectLayer(settings, cc.addBroadphaseLayer(settings)));
    cc.enableCollision(settings, moving, fixed);
    cc.enableCollision(settings, moving, moving);
    settings.gravity = [0, -GRAVITY, 0];
    const world = cc.createWorld(settings);
    for (const { position, rotation, size, material } of walls) {
      cc.rigidBody.create(world, {
        motionType: cc.MotionType.STATIC,
        objectLayer: fixed,
        shape: cc.box.create({ halfExtents: [size[0] / 2, size[1] / 2, size[2] / 2] }),
        position,
        quaternion: rotation,
        ...material,
        frictionCombineMode: favouring(material.friction, CONTACT.die.friction),
        restitutionCombineMode: favouring(material.restitution, CONTACT.die.restitution),
      });
    }
    const cube = cc.box.create({ halfExtents: [0.5, 0.5, 0.5] });
    const bodies = dice.map(({ position, rotation, velocity, spin }) => {
      const body = cc.rigidBody.create(world, {
        motionType: cc.MotionType.DYNAMIC,
        objectLayer: moving,
        shape: cube,
        position,
        quaternion: rotation,
        mass: 1,
        linearDamping: 0,
        angularDamping: ANGULAR_DAMPING,
        ...CONTACT.die,
      });
      cc.rigidBody.setLinearVelocity(world, body, velocity);
      cc.rigidBody.setAngularVelocity(world, body, spin);
      return body;
    });
    return {
      step: () => cc.updateWorld(world, undefined, STEP),
      poses: () =>
        bodies.map(({ position, quaternion }) => ({ position: [...position], rotation: [...quaternion] })),
      dispose() {},
    };
  },
};

import RAPIER from '@dimforge/rapier3d-simd-compat';
import { ANGULAR_DAMPING, CONTACT, GRAVITY, STEP } from '../../src/physics/settings';
import type { Quat, Vec3 } from '../../src/physics/types';
import type { Engine } from '../engines';

await RAPIER.init();

const vector = ([x, y, z]: Vec3) => ({ x, y, z });
const quaternion = ([x, y, z, w]: Quat) => ({ x, y, z, w });
const { Max, Min } = RAPIER.CoefficientCombineRule;

export const rapier: Engine = {
  name: 'Rapier SIMD',
  rounding: 0,
  build({ walls, dice }) {
    const world = new RAPIER.World({ x: 0, y: -GRAVITY, z: 0 });
    world.timestep = STEP;
    for (const { position, rotation, size, material } of walls) {
      world.createCollider(
        RAPIER.ColliderDesc.cuboid(size[0] / 2, size[1] / 2, size[2] / 2)
          .setTranslation(...position)
          .setRotation(quaternion(rotation))
          .setFriction(material.friction)
          .setRestitution(material.restitution)
          .setFrictionCombineRule(material.friction > CONTACT.die.friction ? Max : Min)
          .setRestitutionCombineRule(material.restitution > CONTACT.die.restitution ? Max : Min),
      );
    }
    const bodies = dice.map(({ position, rotation, velocity, spin }) => {
      const body = world.createRigidBody(
        RAPIER.RigidBodyDesc.dynamic()
          .setTranslation(...position)
          .setRotation(quaternion(rotation))
          .setLinvel(...velocity)
          .setAngvel(vector(spin))
          .setAngularDamping(ANGULAR_DAMPING),
      );
      const { friction, restitution } = CONTACT.die;
      world.createCollider(
        RAPIER.ColliderDesc.cuboid(0.5, 0.5, 0.5).setFriction(friction).setRestitution(restitution),
        body,
      );
      return body;
    });
    return {
      step: () => world.step(),
      poses: () =>
        bodies.map((body) => {
          const [at, turn] = [body.translation(), body.rotation()];
          return { position: [at.x, at.y, at.z], rotation: [turn.x, turn.y, turn.z, turn.w] };
        }),
      dispose: () => world.free(),
    };
  },
};

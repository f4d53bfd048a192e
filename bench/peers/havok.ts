import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import HavokPhysics, { type HP_BodyId, type HP_ShapeId, type MotionType } from '@babylonjs/havok';
import { ANGULAR_DAMPING, CONTACT, GRAVITY, STEP } from '../../src/physics/settings';
import type { ContactMaterial, Pose, Vec3 } from '../../src/physics/types';
import type { Engine } from '../engines';

const wasm = createRequire(import.meta.url).resolve('@babylonjs/havok/lib/esm/HavokPhysics.wasm');
const hk = await HavokPhysics({ wasmBinary: new Uint8Array(readFileSync(wasm)).buffer });

/** The combine mode under which a wall's value wins over a die's. */
function favouring(wall: number, die: number) {
  const { GEOMETRIC_MEAN, MAXIMUM, MINIMUM } = hk.MaterialCombine;
  return wall === die ? GEOMETRIC_MEAN : wall > die ? MAXIMUM : MINIMUM;
}

function boxShape(size: Vec3, { friction, restitution }: ContactMaterial): HP_ShapeId {
  const [, shape] = hk.HP_Shape_CreateBox([0, 0, 0], [0, 0, 0, 1], size);
  hk.HP_Shape_SetMaterial(shape, [
    friction,
    friction,
    restitution,
    favouring(friction, CONTACT.die.friction),
    favouring(restitution, CONTACT.die.restitution),
  ]);
  return shape;
}

export const havok: Engine = {
  name: 'Havok',
  rounding: 0,
  build({ walls, dice }) {
    const [, world] = hk.HP_World_Create();
    hk.HP_World_SetGravity(world, [0, -GRAVITY, 0]);
    hk.HP_World_SetIdealStepTime(world, STEP);
    const add = (shape: HP_ShapeId, type: MotionType, { position, rotation }: Pose): HP_BodyId => {
      const [, body] = hk.HP_Body_Create();
      hk.HP_Body_SetShape(body, shape);
      hk.HP_Body_SetMotionType(body, type);
      hk.HP_Body_SetQTransform(body, [position, rotation]);
      hk.HP_World_AddBody(world, body, false);
      return body;
    };
    const wallShapes = walls.map(({ size, material }) => boxShape(size, material));
    const wallBodies = walls.map((wall, index) => add(wallShapes[index], hk.MotionType.STATIC, wall));
    const cube = boxShape([1, 1, 1], CONTACT.die);
    const bodies = dice.map((start) => {
      const body = add(cube, hk.MotionType.DYNAMIC, start);
      hk.HP_Body_SetMassProperties(body, [[0, 0, 0], 1, [1 / 6, 1 / 6, 1 / 6], [0, 0, 0, 1]]);
      hk.HP_Body_SetLinearDamping(body, 0);
      hk.HP_Body_SetAngularDamping(body, ANGULAR_DAMPING);
      hk.HP_Body_SetLinearVelocity(body, start.velocity);
      hk.HP_Body_SetAngularVelocity(body, start.spin);
      return body;
    });
    return {
      step: () => void hk.HP_World_Step(world, STEP),
      poses: () =>
        bodies.map((body) => {
          const [, [position, rotation]] = hk.HP_Body_GetQTransform(body);
          return { position, rotation };
        }),
      dispose() {
        for (const body of [...wallBodies, ...bodies]) {
          hk.HP_World_RemoveBody(world, body);
          hk.HP_Body_Release(body);
        }
        for (const shape of [...wallShapes, cube]) hk.HP_Shape_Release(shape);
        hk.HP_World_Release(world);
      },
    };
  },
};

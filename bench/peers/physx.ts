import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import loadPhysX from 'physx-js-webidl';
import { ANGULAR_DAMPING, BOUNCE_SPEED, CONTACT, GRAVITY, STEP } from '../../src/physics/settings';
import type { ContactMaterial, Pose, Vec3 } from '../../src/physics/types';
import type { Engine } from '../engines';

/** The package is built for web pages alone, so for the moment in which it starts, Node is dressed as one. */
function start(): ReturnType<typeof loadPhysX> {
  const wasm = createRequire(import.meta.url).resolve('physx-js-webidl/physx-js-webidl.wasm');
  const options = { wasmBinary: readFileSync(wasm) };
  const { process } = globalThis;
  Object.assign(globalThis, { process: undefined, window: globalThis });
  try {
    return loadPhysX(options);
  } finally {
    Object.assign(globalThis, { process });
    Reflect.deleteProperty(globalThis, 'window');
  }
}

const px = await start();
const top = px.PxTopLevelFunctions.prototype as unknown as typeof px.PxTopLevelFunctions;
const scale = new px.PxTolerancesScale();
const foundation = top.CreateFoundation(
  top.PHYSICS_VERSION,
  new px.PxDefaultAllocator(),
  new px.PxDefaultErrorCallback(),
);
const physics = top.CreatePhysics(top.PHYSICS_VERSION, foundation, scale);
const dispatcher = top.DefaultCpuDispatcherCreate(0);
const shapeFlags = new px.PxShapeFlags(px.PxShapeFlagEnum.eSIMULATION_SHAPE);
const collidesWithAll = new px.PxFilterData(1, 1, 0, 0);
const [scratch, turn] = [new px.PxVec3(0, 0, 0), new px.PxQuat(0, 0, 0, 1)];
const transform = new px.PxTransform(scratch, turn);

const vector = ([x, y, z]: Vec3) => Object.assign(scratch, { x, y, z });

function placed({ position, rotation: [x, y, z, w] }: Pose) {
  return Object.assign(transform, { p: vector(position), q: Object.assign(turn, { x, y, z, w }) });
}

/** The combine mode under which a wall's value wins over a die's. */
function favouring(wall: number, die: number) {
  const { eAVERAGE, eMAX, eMIN } = px.PxCombineModeEnum;
  return wall === die ? eAVERAGE : wall > die ? eMAX : eMIN;
}

function boxShape(size: Vec3, { friction, restitution }: ContactMaterial) {
  const material = physics.createMaterial(friction, friction, restitution);
  material.setFrictionCombineMode(favouring(friction, CONTACT.die.friction));
  material.setRestitutionCombineMode(favouring(restitution, CONTACT.die.restitution));
  const geometry = new px.PxBoxGeometry(size[0] / 2, size[1] / 2, size[2] / 2);
  const shape = physics.createShape(geometry, material, false, shapeFlags);
  shape.setSimulationFilterData(collidesWithAll);
  px.destroy(geometry);
  material.release();
  return shape;
}

export const physx: Engine = {
  name: 'PhysX',
  rounding: 0,
  build({ walls, dice }) {
    const description = Object.assign(new px.PxSceneDesc(scale), {
      gravity: vector([0, -GRAVITY, 0]),
      cpuDispatcher: dispatcher,
      filterShader: top.DefaultFilterShader(),
      bounceThresholdVelocity: BOUNCE_SPEED,
    });
    const scene = physics.createScene(description);
    const wallShapes = walls.map(({ size, material }) => boxShape(size, material));
    const wallBodies = walls.map((wall, index) => {
      const body = physics.createRigidStatic(placed(wall));
      body.attachShape(wallShapes[index]);
      scene.addActor(body);
      return body;
    });
    const cube = boxShape([1, 1, 1], CONTACT.die);
    const bodies = dice.map((start) => {
      const body = physics.createRigidDynamic(placed(start));
      body.attachShape(cube);
      body.setMass(1);
      body.setMassSpaceInertiaTensor(vector([1 / 6, 1 / 6, 1 / 6]));
      body.setAngularDamping(ANGULAR_DAMPING);
      body.setLinearVelocity(vector(start.velocity));
      body.setAngularVelocity(vector(start.spin));
      scene.addActor(body);
      return body;
    });
    return {
      step() {
        scene.simulate(STEP);
        scene.fetchResults(true);
      },
      poses: () =>
        bodies.map((body) => {
          const { p, q } = body.getGlobalPose();
          return { position: [p.x, p.y, p.z], rotation: [q.x, q.y, q.z, q.w] };
        }),
      dispose() {
        for (const part of [...wallBodies, ...bodies, ...wallShapes, cube, scene]) part.release();
        px.destroy(description);
      },
    };
  },
};

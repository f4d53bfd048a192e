import initJolt from 'jolt-physics/wasm-compat';
import { ANGULAR_DAMPING, CONTACT, GRAVITY, STEP } from '../../src/physics/settings';
import type { Pose, Vec3 } from '../../src/physics/types';
import type { Engine } from '../engines';

const Jolt = await initJolt();
const [STATIC, MOVING] = [0, 1];
const vector = new Jolt.Vec3();

function vectorOf([x, y, z]: Vec3) {
  vector.Set(x, y, z);
  return vector;
}

function createInterface() {
  const pairs = new Jolt.ObjectLayerPairFilterTable(2);
  pairs.EnableCollision(STATIC, MOVING);
  pairs.EnableCollision(MOVING, MOVING);
  const layers = new Jolt.BroadPhaseLayerInterfaceTable(2, 2);
  for (const layer of [STATIC, MOVING])
    layers.MapObjectToBroadPhaseLayer(layer, new Jolt.BroadPhaseLayer(layer));
  const settings = new Jolt.JoltSettings();
  settings.mObjectLayerPairFilter = pairs;
  settings.mBroadPhaseLayerInterface = layers;
  settings.mObjectVsBroadPhaseLayerFilter = new Jolt.ObjectVsBroadPhaseLayerFilterTable(layers, 2, pairs, 2);
  const created = new Jolt.JoltInterface(settings);
  Jolt.destroy(settings);
  return created;
}

function boxSettings(size: Vec3, { position, rotation }: Pose, layer: number) {
  // Jolt rounds a box by 0.05 unless told otherwise, which it needs in order to be fast.
  const rounding = Math.min(0.05, Math.min(...size) / 2);
  const shape = new Jolt.BoxShape(vectorOf([size[0] / 2, size[1] / 2, size[2] / 2]), rounding);
  const [at, turn] = [new Jolt.RVec3(...position), new Jolt.Quat(...rotation)];
  const motion = layer === STATIC ? Jolt.EMotionType_Static : Jolt.EMotionType_Dynamic;
  const settings = new Jolt.BodyCreationSettings(shape, at, turn, motion, layer);
  Jolt.destroy(at);
  Jolt.destroy(turn);
  return settings;
}

export const jolt: Engine = {
  name: 'Jolt',
  rounding: 0.05,
  build({ walls, dice }) {
    const world = createInterface();
    const system = world.GetPhysicsSystem();
    system.SetGravity(vectorOf([0, -GRAVITY, 0]));
    const add = (settings: ReturnType<typeof boxSettings>) => {
      const body = system.GetBodyInterface().CreateBody(settings);
      system.GetBodyInterface().AddBody(body.GetID(), Jolt.EActivation_Activate);
      Jolt.destroy(settings);
      return body;
    };
    for (const wall of walls) {
      const settings = boxSettings(wall.size, wall, STATIC);
      // Jolt takes the geometric mean of two frictions, and the greater of two restitutions.
      settings.mFriction = wall.material.friction ** 2 / CONTACT.die.friction;
      settings.mRestitution = wall.material.restitution;
      add(settings);
    }
    const bodies = dice.map((start) => {
      const settings = boxSettings([1, 1, 1], start, MOVING);
      settings.mFriction = CONTACT.die.friction;
      settings.mRestitution = CONTACT.die.restitution;
      settings.mLinearDamping = 0;
      settings.mAngularDamping = ANGULAR_DAMPING;
      settings.mLinearVelocity = vectorOf(start.velocity);
      settings.mAngularVelocity = vectorOf(start.spin);
      return add(settings);
    });
    system.OptimizeBroadPhase();
    return {
      step: () => world.Step(STEP, 1),
      poses: () =>
        bodies.map((body) => {
          const [at, turn] = [body.GetPosition(), body.GetRotation()];
          return {
            position: [at.GetX(), at.GetY(), at.GetZ()],
            rotation: [turn.GetX(), turn.GetY(), turn.GetZ(), turn.GetW()],
          };
        }),
      dispose: () => Jolt.destroy(world),
    };
  },
};

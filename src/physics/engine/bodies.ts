import { Body } from 'cannon-es';
import { DIE } from '../measures';
import { square } from '../portable-math';
import { TIN_CONTACT } from '../settings';
import type { Pose } from '../types';
import { RigidBody } from './body';
import { box, type ColliderDesc, cylinder, transformed } from './shapes';

/** From a die's centre to its farthest point. */
export const DIE_REACH = (DIE.side / 2 - DIE.cornerRadius) * Math.sqrt(3) + DIE.cornerRadius;

const DIE_COLLIDERS = [box('die', [DIE.side, DIE.side, DIE.side], { rounding: DIE.cornerRadius })];

/** A `load` moves the centre of mass that far toward the six, to test the fairness checks. */
export function createDie(label: number, pose: Pose, load = 0): RigidBody {
  const colliders = load === 0 ? DIE_COLLIDERS : transformed(DIE_COLLIDERS, [0, load, 0]);
  return new RigidBody({
    type: Body.DYNAMIC,
    colliders,
    pose,
    label,
    mass: 1,
    inertia: square(DIE.side) / 6,
  });
}

/** An empty can, which stands along its y axis. Its origin is its centre. */
export function createTinCan(
  label: number,
  pose: Pose,
  { radius, height, mass = 0.8 }: { radius: number; height: number; mass?: number },
): RigidBody {
  const colliders = [cylinder('can', { radius, height }, { material: TIN_CONTACT })];
  // The mean of a thin tube's three moments, which are close to each other for a can's proportions.
  const inertia = mass * ((2 * square(radius)) / 3 + square(height) / 18);
  return new RigidBody({ type: Body.DYNAMIC, colliders, pose, label, mass, inertia, rollingResistance: 6 });
}

/** It holds no state of its own, so any number of worlds may share it. */
export function createStatic(colliders: readonly ColliderDesc[], pose?: Pose): RigidBody {
  return new RigidBody({ type: Body.STATIC, colliders, pose });
}

/** It is moved by `DiceWorld.moveKinematic`, and nothing can push it. It turns about its origin. */
export function createKinematic(colliders: readonly ColliderDesc[], pose?: Pose): RigidBody {
  return new RigidBody({ type: Body.KINEMATIC, colliders, pose });
}

import { type Bone, Euler, MathUtils, Matrix4, Vector3 } from 'three';
import { type ArmPose, KNUCKLES, WRIST } from '../../presenter/pieces/arms';
import { BONES, DIGITS, FIRST_ARM_BONE } from './limb-geometry';

type Bend = [outward: number, down: number];

/** In radians, for each joint: flat and spread, and closed on a die. The outer digits pinch its sides. */
const BENDS: Record<'inner' | 'outer', [open: Bend, closed: Bend][]> = {
  inner: [
    [
      [0.16, -0.1],
      [0.02, -0.4],
    ],
    [
      [0.2, 0.25],
      [0, 0.45],
    ],
  ],
  outer: [
    [
      [0.62, 0.05],
      [0.45, 0.22],
    ],
    [
      [0.4, 0.3],
      [-0.25, 0.55],
    ],
  ],
};

const [turn, paw, angles] = [new Matrix4(), new Matrix4(), new Euler(0, 0, 0, 'YXZ')];
const [at, ahead, behind, step] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];
const UP = new Vector3(0, 1, 0);

/** Poses a limb's bones, which start at `first`. Each has its place in the world, and no parent. */
export function poseLimb(bones: Bone[], first: number, { visible, yaw, grip, spine }: ArmPose): void {
  if (!visible) {
    for (let bone = 0; bone < BONES; bone++) bones[first + bone].matrixWorld.makeScale(1e-4, 1e-4, 1e-4);
    return;
  }
  at.fromArray(spine[KNUCKLES]);
  const pitch = Math.atan2(spine[WRIST][1] - at.y, 0.85);
  bones[first].matrixWorld.makeRotationFromEuler(angles.set(-pitch, yaw, 0)).setPosition(at);
  paw.makeRotationY(yaw).setPosition(at);

  DIGITS.forEach(({ x, z, lengths }, digit) => {
    at.set(x, 0, z);
    BENDS[Math.abs(x) > 0.3 ? 'outer' : 'inner'].forEach(([open, closed], joint) => {
      const outward = MathUtils.lerp(open[0], closed[0], grip);
      turn
        .makeRotationFromEuler(
          angles.set(-MathUtils.lerp(open[1], closed[1], grip), -Math.sign(x) * outward, 0),
        )
        .setPosition(at);
      bones[first + 1 + 2 * digit + joint].matrixWorld.multiplyMatrices(paw, turn);
      at.copy(step.set(0, 0, -lengths[joint]).applyMatrix4(turn));
    });
  });

  for (let i = WRIST; i < spine.length; i++) {
    ahead.fromArray(spine[i - 1]);
    behind.fromArray(spine[Math.min(i + 1, spine.length - 1)]);
    bones[first + FIRST_ARM_BONE + i - WRIST].matrixWorld
      .identity()
      .lookAt(behind, ahead, UP)
      .setPosition(...spine[i]);
  }
}

/** A shot from any side, where `framing.ts` has only those from the front. */
import { type PerspectiveCamera, Quaternion } from 'three';
import type { Vec3 } from '../../physics/types';
import { aimCamera } from './aim-camera';
import { fitView, type Insets, type Shot } from './framing';

export interface TurnedShot extends Shot {
  /** In radians: how far the camera has walked round to the right. */
  yaw?: number;
}

function turned([x, y, z]: Vec3, yaw: number): Vec3 {
  const [sin, cos] = [Math.sin(yaw), Math.cos(yaw)];
  return [x * cos + z * sin, y, z * cos - x * sin];
}

/** Puts the camera as near as it can be with every point inside the insets. */
export function takeShot(
  camera: PerspectiveCamera,
  { points, zoom, pitch, yaw = 0 }: TurnedShot,
  { width, height }: { width: number; height: number },
  insets: Insets,
): void {
  const fromFront = points.map((point) => turned(point, -yaw));
  const view = fitView(fromFront, width, height, insets, zoom, pitch);
  aimCamera(camera, view, width, height);
  camera.position.fromArray(turned(view.position, yaw));
  camera.quaternion.premultiply(new Quaternion(0, Math.sin(yaw / 2), 0, Math.cos(yaw / 2)));
  camera.updateMatrixWorld();
}

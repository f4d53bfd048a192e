import { MathUtils, type PerspectiveCamera } from 'three';
import { focalLength, PITCH, type View } from './framing';

/** Sets a camera's position and projection from a `View`, for a canvas of the given size. */
export function aimCamera(
  camera: PerspectiveCamera,
  { position, shift, zoom, pitch = PITCH }: View,
  width: number,
  height: number,
): void {
  camera.position.fromArray(position);
  camera.rotation.set(-pitch, 0, 0);
  camera.fov = MathUtils.radToDeg(2 * Math.atan(height / 2 / (zoom * focalLength(width, height))));
  camera.setViewOffset(width, height, -shift[0] * width, -shift[1] * height, width, height);
  camera.updateMatrixWorld();
}

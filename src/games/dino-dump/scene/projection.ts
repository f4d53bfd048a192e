import { PerspectiveCamera, Plane, Raycaster, Vector2, Vector3 } from 'three';
import { aimCamera } from '../../../stage/camera/aim-camera';
import { fitView } from '../../../stage/camera/framing';
import type { Projection, ProjectionFactory } from '../presenter/projection';

/** Uses a copy of the scene's camera, so that the HUD works before the canvas exists, and without one. */
export const createProjection: ProjectionFactory = (framing, width, height, insets, pitch) => {
  const camera = new PerspectiveCamera();
  const raycaster = new Raycaster();
  aimCamera(camera, fitView(framing, width, height, insets, 1, pitch), width, height);
  const toScreen: Projection['toScreen'] = (point) => {
    const { x, y } = new Vector3(...point).project(camera);
    return { x: ((1 + x) * width) / 2, y: ((1 - y) * height) / 2 };
  };
  return {
    toScreen,
    toTable(x, y, level) {
      raycaster.setFromCamera(new Vector2((2 * x) / width - 1, 1 - (2 * y) / height), camera);
      const point = new Vector3();
      raycaster.ray.intersectPlane(new Plane(new Vector3(0, 1, 0), -level), point);
      return point.toArray();
    },
    unitAt: ([x, y, z]) => toScreen([x + 1, y, z]).x - toScreen([x, y, z]).x,
  };
};

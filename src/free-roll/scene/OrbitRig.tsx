import { OrbitControls } from '@react-three/drei';
import { useThree } from '@react-three/fiber';
import { type ComponentRef, type ReactNode, useEffect, useLayoutEffect, useRef } from 'react';
import { MathUtils, type PerspectiveCamera } from 'three';
import { listenToKeys } from '../../input/keyboard';
import { type Box, corners, fitView, focalLength, PITCH } from '../../stage/framing';
import { useFraming } from '../../stage/framing-context';

const KEY_TURN = 0.2;
const KEY_ZOOM = 1.2;
/** Beyond these the camera would pass through a wall, or see past the alley's end. */
const LIMITS = {
  minAzimuthAngle: -0.6,
  maxAzimuthAngle: 0.6,
  minPolarAngle: 0.1,
  maxPolarAngle: 1.2,
  minDistance: 9,
  maxDistance: 95,
};

/** Starts with the box in view, as the fixed camera would, and then orbits by drag, wheel or keys. */
export function OrbitRig({ box }: { box: Box }): ReactNode {
  const camera = useThree((state) => state.camera as PerspectiveCamera);
  const { width, height } = useThree((state) => state.size);
  const invalidate = useThree((state) => state.invalidate);
  const { insets, still } = useFraming();
  const controls = useRef<ComponentRef<typeof OrbitControls>>(null);

  useLayoutEffect(() => {
    if (width === 0 || height === 0) return;
    const { position, shift } = fitView(corners(box), width, height, insets);
    const [x, y, z] = position;
    camera.position.set(x, y, z);
    camera.fov = MathUtils.radToDeg(2 * Math.atan(height / 2 / focalLength(width, height)));
    camera.setViewOffset(width, height, -shift[0] * width, -shift[1] * height, width, height);
    controls.current?.target.set(x, box.min[1], z - (y - box.min[1]) / Math.tan(PITCH));
    controls.current?.update();
    invalidate();
  }, [box, camera, width, height, insets, invalidate]);

  useEffect(() => {
    const orbit = controls.current;
    if (!orbit) return undefined;
    const turn = (by: number) => () => orbit.setAzimuthalAngle(orbit.getAzimuthalAngle() + by);
    const tilt = (by: number) => () => orbit.setPolarAngle(orbit.getPolarAngle() + by);
    const zoom = (by: number) => () => {
      camera.position.lerp(orbit.target, 1 - by);
      orbit.update();
    };
    const keys = {
      ArrowLeft: turn(-KEY_TURN),
      ArrowRight: turn(KEY_TURN),
      ArrowUp: tilt(-KEY_TURN),
      ArrowDown: tilt(KEY_TURN),
    };
    return listenToKeys(
      new Map(Object.entries({ ...keys, Equal: zoom(1 / KEY_ZOOM), Minus: zoom(KEY_ZOOM) })),
    );
  }, [camera]);

  return (
    <OrbitControls ref={controls} enablePan={false} enableDamping={!still} dampingFactor={0.2} {...LIMITS} />
  );
}

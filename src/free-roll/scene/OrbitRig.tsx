import { OrbitControls } from '@react-three/drei';
import { useFrame, useThree } from '@react-three/fiber';
import { type ComponentRef, type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { type PerspectiveCamera, Vector3 } from 'three';
import { listenToKeys } from '../../input/keyboard';
import { ALLEY } from '../../physics/measures';
import type { Vec3 } from '../../physics/types';
import { aimCamera } from '../../stage/camera/aim-camera';
import { fitView } from '../../stage/camera/framing';
import { useFraming } from '../../stage/camera/framing-context';

const KEY_TURN = 0.2;
const KEY_ZOOM = 1.2;
const EASE_RATE = 4;
const TARGET_Y = 3;
const TREMBLE = 0.4;
const PAN_LIMITS = [
  new Vector3(ALLEY.minX + 4, 0, ALLEY.minZ),
  new Vector3(ALLEY.maxX - 4, 10, ALLEY.maxZ + 8),
] as const;
/** Beyond these the camera would pass through a wall, or see past the alley's end. */
const LIMITS = {
  minAzimuthAngle: -0.6,
  maxAzimuthAngle: 0.6,
  minPolarAngle: 0.1,
  maxPolarAngle: 1.2,
  minDistance: 9,
};
/** A small window's own view may be farther than this. */
const MAX_DISTANCE = 95;

interface OrbitRigProps {
  /** What must be in view, until the player moves the camera. */
  points: readonly Vec3[];
  pitch: number;
  /** Whether the player has moved the camera, so that it is left alone. */
  isOwn: boolean;
  onTakeOver(): void;
}

/** Eases to a view of the given points. The player can orbit, pan and zoom from there, by pointer or keys. */
export function OrbitRig({ points, pitch, isOwn, onTakeOver }: OrbitRigProps): ReactNode {
  const camera = useThree((state) => state.camera as PerspectiveCamera);
  const { width, height } = useThree((state) => state.size);
  const invalidate = useThree((state) => state.invalidate);
  const { insets, still } = useFraming();
  const controls = useRef<ComponentRef<typeof OrbitControls>>(null);
  const shown = useRef<{ cut: string; isEasing: boolean }>(null);
  const view = width > 0 && height > 0 && fitView(points, width, height, insets, 1, pitch);
  const goal = `${JSON.stringify(view)} ${isOwn}`;
  // The next frame may come before React has passed the news back down.
  const owned = useRef(isOwn);
  useEffect(() => {
    owned.current = isOwn;
  }, [isOwn]);
  function take(): void {
    if (!owned.current) onTakeOver();
    owned.current = true;
  }
  const takeByKey = useEffectEvent(take);
  useEffect(() => {
    if (goal) invalidate();
  }, [goal, invalidate]);

  useFrame((_, seconds) => {
    const [orbit, last] = [controls.current, shown.current];
    if (!view || !orbit) return;
    // It waits under a press, or its own move would be taken for the player's.
    if (pressedAt.current && !owned.current) return;
    const cut = `${width} ${height}`;
    const isOwn = owned.current && last !== null;
    const [x, y, z] = view.position;
    const [position, target] = [
      new Vector3(x, y, z),
      new Vector3(x, TARGET_Y, z - (y - TARGET_Y) / Math.tan(pitch)),
    ];
    const gap = camera.position.distanceTo(position) + orbit.target.distanceTo(target);
    const isEasing = !isOwn && !still && last?.cut === cut && gap > 0.02;
    // The first frame after an idle period reports that whole period as its duration.
    const share = isOwn ? 0 : isEasing ? 1 - Math.exp(-EASE_RATE * (last?.isEasing ? seconds : 1 / 60)) : 1;
    shown.current = { cut, isEasing };
    if (isOwn) orbit.target.clamp(...PAN_LIMITS);
    orbit.target.lerp(target, share);
    aimCamera(camera, { ...view, position: camera.position.lerp(position, share).toArray() }, width, height);
    camera.lookAt(orbit.target);
    camera.updateMatrixWorld();
    if (isEasing) invalidate();
  }, -0.5);

  /** Where the camera was at a press. One that moves it no more than a finger's tremble leaves it to the rig. */
  const pressedAt = useRef<Vector3>(null);
  const onStart = (): void => {
    pressedAt.current = camera.position.clone();
  };
  const onEnd = (): void => {
    pressedAt.current = null;
    invalidate();
  };
  function onChange(): void {
    if (pressedAt.current && pressedAt.current.distanceTo(camera.position) > TREMBLE) take();
  }

  useEffect(() => {
    const orbit = controls.current;
    if (!orbit) return undefined;
    const turn = (by: number) => orbit.setAzimuthalAngle(orbit.getAzimuthalAngle() + by);
    const tilt = (by: number) => orbit.setPolarAngle(orbit.getPolarAngle() + by);
    const zoom = (by: number): void => {
      camera.position.lerp(orbit.target, 1 - by);
      orbit.update();
    };
    const moves = [
      ['ArrowLeft', turn, -KEY_TURN],
      ['ArrowRight', turn, KEY_TURN],
      ['ArrowUp', tilt, -KEY_TURN],
      ['ArrowDown', tilt, KEY_TURN],
      ['Equal', zoom, 1 / KEY_ZOOM],
      ['Minus', zoom, KEY_ZOOM],
    ] as const;
    const keys = moves.map(([code, move, by]): [string, () => void] => [
      code,
      () => {
        takeByKey();
        move(by);
      },
    ]);
    return listenToKeys(new Map(keys));
  }, [camera]);

  return (
    <OrbitControls
      ref={controls}
      enableDamping={!still}
      dampingFactor={0.2}
      screenSpacePanning={false}
      onStart={onStart}
      onEnd={onEnd}
      onChange={onChange}
      maxDistance={Math.max(MAX_DISTANCE, view ? view.position[1] / Math.sin(pitch) : 0)}
      {...LIMITS}
    />
  );
}

import { useFrame, useThree } from '@react-three/fiber';
import { type ReactNode, type RefObject, useEffect, useRef } from 'react';
import { MathUtils, type PerspectiveCamera } from 'three';

import type { Vec3 } from '../../physics/types';
import { aimCamera } from './aim-camera';
import { blendViews, fitView, type Insets, PITCH, type Shot, type View } from './framing';

export { TABLE_FRAMING, TABLE_WITH_CAN_FRAMING } from './framing';

export interface CameraMotion {
  /** 0 to 1. */
  shake: number;
}

interface CameraRigProps {
  /** The points that must be in view. */
  points: readonly Vec3[];
  insets: Insets;
  zoom?: number;
  pitch?: number;
  motion?: RefObject<CameraMotion>;
  /** Called on each frame. The camera moves from its framing toward each shot in turn, by a share from 0 to 1. */
  cutaways?(): [shot: Shot, share: number][];
  /** Snaps to a new framing instead of easing. */
  still?: boolean;
}

const FULL_SHAKE = 0.3;
const EASE_RATE = 6;
/** Runs after `motion` is updated, and before anything that projects through the camera. */
const PRIORITY = -0.5;

/** Looks down from the front, and fits the given things into the part of the canvas that the HUD leaves. */
export function CameraRig({
  points,
  insets,
  zoom,
  pitch = PITCH,
  motion,
  cutaways,
  still,
}: CameraRigProps): ReactNode {
  const { width, height } = useThree((state) => state.size);
  const invalidate = useThree((state) => state.invalidate);
  const shown = useRef<{ values: number[]; width: number; height: number; easing: boolean }>(null);
  const view = width > 0 && height > 0 && fitView(points, width, height, insets, zoom, pitch);
  const goal = view ? [...view.position, ...view.shift, view.zoom, pitch] : [];
  const goalKey = goal.join();
  useEffect(() => {
    if (goalKey) invalidate();
  }, [goalKey, invalidate]);

  useFrame((state, seconds) => {
    if (!view) return;
    const last = shown.current;
    let values = goal;
    if (last && !still && last.width === width && last.height === height) {
      // The first frame after an idle period reports that whole period as its duration.
      const step = last.easing ? seconds : 1 / 60;
      values = goal.map((value, i) => MathUtils.damp(last.values[i], value, EASE_RATE, step));
    }
    const easing = values.some((value, i) => Math.abs(value - goal[i]) > (i < 3 ? 0.01 : 0.0003));
    if (easing) invalidate();
    else values = goal;
    shown.current = { values, width, height, easing };

    const camera = state.camera as PerspectiveCamera;
    const { shake = 0 } = motion?.current ?? {};
    const time = performance.now() / 1000;
    const [x, y, z, shiftX, shiftY, lens, tilt] = values;
    let aimed: View = { position: [x, y, z], shift: [shiftX, shiftY], zoom: lens, pitch: tilt };
    for (const [shot, share] of cutaways?.() ?? []) {
      if (share > 0)
        aimed = blendViews(aimed, fitView(shot.points, width, height, insets, shot.zoom, shot.pitch), share);
    }
    aimCamera(camera, aimed, width, height);
    camera.translateX(Math.sin(time * 71) * shake * FULL_SHAKE);
    camera.translateY(Math.sin(time * 53) * shake * FULL_SHAKE);
    camera.updateMatrixWorld();
  }, PRIORITY);
  return null;
}

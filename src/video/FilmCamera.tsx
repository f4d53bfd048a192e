import { useFrame } from '@react-three/fiber';
import { type ReactNode, useRef } from 'react';
import { MathUtils, type PerspectiveCamera } from 'three';
import type { Vec3 } from '../physics/types';
import { takeShot } from '../stage/camera/turned-shot';
import type { Take } from './direction';

/** After a scene's own camera, which it overrules. */
const PRIORITY = -0.4;
/** The share of the way to a moving subject that the camera goes in each frame. */
const GLIDE = 0.22;
/** Within a take it keeps moving in and round, ever more slowly: by this share of the picture, and this angle. */
const DRIFT = { closer: 0.045, yaw: 0.1, frames: 50 };

/** Films a scene in takes. While `take` gives null, the scene's own camera is left alone. */
export function FilmCamera({ take }: { take(): Take | null }): ReactNode {
  const shown = useRef<{ name: string; points: Vec3[]; frames: number }>(null);
  useFrame(({ camera, size }) => {
    const now = take();
    if (!now) {
      shown.current = null;
      return;
    }
    const last = shown.current?.name === now.name ? shown.current : null;
    const points = now.points.map(
      (point, index) =>
        point.map((part, axis) => MathUtils.lerp(last?.points[index]?.[axis] ?? part, part, GLIDE)) as Vec3,
    );
    const frames = last ? last.frames + 1 : 0;
    shown.current = { name: now.name, points, frames };

    const left = Math.exp(-frames / DRIFT.frames);
    const [across, down] = [size.width, size.height].map((pixels) => pixels * DRIFT.closer * left);
    const yaw = (now.yaw ?? 0) + Math.sign(now.yaw ?? 0) * DRIFT.yaw * left;
    const insets = { left: across, right: across, top: down, bottom: down };
    takeShot(camera as PerspectiveCamera, { ...now, points, yaw }, size, insets);
  }, PRIORITY);
  return null;
}

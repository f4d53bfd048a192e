/** What the page's canvas and a video's have in common. */
import { createRoot, extend, type ReconcilerRoot, type RenderProps } from '@react-three/fiber';
import {
  Color,
  DirectionalLight,
  Group,
  HemisphereLight,
  InstancedBufferAttribute,
  InstancedMesh,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  NeutralToneMapping,
  OrthographicCamera,
  RingGeometry,
} from 'three';
import { QUALITY_LEVELS, type Quality } from './quality';

/** The classes of three that scenes may use as JSX elements. Fiber's own `Canvas` would put all of three in the download. */
export const SCENE_ELEMENTS = {
  Color,
  DirectionalLight,
  Group,
  HemisphereLight,
  InstancedBufferAttribute,
  InstancedMesh,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  OrthographicCamera,
  RingGeometry,
};

const CAMERA = { fov: 30, near: 2, far: 400, position: [0, 36, 32] } as const;

export type SceneRoot = ReconcilerRoot<HTMLCanvasElement>;

export function createSceneRoot(canvas: HTMLCanvasElement): SceneRoot {
  extend(SCENE_ELEMENTS);
  return createRoot(canvas);
}

export function rootOptions(quality: Quality, width: number, height: number): RenderProps<HTMLCanvasElement> {
  const { antialias, shadowSize } = QUALITY_LEVELS[quality];
  return {
    size: { width, height, top: 0, left: 0 },
    shadows: shadowSize > 0 && 'percentage',
    camera: CAMERA,
    gl: { antialias, alpha: false, toneMapping: NeutralToneMapping },
  };
}

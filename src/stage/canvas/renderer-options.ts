import type { RenderProps } from '@react-three/fiber';
import { NeutralToneMapping } from 'three';
import { QUALITY_LEVELS, type Quality } from './quality';

const CAMERA = { fov: 30, near: 2, far: 1200, position: [0, 36, 32] } as const;

/** What the page's canvas and a video's have in common. */
export function rendererOptions(
  quality: Quality,
): Pick<RenderProps<HTMLCanvasElement>, 'shadows' | 'camera' | 'gl'> {
  const { antialias, shadowSize } = QUALITY_LEVELS[quality];
  return {
    shadows: shadowSize > 0 && 'percentage',
    camera: CAMERA,
    gl: { antialias, alpha: false, toneMapping: NeutralToneMapping },
  };
}

import type { Quality } from '../stage/canvas/quality';

/** Each one's width over its height. */
export const SHAPES = { wide: 16 / 9, square: 1, upright: 9 / 16 } as const;

export type Shape = keyof typeof SHAPES;

/** In pixels. H.264 needs even numbers. */
export function sizeOf(shape: Shape, quality: Quality): { width: number; height: number } {
  const [long, short, side] = quality === 'low' ? [854, 480, 640] : [1280, 720, 960];
  if (shape === 'square') return { width: side, height: side };
  return shape === 'wide' ? { width: long, height: short } : { width: short, height: long };
}

import type { Vec3 } from '../../../physics/types';

/** Converts between the table and the screen (in CSS pixels), so that labels and buttons can sit on the table. */
export interface Projection {
  toScreen(point: Vec3): { x: number; y: number };
  /** The point at a height above the table that is drawn at this pixel. */
  toTable(x: number, y: number, height: number): Vec3;
  /** The width in pixels of one table unit at this point. */
  unitAt(point: Vec3): number;
}

export type ProjectionFactory = (
  framing: readonly Vec3[],
  width: number,
  height: number,
  insets: Record<'top' | 'right' | 'bottom' | 'left', number>,
  pitch?: number,
) => Projection;

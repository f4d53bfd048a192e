import type { Vec3 } from '../../../physics/types';

/** The camera as the HUD knows it, so that labels and buttons can sit on the table. All in CSS pixels. */
export interface Lens {
  toScreen(point: Vec3): { x: number; y: number };
  /** The point at a height above the table that is drawn at this pixel. */
  toTable(x: number, y: number, height: number): Vec3;
  /** How long one of the table's units is drawn, across the screen. */
  unitAt(point: Vec3): number;
}

export type LensMaker = (
  seats: number,
  width: number,
  height: number,
  insets: Record<'top' | 'right' | 'bottom' | 'left', number>,
) => Lens;

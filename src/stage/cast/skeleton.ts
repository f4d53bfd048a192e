/** The joints that every figure shares. A figure stands on y = 0, faces +z, and is about 5.8 high. */
import type { Vec3 } from '../../physics/types';

/** Those of an arm and a leg are on the +x side. The other side is a mirror image. */
export const JOINTS = {
  body: [0, 1.15, 0],
  head: [0, 3.4, 0],
  arm: [0.92, 2.95, 0.1],
  leg: [0.62, 1.15, 0],
  tail: [0, 1.3, -0.8],
} satisfies Record<string, Vec3>;

export const HEAD_CENTRE: Vec3 = [0, 4.45, 0.1];

/** A figure's file has one mesh for each, though it may lack ears. A face changes by showing some and hiding others. */
export const FACE_PARTS = ['eyes', 'pupils', 'shut', 'joy', 'smile', 'frown', 'gape', 'brow', 'ear'] as const;

export type PartName = keyof typeof JOINTS | (typeof FACE_PARTS)[number];

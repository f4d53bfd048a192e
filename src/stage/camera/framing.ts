import { CAN, CAN_LID, DIE, DUMPSTER, SUPPLY_ROW, slotCentre, TRAY } from '../../physics/measures';
import type { Vec3 } from '../../physics/types';

export interface Box {
  min: Vec3;
  max: Vec3;
}

/** What the HUD covers, in CSS pixels. */
export interface Insets {
  top: number;
  right: number;
  bottom: number;
  left: number;
}

export const NO_INSETS: Insets = { top: 0, right: 0, bottom: 0, left: 0 };

/** A camera's position and lens shift. The shift centres the view in the area that the HUD leaves free. */
export interface View {
  position: Vec3;
  /** As a share of the canvas's width and height: right and down. */
  shift: [x: number, y: number];
  /** Multiplies the focal length. A longer lens draws near and far things at more nearly the same size. */
  zoom: number;
  /** In radians: how far the camera looks down. `PITCH` if absent. */
  pitch?: number;
}

/** What a camera must show, and how. */
export interface Shot extends Partial<Pick<View, 'zoom' | 'pitch'>> {
  points: readonly Vec3[];
}

export const PITCH = (50 * Math.PI) / 180;

/** However much the HUD covers, the scene keeps this fraction of the width and of the height. */
const LEAST_FREE = 0.2;

export function corners({ min, max }: Box): Vec3[] {
  return [0, 1, 2, 3, 4, 5, 6, 7].map((i) => [
    (i & 1 ? max : min)[0],
    (i & 2 ? max : min)[1],
    (i & 4 ? max : min)[2],
  ]);
}

const LEFT = DUMPSTER.minX - DUMPSTER.wall - 0.5;
const RIGHT = TRAY.maxX + TRAY.wall + 0.5;
const CAN_RIGHT = CAN_LID.x + CAN_LID.radius + 0.5;

function supplyRow(right: number): Vec3[] {
  const half = SUPPLY_ROW.depth / 2;
  return corners({ min: [LEFT, 0, SUPPLY_ROW.z - half], max: [right, 3, SUPPLY_ROW.z + half] });
}

const DUMPSTER_AND_LID = corners({
  min: [LEFT, 0, DUMPSTER.minZ - DUMPSTER.wall],
  max: [RIGHT, slotCentre(0, 0)[1] + DIE.side / 4, DUMPSTER.maxZ + DUMPSTER.wall],
});

/** The dumpster, its lid and the supplies. */
export const TABLE_FRAMING: readonly Vec3[] = [...DUMPSTER_AND_LID, ...supplyRow(RIGHT)];

/** The same with the can and its lid, and a supply row as wide as all of them. */
export const TABLE_WITH_CAN_FRAMING: readonly Vec3[] = [
  ...DUMPSTER_AND_LID,
  ...supplyRow(CAN_RIGHT),
  [CAN_RIGHT, CAN.topY, CAN.z - CAN.radius],
];

/** In CSS pixels. Tied to the diagonal, so that perspective is alike on wide and tall screens. */
export function focalLength(width: number, height: number): number {
  return Math.hypot(width, height);
}

/** The nearest view that has every point inside the insets. */
export function fitView(
  points: readonly Vec3[],
  width: number,
  height: number,
  insets: Insets,
  zoom = 1,
  pitch = PITCH,
): View {
  const [sin, cos] = [Math.sin(pitch), Math.cos(pitch)];
  const seen = points.map(([x, y, z]) => [x, y * cos - z * sin, y * sin + z * cos]);
  // Along each screen axis, two planes of the frustum close in until each touches a point.
  const fitAxis = (axis: number, pixels: number, covered: number): { centre: number; back: number } => {
    const slope = Math.max(pixels - covered, pixels * LEAST_FREE) / 2 / (zoom * focalLength(width, height));
    const high = Math.max(...seen.map((point) => point[axis] + slope * point[2]));
    const low = Math.min(...seen.map((point) => point[axis] - slope * point[2]));
    return { centre: (high + low) / 2, back: (high - low) / 2 / slope };
  };
  const across = fitAxis(0, width, insets.left + insets.right);
  const up = fitAxis(1, height, insets.top + insets.bottom);
  const back = Math.max(across.back, up.back);
  return {
    position: [across.centre, up.centre * cos + back * sin, back * cos - up.centre * sin],
    shift: [(insets.left - insets.right) / 2 / width, (insets.top - insets.bottom) / 2 / height],
    zoom,
    pitch,
  };
}

/**
 * A view part of the way between two. It moves the point that the camera looks at, and swings round that.
 * Moving the camera in a straight line would let the subject drift out of the picture.
 */
export function blendViews(from: View, to: View, share: number): View {
  const [a, b] = [from, to].map(({ position: [x, y, z], shift, zoom, pitch = PITCH }) => {
    const distance = (y - TRAY.floorY) / Math.sin(pitch);
    return [x, z - distance * Math.cos(pitch), Math.log(distance), Math.log(zoom), pitch, ...shift];
  });
  const [x, z, logDistance, logZoom, pitch, shiftX, shiftY] = a.map(
    (value, i) => value + (b[i] - value) * share,
  );
  const distance = Math.exp(logDistance);
  return {
    position: [x, TRAY.floorY + distance * Math.sin(pitch), z + distance * Math.cos(pitch)],
    shift: [shiftX, shiftY],
    zoom: Math.exp(logZoom),
    pitch,
  };
}

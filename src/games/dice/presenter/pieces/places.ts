/** Where dice stand when they are not being thrown. */
import { rotationShowing } from '../../../../physics/faces';
import { releasePoint } from '../../../../physics/gesture';
import { CAN_LID, DIE, DUMPSTER, SUPPLY_ROW, TRAY } from '../../../../physics/measures';
import type { Quat, Vec3 } from '../../../../physics/types';
import type { Placement } from '../../../../stage/dice/die-motions';

/** The patch of ground on which a seat's supply stands. */
export interface Spot {
  x: number;
  z: number;
  width: number;
  depth: number;
  /** Dice pass this way between the supply and the lid. */
  via?: { x: number; z: number };
}

const WIDEST_SPOT = 11;
const GAP = 0.7;
const PITCH = 1.12;
const SCALES = [1, 0.8, 0.64, 0.52, 0.42];
const MOST_LAYERS = 2;
/** A seat seldom has more than six dice above what it started with. */
const ROOM_TO_GROW = 6;
/** A corner toward the viewer, so that a die in the hand seems to show no face. */
const IN_FINGERS: Quat = [-0.037, -0.195, 0.232, 0.952];

export function supplySpots(seats: number, withCan = false): Spot[] {
  const left = DUMPSTER.minX - 1;
  const right = withCan ? CAN_LID.x + CAN_LID.radius : TRAY.maxX + 1;
  const share = (right - left) / seats;
  return Array.from({ length: seats }, (_, seat) => ({
    x: left + share * (seat + 0.5),
    z: SUPPLY_ROW.z,
    width: Math.min(share - GAP, WIDEST_SPOT),
    depth: SUPPLY_ROW.depth,
  }));
}

/** Where along the lid's near wall a seat's paw rests. */
export function pawX(seat: number, seats: number): number {
  return TRAY.minX + ((TRAY.maxX - TRAY.minX) * (seat + 0.5)) / seats;
}

/** A rival stands on a drum at the lid's right side. `lean` is how far it leans back, to face a race's camera. */
export const RIVAL_STAND = { x: 14.65, y: 4.4, z: 3.1, scale: 0.8, lean: 0.62 };
export const RIVAL_SHOULDER: Vec3 = [13.95, 6.3, 1.8];

/**
 * A race's camera can't see the supplies, so dice leave and enter the picture past their owner's paw.
 * In a straight line, a set would seem to fly into the dumpster.
 */
export function raceSpots(seats: number): Spot[] {
  return supplySpots(seats).map((spot, seat) => ({
    ...spot,
    via: { x: pawX(seat, seats), z: SUPPLY_ROW.z + 6 },
  }));
}

/** Dice in a large supply are drawn smaller, so that the stack stays too low to hide anything. */
export function inSupply(spot: Spot, index: number, count: number, startingDice: number): Placement {
  const grid = (scale: number): [number, number] => [
    Math.floor(spot.width / (scale * PITCH)),
    Math.floor(spot.depth / (scale * PITCH)),
  ];
  const room = Math.max(count, startingDice + ROOM_TO_GROW);
  const scale =
    SCALES.find((size) => grid(size)[0] * grid(size)[1] * MOST_LAYERS >= room) ?? Math.min(...SCALES);
  const [columns, rows] = grid(scale);
  const column = Math.floor(index / rows) % columns;
  const layer = Math.floor(index / (rows * columns));
  return {
    position: [
      spot.x + (column - (columns - 1) / 2) * scale * PITCH,
      (layer + 0.5) * scale * DIE.side + 0.04,
      spot.z + ((index % rows) - (rows - 1) / 2) * scale * PITCH,
    ],
    rotation: rotationShowing(1 + ((index * 5 + column * 2) % 6)),
    scale,
  };
}

function laneOffset(lane: number, lanes: number): number {
  return lanes > 1 ? (1.9 * lane) / (lanes - 1) - 0.95 : 0;
}

export function inHand(lane: number, lanes: number): Placement {
  return { position: releasePoint({ x: laneOffset(lane, lanes), z: 0.85 }), rotation: IN_FINGERS, scale: 1 };
}

/** For a die whose throw was not seen, as after a reload. */
export function inTray(lane: number, lanes: number, face: number): Placement {
  const x = (TRAY.minX + TRAY.maxX) / 2 + laneOffset(lane, lanes) * 5;
  return {
    position: [x, TRAY.floorY + DIE.side / 2, lane % 2 ? -0.2 : 1.6],
    rotation: rotationShowing(face),
    scale: 1,
  };
}

/** A tower of six rows. */
export const TOWER_DICE = 21;

/** A place in the winners' tower on the lid, from the bottom row up. A tower of few dice has them drawn larger. */
export function inTower(index: number, count: number): Placement {
  const base = Math.ceil((Math.sqrt(8 * count + 1) - 1) / 2);
  const scale = Math.min(3.4, 6 / (base + 0.6));
  let [row, column] = [0, index];
  for (; column >= base - row; row++) column -= base - row;
  const x = (TRAY.minX + TRAY.maxX) / 2 + (column - (base - row - 1) / 2) * scale * 1.2;
  return {
    position: [x, TRAY.floorY + (row + 0.5) * scale * DIE.side, 1.4],
    rotation: rotationShowing(6 - (index % 6)),
    scale,
  };
}

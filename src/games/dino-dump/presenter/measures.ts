/** Sizes and positions on the stone table, shared by the model, the cards and the HUD. Its top is at height 0. */
import type { Seat } from '../../../match/rules';
import type { Vec3 } from '../../../physics/types';

export interface Spot {
  x: number;
  z: number;
}

export const CARD = { width: 2, height: 2.8, radius: 0.16 };
export const SLAB = { width: 32, depth: 16.4 };
export const DECK: Spot = { x: -5.5, z: -0.3 };
export const PILE: Spot = { x: 0, z: -0.3 };
export const PIT: Spot = { x: 5.5, z: -0.3 };
/** The cards in the middle are drawn larger. */
export const MIDDLE_SCALE = 1.25;
export const ROW_STEP = 2.2;
export const MAT = { width: 7.1, depth: 3.55 };
/** How far behind its row a seat holds its hand. */
export const FAN_BEHIND = 2.5;
/** A seat's dinosaur: how far behind the row it sits, how much lower if that is off the table, and its size. */
export const DINER = { behind: 4, below: 1.1, scale: 0.66 };

const FRONT: Spot = { x: 0, z: 4.6 };
const FAR: Spot = { x: 0, z: -4.5 };
const pair = (x: number, z: number, ...between: Spot[]): Spot[] => [{ x: -x, z }, ...between, { x, z }];

/** Clockwise from the front, by the number of seats. */
const SPOTS: Record<number, Spot[]> = {
  2: [FRONT, FAR],
  3: [FRONT, ...pair(6.4, -4.5)],
  4: [FRONT, ...pair(11.2, 0.4, FAR)],
  5: [FRONT, ...pair(11.2, 2.6, ...pair(4.8, -4.5))],
  6: [FRONT, ...pair(11, 4.6, ...pair(8.4, -4.4, FAR))],
};

/** The table is turned so that `front` sits nearest. */
export function spotOf(seat: Seat, front: Seat, seats: number): Spot {
  return SPOTS[seats][(seat - front + seats) % seats];
}

/** What the camera must see. */
export function framingFor(seats: number): Vec3[] {
  const edges = SPOTS[seats].flatMap(({ x, z }) =>
    [-1, 1].map((side): Vec3 => [x + side * (MAT.width / 2 + 0.2), 0, z + MAT.depth / 2]),
  );
  return [...edges, [DECK.x - 2.5, 0, 0], [PIT.x + 2.5, 0, 0], [0, 3.3, FAR.z - DINER.behind]];
}

export interface Finale {
  front: Seat;
  loser: Spot;
  winner: Spot;
  framing: Vec3[];
}

/** The last scene is seen from low down. */
export const FINALE_PITCH = (24 * Math.PI) / 180;
/** How far apart the loser and the winner stand. */
export const FINALE_GAP = 6;

/** The last scene: the loser stands at the far side, on the cards that it is left with, and the winner beside it. */
export function finaleFor(loser: Seat, seats: number): Finale {
  const front = (loser - Math.floor(seats / 2) + seats) % seats;
  const { x, z } = spotOf(loser, front, seats);
  const winner = { x: x + FINALE_GAP, z };
  const framing = [x - MAT.width / 2, winner.x + 2.4].flatMap((edge): Vec3[] => [
    [edge, 0, z + MAT.depth / 2 + 1],
    [edge, 7.6, z],
  ]);
  return { front, loser: { x, z }, winner, framing };
}

import { Color, Vector3 } from 'three';
import { DUMPSTER, HINGE } from '../../../src/physics/measures';
import type { Vec3 } from '../../../src/physics/types';
import { CELLS } from '../atlas';
import { decal } from '../decal';
import { occlude } from '../occlusion';
import { PALETTE } from '../palette';
import {
  ball,
  box,
  floor,
  join,
  lathe,
  outline,
  type Part,
  profile,
  ring,
  sheet,
  steps,
  tint,
  tube,
  type Vec2,
  warp,
} from '../shapes';

const { minX, maxX, minZ, maxZ, floorY, topY, taper, wall } = DUMPSTER;
const [WIDTH, DEPTH, MIDDLE] = [maxX - minX, maxZ - minZ, (minX + maxX) / 2];
const BELLY_Y = 1.2;
const RIM_Y = topY - 0.62;
/** The outside of the near wall stands upright, to show its stickers to a camera above. */
const FRONT = maxZ + wall - 0.1;

/** Each dent has a centre, a radius and a displacement. */
const DENTS: [Vec3, number, Vec3][] = [
  [[MIDDLE - 3.9, topY, maxZ + 0.4], 1.2, [0, -0.3, -0.08]],
  [[minX - 0.3, topY, -1.5], 1.6, [0.08, -0.28, 0]],
  [[MIDDLE + 2.6, topY, minZ - 0.3], 1.3, [0, -0.24, 0]],
  [[maxX, 4.4, FRONT], 1.2, [-0.3, 0, -0.45]],
  [[minX + 0.2, 3.2, FRONT], 1.2, [0.3, 0, -0.45]],
];

function dented(part: Part): Part {
  const force = (point: Vector3, centre: Vec3, reach: number): number =>
    Math.max(0, 1 - (point.distanceTo(new Vector3(...centre)) / reach) ** 2) ** 2;
  tint(part, (point) => {
    const worn = Math.max(...DENTS.map(([centre, reach]) => force(point, centre, reach)));
    return new Color(1, 1, 1).lerp(new Color(4, 0.5, 0.35), worn * 0.8);
  });
  return warp(part, (point) => {
    for (const [centre, reach, push] of DENTS)
      point.addScaledVector(new Vector3(...push), force(point, centre, reach));
  });
}

/** A level loop that lies the given distances outside the top of the inside faces. */
function loop(outX: number, outZ: number, y: number, radius: number, pieces: Vec2): Vec3[] {
  return ring(outline(WIDTH + 2 * outX, DEPTH + 2 * outZ, radius, pieces), [MIDDLE, y, 0]);
}

const lean = (y: number): number => (taper * (topY - y)) / (topY - floorY);

/** Rust that creeps up from the floor in uneven tongues. */
function grimy(colour: string): (point: Vector3) => Color {
  return ({ x, y, z }) => {
    const tide = floorY + 1.3 + 1.1 * Math.sin(x * 1.9 + z * 2.3);
    return new Color(colour).lerp(new Color(PALETTE.rust), Math.min(0.75, Math.max(0, (tide - y) * 0.5)));
  };
}

function tub(): Part {
  const outside = steps(BELLY_Y, RIM_Y + 0.2, 5).map((y) =>
    loop(0.3 - lean(y) * 0.6, FRONT - maxZ, y, 0.6, [12, 3]),
  );
  const rim = profile(
    0.2,
    RIM_Y,
    0.54,
    RIM_Y + 0.06,
    0.56,
    topY - 0.16,
    0.42,
    topY,
    0.1,
    topY,
    0,
    topY - 0.08,
    -0.08,
    topY - 0.4,
  );
  const inside = steps(topY - 0.4, floorY, 3).map((y) => loop(-lean(y), -lean(y), y, 0.22, [6, 5]));
  const [floorX, floorZ] = [steps(minX + taper, maxX - taper, 7), steps(minZ + taper, maxZ - taper, 6)];
  return join(
    dented(sheet(outside, grimy(PALETTE.teal))),
    dented(
      sheet(
        rim.map(([out, y]) => loop(out, out, y, 0.3 + out, [16, 8])),
        PALETTE.tealLight,
      ),
    ),
    sheet(inside, grimy(PALETTE.tealInside)),
    floor(floorX, floorY, floorZ, PALETTE.tealFloor),
  );
}

/** A shallow rib pressed into an inside wall, which lies `half` from the middle along -z. */
function pressing(x: number, half: number): Part {
  const rib = box([x - 0.36, floorY, -0.16], [x + 0.36, RIM_Y, 0.06], PALETTE.teal, 0.1);
  return warp(rib, (point) => {
    point.z += lean(point.y) - half;
  });
}

function ribs(): Part {
  const front = [-5.65, -3.05, 3.05, 5.65].map((x) =>
    box(
      [x - 0.27, BELLY_Y + 0.2, FRONT - 0.3],
      [x + 0.27, RIM_Y + 0.2, FRONT + 0.24],
      PALETTE.tealLight,
      0.14,
    ),
  );
  const back = [-4, -2, 0, 2, 4].map((x) => pressing(x, DEPTH / 2));
  const sides = [-1, 1].flatMap((side) =>
    [-2.6, 0, 2.6].map((x) => pressing(x, WIDTH / 2).rotateY((side * Math.PI) / 2)),
  );
  const rivets = [-5.65, -3.05, 3.05, 5.65].flatMap((x) =>
    [2.7, 4.9].map((y) => ball([x, y, FRONT + 0.24], 0.13, PALETTE.cream, 5)),
  );
  const bumper = box(
    [-6.2, BELLY_Y - 0.1, FRONT - 0.6],
    [6.2, BELLY_Y + 0.6, FRONT + 0.26],
    PALETTE.teal,
    0.14,
  );
  return join(front, back, sides, rivets, bumper).translate(MIDDLE, 0, 0);
}

function wheel(x: number, side: number): Part {
  const tyre = lathe(
    profile(0.6, -0.7, 1.05, -0.6, 1.05, -0.1, 0.9, 0.06, 0.56, 0.02),
    side > 0 ? 18 : 10,
    PALETTE.rubber,
  );
  const hub = lathe(profile(0.6, 0, 0.52, 0.12, 0.36, 0.04, 0, 0.04), 12, PALETTE.yellow);
  return join(tyre, side > 0 ? [hub, ball([0, 0.05, 0], 0.2, PALETTE.red, 7)] : [])
    .rotateX((side * Math.PI) / 2)
    .translate(MIDDLE + x, 1.05, side * (FRONT + 0.34));
}

function fittings(): Part {
  // Each hinge is three knuckles on a pin.
  const knuckle = profile(0.12, -0.25, 0.25, -0.25, 0.3, -0.2, 0.3, 0.2, 0.25, 0.25, 0.12, 0.25);
  const hinges = [-3.4, 0, 3.4].map((z) =>
    join(
      [-0.53, 0, 0.53].map((y) => lathe(knuckle, 14, y ? '#8296b2' : '#66708c').translate(0, y, 0)),
      [-0.8, 0.8].map((y) => ball([0, y, 0], [0.18, 0.12, 0.18], PALETTE.rust, 8)),
    )
      .rotateX(Math.PI / 2)
      .translate(HINGE.x, HINGE.y - 0.1, z),
  );
  const grip: Vec3[] = [
    [0.4, 0, -2],
    [-0.6, 0, -1.8],
    [-0.8, 0, 0],
    [-0.6, 0, 1.8],
    [0.4, 0, 2],
  ];
  return join(hinges, tube(grip, 0.18, PALETTE.yellow, 12).translate(minX - wall, 5.3, 0));
}

function stickers(): Part {
  return join(
    decal(CELLS.logo, 5.4, 0.45).scale(1, 1.14, 1).rotateZ(0.025).translate(0, 3.62, 0),
    decal(CELLS.noDoubles, 2).scale(1, 1.2, 1).rotateZ(0.12).translate(-4.35, 4.4, 0),
    decal(CELLS.banana, 1.3, 'round').rotateZ(-0.3).translate(-4.2, 2.9, 0),
    decal(CELLS.paw, 1.5, 'round').rotateZ(-0.25).translate(4.2, 4.55, 0),
    decal(CELLS.luckySix, 1.3).rotateZ(0.2).translate(4.45, 3, 0),
    decal(CELLS.hazard, 5.8, 0.05).translate(0, BELLY_Y + 0.25, 0.24),
  ).translate(MIDDLE, 0, FRONT + 0.04);
}

function fillLine(): Part {
  const y = topY - 1.7;
  return decal(CELLS.fillLine, 4.6, 0.14)
    .rotateZ(-0.04)
    .rotateX(-Math.atan(lean(topY - 1)))
    .translate(MIDDLE, y, minZ + lean(y) + 0.09);
}

export function buildDumpster(): Part {
  const wheels = [-4.35, 4.35].flatMap((x) => [wheel(x, 1), wheel(x, -1)]);
  const ground = floor([-20, 20], 0, [-20, 20], '#000000');
  return join(occlude(join(tub(), ribs(), wheels, fittings()), 3, [ground]), stickers(), fillLine());
}

/** What only Free Roll draws: the bucket, the tin can, and the sides of the dumpster that show when it is tipped. */
import { Color, type Vector3 } from 'three';
import { BUCKET, BUCKET_HANDLE, HANDLE_RADIUS, ROPE, TIN } from '../../../src/free-roll/world/measures';
import { DUMPSTER } from '../../../src/physics/measures';
import type { Vec3 } from '../../../src/physics/types';
import { ATLAS, CELLS, type Cell } from '../atlas';
import { decal } from '../decal';
import { PALETTE } from '../palette';
import {
  attribute,
  ball,
  box,
  join,
  lathe,
  type Part,
  points,
  profile,
  range,
  sheet,
  steps,
  tube,
  type Vec2,
  warp,
} from '../shapes';

const SIDES = 32;

/** A picture from the atlas, wrapped round the y axis and facing +z. `radiusAt` is the surface's radius. */
function label(cell: Cell, width: number, radiusAt: (y: number) => number): Part {
  const height = (width * cell.height) / cell.width;
  const rows = [-height / 2, height / 2].map((y) =>
    steps(-width / 2, width / 2, 12).map((x): Vec3 => [x, y, 0]),
  );
  const flat = sheet(rows, '#ffffff');
  const uvs = points(flat).map(({ x, y }) => [
    (cell.x + cell.width / 2 + (x / width) * (cell.width - 10)) / ATLAS.width,
    (cell.y + cell.height / 2 - (y / height) * (cell.height - 10)) / ATLAS.height,
  ]);
  return warp(flat.setAttribute('uv', attribute(uvs)), (point) => {
    const [angle, radius] = [point.x / radiusAt(0), radiusAt(point.y) + 0.03];
    point.set(radius * Math.sin(angle), point.y, radius * Math.cos(angle));
  });
}

function bucket(): Part {
  const { bottomRadius, topRadius, height, wall } = BUCKET;
  const [top, bottom] = [height / 2, -height / 2];
  const inner = (y: number): number => bottomRadius + ((topRadius - bottomRadius) * (y - bottom)) / height;
  const outer = (y: number): number => inner(y) + wall;
  const band = (y: number): Part =>
    lathe(
      profile(outer(y), y - 0.22, outer(y) + 0.07, y - 0.12, outer(y) + 0.08, y + 0.12, outer(y), y + 0.22),
      SIDES,
      PALETTE.cream,
    );
  const shaded = ({ y }: Vector3): Color =>
    new Color('#17406b').lerp(new Color('#3f9bd8'), (y - bottom) / height);
  const base = bottom - 2 * wall;
  const rim: Vec2[] = [
    [outer(top), top - 0.45],
    [outer(top) + 0.1, top - 0.3],
    [outer(top) + 0.08, top - 0.05],
    [topRadius + wall / 2, top + 0.02],
    [topRadius, top - 0.1],
  ];
  const pivots = [-1, 1].map((side) =>
    ball([0, 0, side * (outer(0) + 0.05)], [0.5, 0.5, 0.2], PALETTE.red, 12),
  );
  return join(
    lathe(
      profile(0, base + 0.06, bottomRadius - 0.3, base + 0.06, bottomRadius - 0.2, base, outer(bottom), base),
      SIDES,
      '#2f86c2',
    ),
    lathe(
      [
        [outer(bottom), base],
        [outer(bottom), bottom],
        [outer(top), top - 0.4],
      ],
      SIDES,
      PALETTE.sky,
    ),
    lathe(rim, SIDES, PALETTE.yellow),
    lathe(profile(topRadius, top - 0.1, inner(0), 0, bottomRadius, bottom), SIDES, shaded),
    lathe(profile(bottomRadius, bottom, 0, bottom), SIDES, '#17406b'),
    band(bottom + 0.3),
    band(top - 1.1),
    pivots,
    label(CELLS.logo, 3.7, (y) => outer(y - 1.55)).translate(0, -1.55, 0),
  );
}

function handle(): Part {
  const knot = BUCKET_HANDLE[BUCKET_HANDLE.length - 1];
  const wire = BUCKET_HANDLE.slice(1).flatMap((to, index) => [
    tube([BUCKET_HANDLE[index], to], HANDLE_RADIUS, PALETTE.steel, 1),
    ball(to, HANDLE_RADIUS, PALETTE.steel, 6),
  ]);
  const strands = steps(knot[1], ROPE.topY, 150).map(
    (y, turn): Vec2 => [ROPE.radius * (turn % 2 ? 1.1 : 0.85), y],
  );
  const twist = ({ x, z }: Vector3): string =>
    Math.hypot(x, z) > ROPE.radius ? '#e8c48a' : PALETTE.woodDark;
  return join(
    wire,
    wire.map((part) => part.clone().rotateY(Math.PI)),
    ball(knot, [0.34, 0.42, 0.34], PALETTE.wood, 8),
    lathe(strands, 5, twist),
  );
}

/** Its paper is white, so that each can takes a colour of its own. */
function tin(): Record<'tin' | 'tinPaper', Part> {
  const { radius, height } = TIN;
  const [top, paper] = [height / 2, height / 2 - 0.24];
  const end = lathe(
    profile(
      radius - 0.04,
      paper,
      radius - 0.04,
      top - 0.12,
      radius,
      top - 0.1,
      radius,
      top,
      radius - 0.1,
      top,
      radius - 0.12,
      top - 0.05,
      0.45,
      top - 0.05,
      0.4,
      top - 0.02,
      0.35,
      top - 0.05,
      0,
      top - 0.05,
    ),
    20,
    ({ y }) => (y > top - 0.01 ? '#eef4fa' : PALETTE.steel),
  );
  const picture = (cell: Cell): Part => label(cell, 1.1, () => radius - 0.02);
  return {
    tin: join(end, end.clone().rotateX(Math.PI), picture(CELLS.banana), picture(CELLS.paw).rotateY(Math.PI)),
    tinPaper: lathe(profile(radius - 0.02, -paper, radius - 0.02, paper), 20, '#ffffff'),
  };
}

function dumpsterBack(): Part {
  const { minX, maxX, maxZ, wall } = DUMPSTER;
  const [half, back, bellyY] = [(maxX - minX) / 2 - 0.3, maxZ + wall - 0.1, 1.2];
  const belly = box([-half, bellyY, -back + 0.05], [half, bellyY + 0.3, back - 0.05], PALETTE.tealFloor, 0.2);
  const axles = [-4.35, 4.35].map((x) =>
    tube(
      [
        [x, 1.3, -back],
        [x, 1.3, back],
      ],
      0.2,
      PALETTE.iron,
      1,
    ),
  );
  const hubs = [-4.35, 4.35].flatMap((x) => [
    lathe(profile(0.62, 0, 0.52, 0.12, 0.36, 0.04, 0, 0.04), 12, PALETTE.yellow)
      .rotateX(Math.PI / 2)
      .translate(x, 1.05, back + 0.34),
    ball([x, 1.05, back + 0.39], 0.2, PALETTE.red, 7),
  ]);
  const seams = range(4).map((seam) => {
    const x = [-5.2, -2.9, 2.9, 5.2][seam];
    return box([x - 0.25, 2.4, back - 0.1], [x + 0.25, 5.8, back + 0.06], PALETTE.tealLight, 0.05);
  });
  // These are upside down on a standing dumpster, so that they can be read when it lies on its front.
  const stickers = [
    decal(CELLS.keepOut, 4.4)
      .rotateZ(Math.PI + 0.05)
      .translate(0, 3.7, back + 0.04),
    decal(CELLS.paw, 1.5, 'round')
      .rotateZ(2.6)
      .translate(4.05, 4.4, back + 0.04),
  ];
  return join(belly, axles, join(hubs, seams, stickers).rotateY(Math.PI)).translate((minX + maxX) / 2, 0, 0);
}

export function buildToys(): Record<string, Part> {
  return { bucket: bucket(), handle: handle(), ...tin(), dumpsterBack: dumpsterBack() };
}

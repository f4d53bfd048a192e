import { TRAY } from '../../../src/physics/measures';
import type { Vec3 } from '../../../src/physics/types';
import { CELLS } from '../atlas';
import { decal } from '../decal';
import { occlude } from '../occlusion';
import { PALETTE } from '../palette';
import { ball, box, floor, join, outline, type Part, ring, sheet, steps, tube } from '../shapes';
import { slotGlow, slottedPlate } from './slots';

const { minX, maxX, minZ, maxZ, floorY, topY, wall } = TRAY;
const [LEFT, RIGHT, NEAR, MIDDLE] = [minX - wall, maxX + wall, maxZ + wall, (minX + maxX) / 2];
/** The lid is as deep as the dumpster that it shuts. */
const FAR = -NEAR;
export const LID_UNDERSIDE = floorY - wall;
/** Above this the near wall is a clear pane, so that it hides no die. */
const SILL_Y = floorY + 0.55;

function frame(): Part {
  const sides = [LEFT, maxX].flatMap((x) => [
    box([x, floorY - 0.2, FAR], [x + wall, topY - 0.2, NEAR - 0.04], PALETTE.tangerine),
    box([x - 0.04, topY - 0.34, FAR], [x + wall + 0.04, topY, NEAR], PALETTE.yellow, 0.1),
  ]);
  const posts = [LEFT + wall / 2, RIGHT - wall / 2].flatMap((x) => [
    box(
      [x - 0.28, LID_UNDERSIDE - 0.04, maxZ - 0.04],
      [x + 0.28, topY + 0.02, NEAR + 0.1],
      PALETTE.yellow,
      0.14,
    ),
    ...[floorY + 0.1, topY - 0.5].map((y) => ball([x, y, NEAR + 0.08], 0.13, PALETTE.cream, 5)),
  ]);
  return join(
    sides,
    posts,
    box([LEFT, LID_UNDERSIDE, FAR], [RIGHT, floorY - 0.04, NEAR - 0.04], PALETTE.tangerine, 0.12),
    box([LEFT + 0.1, LID_UNDERSIDE + 0.04, maxZ], [RIGHT - 0.1, SILL_Y, NEAR], PALETTE.tangerine, 0.1),
    box([LEFT + 0.1, floorY - 0.2, FAR + 0.04], [RIGHT - 0.1, topY - 0.2, FAR + 0.3], PALETTE.tangerine),
    box([LEFT, topY - 0.34, FAR - 0.04], [RIGHT, topY, FAR + 0.3], PALETTE.yellow, 0.1),
    box([minX, topY - 0.16, minZ - 0.24], [maxX, topY, minZ], PALETTE.yellow, 0.06),
  );
}

function shelf(): Part {
  const [back, front] = [FAR + 0.2, minZ - 0.16];
  const face = [floorY, topY - 0.08].map((y) => [minX, maxX].map((x): Vec3 => [x, y, minZ - 0.02]));
  return join(
    slottedPlate(
      0,
      outline(maxX - minX + 0.2, front - back, 0.02, [1, 1], 1),
      MIDDLE,
      (front + back) / 2,
      PALETTE.mat,
    ),
    sheet(face, ({ y }) => (y > floorY ? PALETTE.tangerine : '#a4501e')),
  );
}

/** The lid's outside. It is modelled as seen when shut, and then turned over. */
function outside(): Part {
  const ribs = [-5.5, -4.6, 4.6, 5.5].map((x) =>
    box([x - 0.24, -0.2, -4.6], [x + 0.24, 0.16, 4.6], PALETTE.yellow, 0.12),
  );
  const grip: Vec3[] = [
    [-1.8, -0.1, 3.7],
    [-1.6, 0.3, 4.1],
    [0, 0.34, 4.3],
    [1.6, 0.3, 4.1],
    [1.8, -0.1, 3.7],
  ];
  return join(
    ribs,
    tube(grip, 0.2, PALETTE.steel, 12),
    decal(CELLS.logo, 8, 0.7)
      .rotateX(-Math.PI / 2)
      .translate(0, 0.04, -0.5),
  )
    .rotateZ(Math.PI)
    .translate(MIDDLE, LID_UNDERSIDE, 0);
}

function mat(walls: Part): Part {
  const xs = [minX, minX + 0.5, ...steps(minX + 1.4, maxX - 1.4, 4), maxX - 0.5, maxX];
  const zs = [minZ - 0.02, minZ + 0.5, ...steps(minZ + 1.4, maxZ - 1.4, 2), maxZ - 0.5, maxZ];
  const stitch = (inset: number): Vec3[] =>
    ring(outline(maxX - minX - 2 * inset, maxZ - minZ - 2 * inset, 1.5 - inset, [1, 1], 5), [
      MIDDLE,
      floorY + 0.02,
      (minZ + maxZ) / 2,
    ]);
  return join(
    occlude(floor(xs, floorY, zs, PALETTE.mat), 2.2, [walls]),
    sheet([stitch(0.7), stitch(0.8)], '#56657f'),
  );
}

function pane(): Part {
  const band = (low: number, high: number): Part =>
    box([minX, low, maxZ], [maxX, high, maxZ + 0.14], '#cfeaff', 0.02);
  const glint = (x: number, width: number): Part =>
    sheet(
      [SILL_Y, topY].map((y) => [x, x + width].map((at): Vec3 => [at + (y - SILL_Y) * 0.5, y, maxZ + 0.18])),
      '#ffffff',
    );
  return join(
    band(SILL_Y - 0.1, topY),
    band(topY - 0.12, topY).translate(0, 0, 0.02),
    glint(minX + 0.4, 0.5),
    glint(minX + 1.1, 0.16),
    glint(maxX - 1.6, 0.3),
  );
}

/** The lid, lying open. */
export function buildLid(): Record<'lid' | 'outside' | 'mat' | 'pane' | 'glow', Part> {
  const lid = join(frame(), shelf());
  return { lid, outside: outside(), mat: mat(lid), pane: pane(), glow: slotGlow() };
}

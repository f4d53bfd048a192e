import { Color, type Vector3 } from 'three';
import { TRAY } from '../../../src/physics/measures';
import type { Vec3 } from '../../../src/physics/types';
import { CELLS } from '../atlas';
import { decal } from '../decal';
import { PALETTE } from '../palette';
import {
  attribute,
  ball,
  box,
  floor,
  join,
  outline,
  type Part,
  points,
  ring,
  sheet,
  steps,
  tint,
  tube,
} from '../shapes';
import { slottedPlate } from './slots';

const { minX, maxX, minZ, maxZ, floorY, topY, wall } = TRAY;
const [LEFT, RIGHT, NEAR, MIDDLE] = [minX - wall, maxX + wall, maxZ + wall, (minX + maxX) / 2];
/** The lid is as deep as the dumpster that it shuts. */
const FAR = -NEAR;
export const LID_UNDERSIDE = floorY - wall;
/** Above this the near wall is a clear pane, so that it hides no die. */
const SILL_Y = floorY + 0.55;
const GROOVE = 0.09;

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
    box([LEFT, LID_UNDERSIDE, FAR], [RIGHT, floorY - 0.14, NEAR - 0.04], PALETTE.tangerine, 0.12),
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

/** The lamp is up to the left. Its light is warm there, and fades to a cool dusk at the far corner. */
function lampLight({ x, z }: Vector3): Color {
  const away = Math.min(1, Math.hypot((x - 3.4) / 11, (z + 0.2) / 9));
  return new Color(1, 0.97, 0.9).lerp(new Color(0.36, 0.38, 0.52), away * away * (3 - 2 * away));
}

/** Moulded ribs, whose tops are the floor on which dice roll. The grooves between are too narrow to matter. */
function mat(): Part {
  const ribs = steps(minZ + 0.95, maxZ - 0.95, 4).map((z) => {
    const [length, width] = [maxX - minX - 0.7, 1.36];
    const loop = (inset: number, y: number): Vec3[] =>
      ring(outline(length - 2 * inset, width - 2 * inset, 0.5 - inset, [10, 1], 5), [MIDDLE, y, z]);
    const top = loop(0.15, floorY);
    const spine = top.map(([x]): Vec3 => [Math.max(minX + 1.2, Math.min(maxX - 1.2, x)), floorY, z]);
    return sheet(
      [loop(0, floorY - GROOVE), loop(0.05, floorY - 0.02), loop(0.11, floorY), top, spine],
      // Dirt lies low on a rib's side, and its shoulder is rubbed bright.
      ({ y, z: across }) =>
        new Color().setScalar(y < floorY - 0.03 ? 0.4 : Math.abs(across - z) > 0.55 ? 1 : 0.8),
    );
  });
  const grooves = floor(steps(minX, maxX, 8), floorY - GROOVE, steps(minZ - 0.04, maxZ, 4), '#a8a4b0');
  const part = tint(join(ribs, grooves), lampLight);
  const share = (value: number, min: number, max: number): number =>
    Math.max(0, Math.min(1, (value - min) / (max - min)));
  return part.setAttribute(
    'uv',
    attribute(points(part).map(({ x, z }) => [share(x, minX, maxX), share(z, minZ, maxZ)])),
  );
}

/** What is moulded, bolted and stuck on the lid's walls. */
function details(): Part {
  const stiffener = (): Part => box([-0.16, floorY - 0.2, -0.2], [0.16, topY - 0.3, 0.08], '#ff9a3a', 0.07);
  const far = [0.9, 3.6, 9.8, 12.5].map((x) => stiffener().translate(x, 0, minZ - 0.02));
  const sides = [-1.9, 0.1, 2.1, 4.1].flatMap((z) => [
    stiffener()
      .rotateY(Math.PI / 2)
      .translate(minX, 0, z),
    stiffener()
      .rotateY(-Math.PI / 2)
      .translate(maxX, 0, z),
  ]);
  const bolts = [-1.9, 2.1].flatMap((z) =>
    [LEFT, maxX].map((x) => ball([x + wall / 2, topY, z], [0.12, 0.07, 0.12], PALETTE.steel, 8)),
  );
  const onFarWall = [
    decal(CELLS.keepOut, 1.7).rotateZ(0.1).translate(2.25, 5.15, 0),
    decal(CELLS.banana, 1.05, 'round').rotateZ(0.4).translate(10.75, 5.3, 0),
    decal(CELLS.paw, 1, 'round').rotateZ(-0.3).translate(11.6, 4.85, 0.02),
  ].map((sticker) => tint(sticker, () => new Color(0.72, 0.62, 0.52)).translate(0, 0, minZ + 0.01));
  const tape = [1.1, 7.3].map((x) =>
    decal(CELLS.hazard, 5, 0.03).translate(x + 2.5, floorY + 0.1, NEAR + 0.02),
  );
  const gum = [0, 0.16].map((at) =>
    ball([maxX + 0.14 + at, topY, 0.4 + at], [0.2 - at / 2, 0.09, 0.24 - at / 2], PALETTE.pink, 10),
  );
  return join(far, sides, bolts, onFarWall, tape, gum);
}

/** Black is the clear sheet, and white its polished edge. */
function pane(): Part {
  const xs = steps(minX, maxX, 8);
  const strip = (rows: [y: number, z: number][], colour: string): Part =>
    sheet(
      rows.map(([y, z]) => xs.map((x): Vec3 => [x, y, z])),
      colour,
    );
  return join(
    strip(
      [
        [topY, maxZ],
        [SILL_Y - 0.1, maxZ],
      ],
      '#000000',
    ),
    strip(
      [
        [SILL_Y - 0.1, maxZ + 0.1],
        [topY, maxZ + 0.1],
      ],
      '#000000',
    ),
    strip(
      [
        [topY, maxZ + 0.1],
        [topY, maxZ + 0.04],
      ],
      '#ffffff',
    ),
  );
}

/** The lid, lying open. */
export function buildLid(): Record<'lid' | 'outside' | 'mat' | 'pane', Part> {
  const walls = tint(join(frame(), details()), (point) => lampLight(point).lerp(new Color(1, 1, 1), 0.45));
  return { lid: join(walls, shelf()), outside: outside(), mat: mat(), pane: pane() };
}

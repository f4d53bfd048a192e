import { Color, type Vector3 } from 'three';
import { CAN, CAN_LID } from '../../../src/physics/measures';
import type { Vec3 } from '../../../src/physics/types';
import { CELLS } from '../atlas';
import { decal } from '../decal';
import { occlude } from '../occlusion';
import { PALETTE } from '../palette';
import { circle, floor, join, lathe, type Part, profile, tint, tube, warp } from '../shapes';
import { crate } from './junk';
import { slottedPlate } from './slots';

const SIDES = 32;
const FLUTES = 18;

function can(): Part {
  const { radius, floorY, topY, wall } = CAN;
  const outer = radius + wall;
  const flute = ({ x, y, z }: Vector3): number =>
    y < floorY + 0.2 || y > topY - 0.9 ? 0 : Math.cos(Math.atan2(z, x) * FLUTES);
  const fluted = (part: Part, depth: number): Part =>
    warp(
      tint(part, (point) => new Color().setScalar(0.72 + 0.28 * flute(point))),
      (point) => {
        const swell = 1 + depth * flute(point);
        point.set(point.x * swell, point.y, point.z * swell);
      },
    );
  const hoop = (y: number): Part =>
    lathe(
      profile(outer - 0.1, y - 0.24, outer + 0.12, y - 0.12, outer + 0.12, y + 0.12, outer - 0.1, y + 0.24),
      SIDES,
      PALETTE.steel,
    );
  const grip: Vec3[] = [
    [-0.2, 0, -0.8],
    [0.4, -0.3, -0.7],
    [0.55, -0.5, 0],
    [0.4, -0.3, 0.7],
    [-0.2, 0, 0.8],
  ];
  return join(
    fluted(
      lathe(
        profile(outer, 0, outer, 1.1, outer, 1.5, outer, topY - 1, outer, topY - 0.6, outer, topY - 0.2),
        FLUTES * 4,
        PALETTE.steel,
      ),
      0.032,
    ),
    fluted(
      lathe(
        profile(radius, topY - 0.2, radius, topY - 1, radius, floorY + 0.4, radius, floorY),
        FLUTES * 4,
        '#8aa2bd',
      ),
      0.015,
    ),
    lathe(profile(radius, floorY, radius * 0.6, floorY, 0, floorY), SIDES, '#667590'),
    lathe(
      profile(
        outer,
        topY - 0.46,
        outer + 0.16,
        topY - 0.3,
        outer + 0.1,
        topY - 0.04,
        radius + 0.1,
        topY,
        radius - 0.02,
        topY - 0.12,
        radius,
        topY - 0.3,
      ),
      SIDES,
      '#b3c8dc',
    ),
    hoop(0.3),
    [0, Math.PI].map((turn) =>
      tube(grip, 0.13, PALETTE.red, 10)
        .translate(outer, topY - 1, 0)
        .rotateY(turn),
    ),
  ).translate(CAN.x, 0, CAN.z);
}

const STAND_HEIGHT = CAN_LID.floorY - 0.7;

function dish(): Part {
  const { x, z, radius, floorY: y } = CAN_LID;
  const section = profile(
    2,
    STAND_HEIGHT,
    radius,
    y - 0.4,
    radius + 0.2,
    y - 0.1,
    radius + 0.22,
    y + 0.16,
    radius + 0.1,
    y + 0.26,
    radius,
    y + 0.16,
    radius - 0.02,
    y - 0.04,
  );
  return join(
    lathe(section, SIDES, '#b3c8dc').translate(x, 0, z),
    slottedPlate(1, circle(radius, SIDES), x, z, PALETTE.mat),
  );
}

export function buildCan(): Record<'can', Part> {
  const stand = crate([4.6, STAND_HEIGHT, 4.6], PALETTE.red, PALETTE.wood).translate(CAN_LID.x, 0, CAN_LID.z);
  const label = decal(CELLS.keepOut, 1.9).translate(CAN_LID.x, 0.8, CAN_LID.z + 2.26);
  const ground = floor([0, 40], 0, [-20, 20], '#000000');
  return { can: join(occlude(join(can(), stand), 3, [ground]), dish(), label) };
}

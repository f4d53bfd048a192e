import { Quaternion, ShapeGeometry, Vector3 } from 'three';
import { DIE, FACE_NORMALS } from '../../../src/physics/measures';
import type { Vec3 } from '../../../src/physics/types';
import {
  attribute,
  circle,
  join,
  lathe,
  type Part,
  points,
  range,
  shape,
  sheet,
  solid,
  steps,
  type Vec2,
} from '../shapes';

const HALF = DIE.side / 2;
const FLAT = HALF - DIE.cornerRadius;
const PIP = { radius: 0.108, depth: 0.06, spacing: 0.25 };

/** For faces 1 to 6, the pips' places on a three-by-three grid. */
const LAYOUTS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** Where a face's pips are, from -1 to 1 each way. */
export function pipPlaces(face: number): Vec2[] {
  return LAYOUTS[face - 1].map((place) => [(place % 3) - 1, Math.floor(place / 3) - 1]);
}

function withNormals(part: Part, normal: (point: Vector3) => Vector3): Part {
  return part.setAttribute(
    'normal',
    attribute(points(part).map((point) => normal(point).normalize().toArray())),
  );
}

const core = (point: Vector3): Vector3 => point.clone().clampScalar(-FLAT, FLAT);
const outward = (point: Vector3): Vector3 => point.sub(core(point));

/** The +z face's share of the rounded edges, and its flat middle unless that is to be drilled. */
function shell(bends: number, drilled: boolean): Part {
  const bend = steps(0, Math.PI / 4, bends).map((angle) => FLAT + DIE.cornerRadius * Math.tan(angle));
  const across = [...bend.map((value) => -value).reverse(), ...bend];
  const round = (point: Vector3): Vec3 =>
    core(point).add(outward(point).setLength(DIE.cornerRadius)).toArray();
  const part = sheet(
    across.map((y) => across.map((x) => round(new Vector3(x, y, HALF)))),
    '#ffffff',
  );
  if (drilled) {
    const index = Array.from(part.getIndex()?.array ?? []);
    index.splice(index.length / 2 - 3, 6);
    part.setIndex(index);
  }
  return withNormals(part, outward);
}

function sunkFace(pips: Vec2[]): Part {
  const sides = 16;
  const flat = shape([
    [FLAT, FLAT],
    [-FLAT, FLAT],
    [-FLAT, -FLAT],
    [FLAT, -FLAT],
  ]);
  flat.holes.push(...pips.map((pip) => shape(circle(PIP.radius, sides), pip)));
  const bowls = pips.map(([x, y]) => {
    const bowl = lathe(
      [
        [PIP.radius, 0],
        [0, -PIP.depth],
      ],
      sides,
      '#000000',
    ).rotateX(Math.PI / 2);
    return withNormals(bowl, (point) => new Vector3(-point.x, -point.y, PIP.radius * 1.2)).translate(
      x,
      y,
      HALF,
    );
  });
  const drilled = solid(new ShapeGeometry(flat), '#ffffff').translate(0, 0, HALF);
  return join(shell(2, true), withNormals(drilled, outward), bowls);
}

function printedFace(pips: Vec2[]): Part {
  const dots = pips.map((pip) =>
    solid(new ShapeGeometry(shape(circle(PIP.radius * 1.06, 8), pip)), '#000000'),
  );
  return join(shell(1, false), withNormals(join(dots).translate(0, 0, HALF + 0.008), outward));
}

function cube(face: (pips: Vec2[]) => Part): Part {
  return join(
    range(6).map((i) => {
      const pips = pipPlaces(i + 1).map(([x, y]): Vec2 => [x * PIP.spacing, y * PIP.spacing]);
      const turn = new Quaternion().setFromUnitVectors(new Vector3(0, 0, 1), new Vector3(...FACE_NORMALS[i]));
      return face(pips).applyQuaternion(turn);
    }),
  );
}

/** White with black pips, to be coloured when drawn. `plain` has flat pips, for low quality. */
export function buildDie(): Record<'die' | 'plain', Part> {
  return { die: cube(sunkFace), plain: cube(printedFace) };
}

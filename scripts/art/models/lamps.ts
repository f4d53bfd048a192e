import { Vector3 } from 'three';
import { ALLEY } from '../../../src/physics/measures';
import type { Vec3 } from '../../../src/physics/types';
import { PALETTE } from '../palette';
import {
  attribute,
  ball,
  box,
  floor,
  join,
  lathe,
  type Part,
  points,
  profile,
  range,
  sheet,
  steps,
  tube,
} from '../shapes';

export const LAMP = new Vector3(-13.9, 7.5, ALLEY.minZ + 1.5);

const BULB_COLOURS = ['#ffd873', '#ff8fb8', '#7fe6d0', '#ffab5e'];
const STRING = { from: -12, to: 24, swags: 3, bulbs: 15 };

function along(t: number): Vec3 {
  const sag = Math.abs(Math.sin(t * Math.PI * STRING.swags));
  return [STRING.from + (STRING.to - STRING.from) * t, 8.5 - 1.3 * sag, ALLEY.minZ + 0.5];
}

/** A square, turned to the camera, on which the game draws a round glow. */
function halo([x, y, z]: Vec3, radius: number, colour: string): Part {
  const square = floor([-1, 1], 0, [-1, 1], colour);
  return square
    .setAttribute('uv', attribute(points(square).map((corner) => [(corner.x + 1) / 2, (corner.z + 1) / 2])))
    .scale(radius, 1, radius)
    .rotateX(1)
    .translate(x, y + 0.35, z + 0.5);
}

/** Lit windows, each a place on a wall and a turn. Only wide and tall screens see them. */
const WINDOWS: [Vec3, number][] = [
  [[-6, 11.5, ALLEY.minZ], 0],
  [[6.5, 11.5, ALLEY.minZ], 0],
  [[ALLEY.minX, 4.5, 3], Math.PI / 2],
  [[ALLEY.maxX, 4.5, 3], -Math.PI / 2],
];

function windows(build: () => Part): Part[] {
  return WINDOWS.map(([at, turn]) =>
    build()
      .rotateY(turn)
      .translate(...at),
  );
}

function windowFrame(): Part {
  return join(
    [-2.2, 0, 2.2].map((x) => box([x - 0.18, 0, -0.1], [x + 0.18, 5, 0.24], PALETTE.violet)),
    [2.5, 5].map((y) => box([-2.4, y - 0.18, -0.1], [2.4, y + 0.18, 0.28], PALETTE.violet)),
    box([-2.7, -0.4, -0.1], [2.7, 0.06, 0.7], '#8b8298', 0.12),
  );
}

function windowLight(): Part {
  const rows = [0, 5].map((y) => [-2.2, 2.2].map((x): Vec3 => [x, y, 0.06]));
  return sheet(rows, ({ y }) => (y > 0 ? '#a8553a' : '#e8a552'));
}

/** The wall lamp, a string of party bulbs and the windows. */
export function buildLamps(): Record<'fittings' | 'bulbs' | 'halos', Part> {
  const arm: Vec3[] = [
    [0, 0.6, -1.6],
    [0, 1.7, -1.1],
    [0, 1.8, -0.3],
    [0, 0.9, 0],
  ];
  const shade = lathe(profile(1.1, 0.1, 1.15, 0.2, 0.8, 0.7, 0.3, 0.95, 0, 1), 14, PALETTE.red).rotateX(-0.6);
  const lamp = join(tube(arm, 0.12, PALETTE.iron), shade).translate(...LAMP.toArray());
  const hung = range(STRING.bulbs).map((i) => {
    const [x, y, z] = along((i + 0.5) / STRING.bulbs);
    return { at: [x, y - 0.34, z] as Vec3, colour: BULB_COLOURS[i % BULB_COLOURS.length] };
  });
  const filament: Vec3 = [LAMP.x, LAMP.y - 0.15, LAMP.z + 0.25];
  return {
    fittings: join(lamp, windows(windowFrame), tube(steps(0, 1, 24).map(along), 0.06, PALETTE.navy, 24, 3)),
    bulbs: join(
      ball(filament, 0.6, '#fff6d8', 14),
      windows(windowLight),
      hung.map(({ at, colour }) => ball(at, [0.25, 0.32, 0.25], colour, 12)),
    ),
    halos: join(
      halo(filament, 2.4, '#ffc46b'),
      hung.map(({ at, colour }) => halo(at, 1.3, colour)),
    ),
  };
}

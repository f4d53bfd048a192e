import { Color, MathUtils, type Vector3 } from 'three';
import { ALLEY, DRAIN } from '../../../src/physics/measures';
import type { Vec3 } from '../../../src/physics/types';
import { occlude } from '../occlusion';
import {
  attribute,
  floor,
  join,
  lathe,
  type Part,
  points,
  profile,
  sheet,
  steps,
  type Vec2,
  warp,
} from '../shapes';
import { buildClutter } from './clutter';
import { buildDrain, buildGrate } from './drain';
import { buildLamps, LAMP } from './lamps';

const { minX, maxX, minZ, maxZ } = ALLEY;
/** Far enough that no camera sees an edge. */
const BEYOND = 160;
const TILE = 8;
const HEIGHTS = [0, 1, 2.5, 4.5, 6.5, 8.5, 11, 18, BEYOND];

/** The lamp's pool of light, baked into the vertex colours: warm on the play area, violet beyond. */
function dusk(point: Vector3): Color {
  const fromTable = Math.hypot((point.x + 1) / 29, (point.z - 4) / 17, point.y / 20);
  const pool = 1 - MathUtils.smoothstep(fromTable, 0.3, 1.15);
  const glare = 1 - MathUtils.smoothstep(point.distanceTo(LAMP), 1, 11);
  return new Color(0.22, 0.22, 0.4).lerp(
    new Color(1, 0.9, 0.76),
    Math.round(Math.max(pool, glare) * 24) / 24,
  );
}

function mapped(part: Part, uv: (point: Vector3) => Vec2): Part {
  return part.setAttribute('uv', attribute(points(part).map(uv)));
}

function wall(plan: Vec2[], heights = HEIGHTS): Part {
  return sheet(
    heights.map((y) => plan.map(([x, z]): Vec3 => [x, y, z])),
    dusk,
  );
}

function walls(): Part {
  const along = [...steps(minZ, maxZ, 6), 30, 60];
  const back = wall([-BEYOND, ...steps(minX, maxX, 23), BEYOND].map((x) => [x, minZ]));
  const sides = join(wall(along.toReversed().map((z) => [minX, z])), wall(along.map((z) => [maxX, z])));
  return join(
    mapped(back, ({ x, y }) => [x / TILE, -y / TILE]),
    mapped(sides, ({ y, z }) => [z / TILE, -y / TILE]),
  );
}

function ground(): Part {
  const xs = [-BEYOND, -30, ...steps(minX, maxX, 46), 32, BEYOND];
  const behind = [minZ, -6.5, -5, -3, -1, 1, 3, 4.5, DRAIN.minZ];
  const beside = [DRAIN.minZ, 6.5, DRAIN.maxZ];
  const inFront = [DRAIN.maxZ, 9, 11, 13, 15, maxZ, 19, 24, BEYOND];
  const aroundDrain = join(
    floor(xs, 0, behind, dusk),
    floor([...xs.filter((x) => x < DRAIN.minX), DRAIN.minX], 0, beside, dusk),
    floor([DRAIN.maxX, ...xs.filter((x) => x > DRAIN.maxX)], 0, beside, dusk),
    floor(xs, 0, inFront, dusk),
  );
  return mapped(aroundDrain, ({ x, z }) => [x / (2 * TILE), z / (2 * TILE)]);
}

function graffiti(): Part {
  const [left, width, low, height] = [15, 8.8, 2.2, 4.4];
  const piece = wall(
    steps(left, left + width, 4).map((x) => [x, minZ + 0.04]),
    [low, low + height],
  );
  piece.setAttribute(
    'color',
    attribute(
      points(piece).map((point) =>
        dusk(point)
          .addScalar(0.5)
          .toArray()
          .map((value) => Math.min(1, value)),
      ),
    ),
  );
  return mapped(piece, ({ x, y }) => [
    MathUtils.clamp((x - left) / width, 0, 1),
    MathUtils.clamp(1 - (y - low) / height, 0, 1),
  ]);
}

/** The puddle reflects the sky: violet on the far side, sunset on the near side. */
function puddle([x, z]: Vec2, size: number): Part {
  const sky = (point: Vector3): Color =>
    new Color('#565c96').lerp(new Color('#ffb08a'), Math.max(0, point.z - point.x * 0.4) ** 2 * 0.7);
  const water = join(
    lathe(profile(1.1, 0, 1, 0), 28, '#2a2440'),
    lathe(profile(1, 0, 0.5, 0, 0, 0), 28, sky),
  );
  return warp(water, (point) => {
    const angle = Math.atan2(point.z, point.x);
    point.multiplyScalar(size * (1 + 0.14 * Math.sin(angle * 3 + x) + 0.08 * Math.sin(angle * 5)));
  })
    .scale(1.2, 1, 0.9)
    .translate(x, 0.02, z);
}

/** The alley, with baked shade from the objects that will stand in it. */
export function buildAlley(standing: Part[]): Record<string, Part> {
  const { fittings, bulbs, halos } = buildLamps();
  const [clutter, bricks, paving] = [buildClutter(), walls(), ground()];
  return {
    ground: occlude(paving, 5, [clutter, bricks, ...standing]),
    walls: occlude(bricks, 3, [clutter, paving, ...standing]),
    clutter: join(occlude(clutter, 1.6, [paving, bricks, ...standing]), fittings, buildDrain()),
    grate: buildGrate(),
    graffiti: graffiti(),
    puddle: join(puddle([17.4, -2.6], 2.1), puddle([15.4, -5.8], 0.7)),
    bulbs,
    halos,
  };
}

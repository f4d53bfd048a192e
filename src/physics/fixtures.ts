import { Quaternion, Vec3 as Vector } from 'cannon-es';
import { type Area, inset } from './arenas';
import { createStatic } from './engine/bodies';
import type { RigidBody } from './engine/body';
import { box, type ColliderDesc, plane } from './engine/shapes';
import { ALLEY, CAN, CAN_LID, DUMPSTER, TRAY } from './measures';
import { DUMPSTER_LEAN } from './scenery/dumpster';
import { SHELF_DEPTH } from './scenery/lid';
import { SIDE_CONTACT } from './settings';
import type { ArenaId, Surface, Vec3 } from './types';

const CAN_SIDES = 16;

function createPlane(surface: Surface, point: Vec3, normal: Vec3): ColliderDesc {
  return plane(surface, point, normal, normal[1] < 0.5 ? SIDE_CONTACT : undefined);
}

function createBlock(surface: Surface, position: Vec3, size: Vec3, turn = new Quaternion()): ColliderDesc {
  return box(surface, size, { position, rotation: turn.toArray() });
}

/** A floor and four infinite walls, which lean out by `lean` for each unit of height. */
function enclosure(floor: Surface, side: Surface, area: Area, floorY: number, lean = 0): ColliderDesc[] {
  return [
    createPlane(floor, [0, floorY, 0], [0, 1, 0]),
    createPlane(side, [area.minX, floorY, 0], [1, lean, 0]),
    createPlane(side, [area.maxX, floorY, 0], [-1, lean, 0]),
    createPlane(side, [0, floorY, area.minZ], [0, lean, 1]),
    createPlane(side, [0, floorY, area.maxZ], [0, lean, -1]),
  ];
}

function slab(surface: Surface, { minX, maxX, minZ, maxZ }: Area, bottom: number, top: number): ColliderDesc {
  return createBlock(
    surface,
    [(minX + maxX) / 2, (bottom + top) / 2, (minZ + maxZ) / 2],
    [maxX - minX, top - bottom, maxZ - minZ],
  );
}

function around<Item>(count: number, make: (x: number, z: number, turn: Quaternion) => Item): Item[] {
  return Array.from({ length: count }, (_, side) => {
    const angle = (2 * Math.PI * side) / count;
    return make(Math.sin(angle), Math.cos(angle), new Quaternion().setFromAxisAngle(Vector.UNIT_Y, angle));
  });
}

const DUMPSTER_DEPTH = DUMPSTER.topY - DUMPSTER.floorY;

function insideDumpster(): ColliderDesc[] {
  const leaning = enclosure(
    'dumpster',
    'dumpster',
    inset(DUMPSTER, DUMPSTER.taper),
    DUMPSTER.floorY,
    DUMPSTER_LEAN,
  );
  // Above the rim the walls go straight up, so that no die can come to rest outside it.
  return [...leaning, ...enclosure('dumpster', 'dumpster', DUMPSTER, DUMPSTER.floorY).slice(1)];
}

function insideCan(): ColliderDesc[] {
  const { x, z, radius, floorY } = CAN;
  return [
    createPlane('can', [x, floorY, z], [0, 1, 0]),
    ...around(CAN_SIDES, (dx, dz) =>
      createPlane('can', [x + dx * radius, 0, z + dz * radius], [-dx, 0, -dz]),
    ),
  ];
}

function dumpsterObstacle(): ColliderDesc[] {
  const { minX, maxX, minZ, maxZ, floorY, topY, taper, wall } = DUMPSTER;
  const lean = new Quaternion().setFromAxisAngle(Vector.UNIT_X, Math.atan(DUMPSTER_LEAN));
  const [width, depth] = [maxX - minX, maxZ - minZ];
  const out = (wall - taper) / 2;
  const sides = around(4, (dx, dz, turn) =>
    createBlock(
      'dumpster',
      [
        (minX + maxX) / 2 + dx * (width / 2 + out),
        (floorY + topY) / 2,
        (minZ + maxZ) / 2 + dz * (depth / 2 + out),
      ],
      [Math.abs(dx) > 0.5 ? depth : width, DUMPSTER_DEPTH, wall],
      turn.mult(lean),
    ),
  );
  // The base reaches the ground, so that no die hides underneath. Outside, the near wall is upright.
  const outer = inset(DUMPSTER, -wall);
  return [
    slab('dumpster', inset(DUMPSTER, taper - wall), 0, floorY),
    slab('dumpster', { ...outer, minZ: maxZ }, 0, topY),
    ...sides,
  ];
}

function lidObstacle(): ColliderDesc[] {
  const { floorY, topY, wall } = TRAY;
  const outer = { ...inset(TRAY, -wall), minZ: TRAY.minZ - SHELF_DEPTH };
  const rims = [{ maxX: TRAY.minX }, { minX: TRAY.maxX }, { maxZ: TRAY.minZ }, { minZ: TRAY.maxZ }];
  return [
    slab('wall', outer, 0, floorY - wall),
    slab('lid', outer, floorY - wall, floorY),
    ...rims.map((rim) => slab('lid', { ...outer, ...rim }, floorY, topY)),
  ];
}

function canObstacles(): ColliderDesc[] {
  const square = (x: number, z: number, half: number): Area =>
    inset({ minX: x, maxX: x, minZ: z, maxZ: z }, -half);
  const middle = CAN.radius + CAN.wall / 2;
  const stave = 2 * middle * Math.tan(Math.PI / CAN_SIDES);
  const staves = around(CAN_SIDES, (dx, dz, turn) =>
    createBlock(
      'can',
      [CAN.x + dx * middle, CAN.topY / 2, CAN.z + dz * middle],
      [stave, CAN.topY, CAN.wall],
      turn,
    ),
  );
  // Four planks laid across each other make an octagon.
  const disc = (x: number, z: number, radius: number, bottom: number, top: number): ColliderDesc[] =>
    around(8, (_x, _z, turn) => turn)
      .slice(0, 4)
      .map((turn) =>
        createBlock('can', [x, (bottom + top) / 2, z], [radius * 0.8, top - bottom, radius * 1.92], turn),
      );
  const crateTop = CAN_LID.floorY - 0.5;
  return [
    ...staves,
    ...disc(CAN.x, CAN.z, CAN.radius, 0, CAN.floorY),
    ...disc(CAN_LID.x, CAN_LID.z, CAN_LID.radius, crateTop, CAN_LID.floorY),
    slab('wall', square(CAN_LID.x, CAN_LID.z, CAN_LID.radius * 0.75), 0, crateTop),
  ];
}

/** Rough blocks for the junk that stands by the walls: x, z, width, depth and height. */
const JUNK = [
  [-15.8, -2.6, 3, 3, 3],
  [-15.4, 0.7, 2.3, 2.3, 2.3],
  [-19.8, -3.4, 2.5, 2.5, 2.5],
  [-19.8, 3, 1.2, 1.2, 2.2],
  [-18.4, -7.15, 6, 1.7, 0.6],
  [22.2, -6.5, 2.8, 2.4, 2.4],
  [22.5, 0.6, 2.3, 2.3, 0.9],
];

const BUILDERS: Record<ArenaId | 'can', () => ColliderDesc[]> = {
  tray: () => enclosure('lid', 'lid', TRAY, TRAY.floorY),
  alley: () => [
    ...enclosure('ground', 'wall', ALLEY, 0),
    ...dumpsterObstacle(),
    ...lidObstacle(),
    ...canObstacles(),
    ...JUNK.map(([x, z, width, depth, height]) =>
      createBlock('ground', [x, height / 2, z], [width, height, depth]),
    ),
  ],
  dumpster: insideDumpster,
  can: insideCan,
};

const built = new Map<string, RigidBody[]>();

/** The static colliders of an arena or of the can. They never change, so worlds share them. */
export function staticCollidersOf(place: ArenaId | 'can'): readonly RigidBody[] {
  const fixtures = built.get(place) ?? BUILDERS[place]().map((collider) => createStatic([collider]));
  built.set(place, fixtures);
  return fixtures;
}

import { Quaternion, Vec3 as Vector } from 'cannon-es';
import { ARENAS, type Area, inset } from '../src/physics/arenas';
import { createDie } from '../src/physics/engine/bodies';
import { legalGesture, randomGesture, releasePoint } from '../src/physics/gesture';
import { launch, spreadApart } from '../src/physics/launch';
import { randomRotation } from '../src/physics/maths';
import { ALLEY, DUMPSTER, TRAY } from '../src/physics/measures';
import { seededRandom } from '../src/physics/random';
import { alleyPieces } from '../src/physics/scenery/alley';
import { canColliders, canLidColliders } from '../src/physics/scenery/can';
import { DUMPSTER_LEAN, dumpsterColliders } from '../src/physics/scenery/dumpster';
import { lidColliders } from '../src/physics/scenery/lid';
import { CONTACT, SIDE_CONTACT } from '../src/physics/settings';
import type { ArenaId, ContactMaterial, Pose, Vec3 } from '../src/physics/types';

export interface Start extends Pose {
  velocity: Vec3;
  spin: Vec3;
}

/** A static box. */
export interface Wall extends Pose {
  size: Vec3;
  material: ContactMaterial;
}

/** The same walls and dice for every engine. */
export interface Scene {
  arena: ArenaId;
  walls: Wall[];
  dice: Start[];
}

const SLAB: Vec3 = [120, 120, 4];

function slab(point: Vec3, normal: Vec3, material: ContactMaterial): Wall {
  const unit = new Vector(...normal).unit();
  return {
    position: new Vector(...point).addScaledVector(-SLAB[2] / 2, unit).toArray(),
    rotation: new Quaternion().setFromVectors(Vector.UNIT_Z, unit).toArray(),
    size: SLAB,
    material,
  };
}

/** Walls too tall to clear, so that a die which is found outside has gone through one. */
function sides({ minX, maxX, minZ, maxZ }: Area, y: number, lean = 0): Wall[] {
  return [
    slab([minX, y, 0], [1, lean, 0], SIDE_CONTACT),
    slab([maxX, y, 0], [-1, lean, 0], SIDE_CONTACT),
    slab([0, y, minZ], [0, lean, 1], SIDE_CONTACT),
    slab([0, y, maxZ], [0, lean, -1], SIDE_CONTACT),
  ];
}

/** Every box among the alley's own colliders, with square edges. */
function obstacles(): Wall[] {
  return [alleyPieces().flat(), dumpsterColliders(), lidColliders(), canColliders(), canLidColliders()]
    .flat()
    .filter(({ kind }) => kind === 'box')
    .map(({ position, rotation, core, rounding, material }) => {
      return { position, rotation, material, size: core.map((half) => 2 * (half + rounding)) as Vec3 };
    });
}

const WALLS: Record<ArenaId, Wall[]> = {
  tray: [slab([0, TRAY.floorY, 0], [0, 1, 0], CONTACT.lid), ...sides(TRAY, 0)],
  dumpster: [
    slab([0, DUMPSTER.floorY, 0], [0, 1, 0], CONTACT.dumpster),
    ...sides(inset(DUMPSTER, DUMPSTER.taper), DUMPSTER.floorY, DUMPSTER_LEAN),
    ...sides(DUMPSTER, 0),
  ],
  alley: [slab([0, 0, 0], [0, 1, 0], CONTACT.ground), ...sides(ALLEY, 0), ...obstacles()],
};

/** Dice as the game releases them. */
export function makeScene(arena: ArenaId, count: number, seed: number): Scene {
  const random = seededRandom(seed);
  const gestures = Array.from({ length: count }, (_, lane) =>
    legalGesture(randomGesture(random, lane, count)),
  );
  const points = gestures.map((gesture) => releasePoint(gesture, arena));
  const dice = spreadApart(points, ARENAS[arena].reach).map((position, label) => {
    const die = createDie(label, { position, rotation: randomRotation(random) });
    launch(die, gestures[label], arena, random);
    return { ...die.pose, velocity: die.velocity.toArray(), spin: die.angularVelocity.toArray() };
  });
  return { arena, walls: WALLS[arena], dice };
}

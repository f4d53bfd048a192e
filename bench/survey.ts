import { Quaternion, Vec3 as Vector } from 'cannon-es';
import { ARENAS } from '../src/physics/arenas';
import { emptyPose, poseAt } from '../src/physics/clip';
import { topFace } from '../src/physics/faces';
import { liesOn } from '../src/physics/faults';
import { randomGesture } from '../src/physics/gesture';
import { between } from '../src/physics/maths';
import { DIE } from '../src/physics/measures';
import { drawSeed, type Random, seededRandom } from '../src/physics/random';
import { frameCount } from '../src/physics/recorder';
import { LIFT_SECONDS } from '../src/physics/rethrow';
import { throwDice } from '../src/physics/throw';
import type { ArenaId, Clip, Gesture, Pose } from '../src/physics/types';

export type Hand = (random: Random, lane: number, lanes: number) => Gesture;

export const HANDS = {
  natural: randomGesture,
  weakest: (random, lane, lanes) => ({ ...randomGesture(random, lane, lanes), strength: 0 }),
  hardest: (random, lane, lanes) => ({ ...randomGesture(random, lane, lanes), strength: 1 }),
  repeated: () => ({ x: 0, z: 0.5, heading: 0, strength: 0.1, curve: 0 }),
  /** A gesture from anywhere, in any direction. A third of them are at full strength. */
  wild: (random) => ({
    x: between(random, -1, 1),
    z: between(random, -1, 1),
    heading: between(random, -Math.PI, Math.PI),
    strength: Math.min(1, 1.5 * random()),
    curve: between(random, -1, 1),
  }),
} satisfies Record<string, Hand>;

export interface Trial {
  hand: Hand;
  throws: number;
  seed: number;
  dice?: number;
  arena?: ArenaId;
  load?: number;
}

export interface Survey {
  /** For each seat, its face in every throw. */
  faces: number[][];
  seconds: number[];
  /** Counts of dice. */
  thrown: number;
  rethrown: number;
  lost: number;
  struckAir: number;
  /** Dice that ended visible, yet tilted more than the arena allows. */
  unclear: number;
  /** The farthest that any die ever reached into the floor or through the arena's outline. */
  deepest: number;
}

const inverse = new Quaternion();
const local = new Vector();

/** How far a rounded die reaches from its centre along a direction. */
function extent({ rotation: [x, y, z, w] }: Pose, direction: Vector): number {
  inverse.set(-x, -y, -z, w).vmult(direction, local);
  const core = DIE.side / 2 - DIE.cornerRadius;
  return core * (Math.abs(local.x) + Math.abs(local.y) + Math.abs(local.z)) + DIE.cornerRadius;
}

/** Leaves out the frames of a rethrow, in which a die is carried by hand. */
function deepestReach(clip: Clip, arena: ArenaId): number {
  const pose = emptyPose();
  let deepest = 0;
  for (let die = 0; die < clip.dice; die++) {
    const lifts = clip.rethrows.filter((rethrow) => rethrow.die === die);
    for (let frame = 0; frame < frameCount(clip); frame++) {
      const lifted = lifts.findLast(({ time }) => time < frame * clip.step);
      if (lifted && frame * clip.step < lifted.time + LIFT_SECONDS) continue;
      const { bounds, floorY } = ARENAS[lifted ? ARENAS[arena].rethrowIn : arena];
      const [x, y, z] = poseAt(clip, die, frame * clip.step, pose).position;
      deepest = Math.max(
        deepest,
        extent(pose, Vector.UNIT_Y) - (y - floorY),
        extent(pose, Vector.UNIT_X) - Math.min(x - bounds.minX, bounds.maxX - x),
        extent(pose, Vector.UNIT_Z) - Math.min(z - bounds.minZ, bounds.maxZ - z),
      );
    }
  }
  return deepest;
}

function countUnclear(clip: Clip, arena: ArenaId): number {
  const ends = clip.faces.map((_, die) => poseAt(clip, die, clip.seconds));
  const centres = ends.map(({ position }) => new Vector(...position));
  return ends.filter(
    ({ rotation }, die) =>
      topFace(rotation).tilt > ARENAS[arena].maxTilt + 0.001 &&
      !centres.some((other) => liesOn(other, centres[die])),
  ).length;
}

/** Impacts on the invisible part of a wall. In the alley that is only above the kerb. */
function airStrikes({ impacts }: Clip, arena: ArenaId): { die: number }[] {
  const { rimY, bounds } = ARENAS[arena];
  return impacts.filter(
    ({ surface, position: [, y, z] }) =>
      surface !== 'die' && y > rimY && (arena !== 'alley' || z > bounds.maxZ - 0.5),
  );
}

export function survey({ hand, throws, seed, dice = 1, arena = 'tray', load }: Trial): Survey {
  const random = seededRandom(seed);
  const faces = Array.from({ length: dice }, (): number[] => []);
  const found: Survey = {
    faces,
    seconds: [],
    thrown: dice * throws,
    rethrown: 0,
    lost: 0,
    struckAir: 0,
    unclear: 0,
    deepest: 0,
  };
  const distinctDice = (events: { die: number }[]): number => new Set(events.map(({ die }) => die)).size;
  for (let count = 0; count < throws; count++) {
    const gestures = faces.map((_, lane) => hand(random, lane, dice));
    const clip = throwDice({ seed: drawSeed(random), gestures, arena, load });
    for (const [seat, face] of clip.faces.entries()) faces[seat].push(face);
    found.seconds.push(clip.seconds);
    found.rethrown += distinctDice(clip.rethrows);
    found.lost += distinctDice(clip.rethrows.filter(({ reason }) => reason === 'lost'));
    found.struckAir += distinctDice(airStrikes(clip, arena));
    found.unclear += countUnclear(clip, arena);
    found.deepest = Math.max(found.deepest, deepestReach(clip, arena));
  }
  return found;
}

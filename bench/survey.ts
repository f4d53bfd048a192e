import { Quaternion, Vec3 as Vector } from 'cannon-es';
import { ARENAS } from '../src/physics/arenas';
import { emptyPose, poseAt } from '../src/physics/clip';
import { exitOf } from '../src/physics/exits';
import { isLeaning, topFace } from '../src/physics/faces';
import { isOutside } from '../src/physics/faults';
import { randomGesture } from '../src/physics/gesture';
import { between } from '../src/physics/maths';
import { DIE } from '../src/physics/measures';
import { drawSeed, type Random, seededRandom } from '../src/physics/random';
import { LIFT_SECONDS } from '../src/physics/rethrow';
import { throwDice } from '../src/physics/throw';
import type { ArenaId, Clip, Gesture } from '../src/physics/types';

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
  /** For each throw, when it ended; and for each die, when its final face came up to stay. */
  seconds: number[];
  landings: number[];
  /** Counts of dice. */
  thrown: number;
  rethrown: number;
  /** Over a rim or the kerb, whether or not they were then thrown again. */
  spilled: number;
  /** Through a floor or a wall. */
  escaped: number;
  leaning: number;
  /** The farthest that any die ever reached into the ground, or into the tray's floor or walls. */
  deepest: number;
}

const pose = emptyPose();
const inverse = new Quaternion();
const local = new Vector();

/** How far a rounded die in `pose` reaches from its centre along a direction. */
function extent(direction: Vector): number {
  const [x, y, z, w] = pose.rotation;
  inverse.set(-x, -y, -z, w).vmult(direction, local);
  const core = DIE.side / 2 - DIE.cornerRadius;
  return core * (Math.abs(local.x) + Math.abs(local.y) + Math.abs(local.z)) + DIE.cornerRadius;
}

/** Leaves out the frames of a rethrow, in which a die is carried by hand. */
function deepestReach(clip: Clip, arena: ArenaId): number {
  const { bounds, floorY, rimY } = ARENAS[arena];
  let deepest = 0;
  for (let die = 0; die < clip.dice; die++) {
    const lifts = clip.rethrows.filter((rethrow) => rethrow.die === die);
    for (let time = 0; time <= clip.seconds; time += clip.step) {
      if (lifts.some((lift) => time > lift.time && time < lift.time + LIFT_SECONDS)) continue;
      const [x, y, z] = poseAt(clip, die, time, pose).position;
      deepest = Math.max(deepest, extent(Vector.UNIT_Y) - y);
      if (arena !== 'tray' || isOutside(pose.position, ARENAS.tray) || y > rimY - 0.8) continue;
      deepest = Math.max(
        deepest,
        extent(Vector.UNIT_Y) - (y - floorY),
        extent(Vector.UNIT_X) - Math.min(x - bounds.minX, bounds.maxX - x),
        extent(Vector.UNIT_Z) - Math.min(z - bounds.minZ, bounds.maxZ - z),
      );
    }
  }
  return deepest;
}

/** The moment after which a die's final face stays within 20° of up. */
function landingTime(clip: Clip, die: number): number {
  for (let time = clip.seconds; time > 0; time -= clip.step) {
    const { face, tilt } = topFace(poseAt(clip, die, time, pose).rotation);
    if (face !== clip.faces[die] || tilt > Math.PI / 9) return time;
  }
  return 0;
}

export function survey({ hand, throws, seed, dice = 1, arena = 'tray', load }: Trial): Survey {
  const random = seededRandom(seed);
  const faces = Array.from({ length: dice }, (): number[] => []);
  const found: Survey = {
    faces,
    seconds: [],
    landings: [],
    thrown: dice * throws,
    rethrown: 0,
    spilled: 0,
    escaped: 0,
    leaning: 0,
    deepest: 0,
  };
  const distinctDice = (events: { die: number }[]): number => new Set(events.map(({ die }) => die)).size;
  for (let count = 0; count < throws; count++) {
    const gestures = faces.map((_, lane) => hand(random, lane, dice));
    const clip = throwDice({ seed: drawSeed(random), gestures, arena, load });
    for (const [seat, face] of clip.faces.entries()) faces[seat].push(face);
    found.seconds.push(clip.seconds);
    found.rethrown += distinctDice(clip.rethrows);
    for (let die = 0; die < dice; die++) {
      const exit = exitOf(clip, die, arena);
      if (exit) found[exit]++;
      if (isLeaning(poseAt(clip, die, clip.seconds).rotation)) found.leaning++;
      found.landings.push(landingTime(clip, die));
    }
    found.deepest = Math.max(found.deepest, deepestReach(clip, arena));
  }
  return found;
}

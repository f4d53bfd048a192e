/** What can be done to the dice in the tray. Chance is passed in. */
import { poseAt } from '../physics/clip';
import { rotationShowing, topFace } from '../physics/faces';
import { randomGesture } from '../physics/gesture';
import { between, clamp, distance } from '../physics/maths';
import { DIE, TRAY } from '../physics/measures';
import { drawSeed, type Random } from '../physics/random';
import { throwDice } from '../physics/throw';
import type { Clip, Flick, Gesture, Vec3 } from '../physics/types';
import { MAX_HISTORY, MAX_TRAY_DICE, type ReadThrow, type StoredTray, type TrayDie } from './stored-tray';

const MIDDLE: Vec3 = [(TRAY.minX + TRAY.maxX) / 2, TRAY.floorY + DIE.side / 2, (TRAY.minZ + TRAY.maxZ) / 2];
/** Where a new die may be put, nearest to the middle first. */
const SPOTS = [0, -1, 1, -2, 2].flatMap((row) =>
  [0, -1, 1, -2, 2, -3, 3].map(
    (column): Vec3 => [MIDDLE[0] + 1.7 * column, MIDDLE[1], MIDDLE[2] + 1.6 * row],
  ),
);

export function readDice(dice: readonly TrayDie[]): ReadThrow {
  return dice.map(({ rotation, held }) => ({ face: topFace(rotation).face, held }));
}

export function totalOf(read: ReadThrow): number {
  return read.reduce((sum, { face }) => sum + face, 0);
}

/** Lays new dice on clear spots, or takes dice away, the held ones last. */
export function withCount(dice: readonly TrayDie[], wanted: number): TrayDie[] {
  const count = clamp(wanted, 1, MAX_TRAY_DICE);
  const next = [...dice];
  while (next.length > count)
    next.splice(
      next.findLastIndex(({ held }) => !held),
      1,
    );
  while (next.length < count) {
    const roomAt = (spot: Vec3): number =>
      Math.min(1.5, ...next.map(({ position }) => distance(position, spot)));
    const position = SPOTS.reduce((best, spot) => (roomAt(spot) > roomAt(best) ? spot : best));
    next.push({ position, rotation: rotationShowing(1 + (next.length % 6)), held: false });
  }
  return next;
}

/** Five dice in a row, showing 1 to 5. */
export function firstDice(): TrayDie[] {
  return withCount([], 5)
    .sort((a, b) => a.position[0] - b.position[0])
    .map((die, index) => ({ ...die, rotation: rotationShowing(index + 1) }));
}

/** A flung handful starts side by side, at the edge that the fling came from. */
function flungGesture(
  { heading, strength, curve }: Flick,
  random: Random,
  lane: number,
  lanes: number,
): Gesture {
  const aside = (lane - (lanes - 1) / 2) * Math.min(0.4, 1.8 / lanes);
  const [sin, cos] = [Math.sin(heading), Math.cos(heading)];
  return {
    x: -0.9 * sin + aside * cos,
    z: 0.9 * cos + aside * sin,
    heading: heading + between(random, -0.2, 0.2),
    strength: 0.3 + 0.7 * strength,
    curve,
  };
}

/** Throws every die that is not held. The clip has those dice, in their order. There must be at least one. */
export function throwFreeDice(
  tray: StoredTray,
  random: Random,
  flick?: Flick,
): { tray: StoredTray; clip: Clip } {
  const free = tray.dice.filter(({ held }) => !held);
  const clip = throwDice({
    seed: drawSeed(random),
    gestures: free.map((_, lane) =>
      flick ? flungGesture(flick, random, lane, free.length) : randomGesture(random, lane, free.length),
    ),
    lying: tray.dice.filter(({ held }) => held),
  });
  const dice = tray.dice.map((die) =>
    die.held ? die : { ...poseAt(clip, free.indexOf(die), clip.seconds), held: false },
  );
  const history = [readDice(dice), ...tray.history].slice(0, MAX_HISTORY);
  return { tray: { dice, history, throws: tray.throws + 1 }, clip };
}

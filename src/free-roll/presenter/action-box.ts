/** Finds where the action is, to point a camera at it. */
import { distance } from '../../physics/maths';
import { DUMPSTER, HINGE, TRAY } from '../../physics/measures';
import type { Vec3 } from '../../physics/types';
import type { Box } from '../../stage/camera/framing';
import type { History } from '../world/history';
import { idAt, lidAngleOf, readPose, SLOT, slotCount, tipAngleOf } from '../world/snapshot';

const SAMPLE_SECONDS = 0.1;
/** Between samples, a body that moves less than this lies still, and one that moves more is only flying in. */
const MOVED = { least: 0.03, most: 3 };
/** Each of up to this many bodies is kept in view, however far it has rolled. */
const HANDFUL = 12;
const BUCKET_HALF = 3;
const DUMPSTER_ALONE: Vec3[] = [
  [DUMPSTER.minX + 1, 0, DUMPSTER.minZ + 2],
  [DUMPSTER.maxX - 1, HINGE.y + 3, DUMPSTER.maxZ],
];
const DUMPSTER_AND_LID: Vec3[] = [...DUMPSTER_ALONE, [TRAY.maxX, HINGE.y + 4, TRAY.maxZ]];

export interface Crop {
  /** This share of a crowd is left out at each edge, so that one stray die doesn't shrink the rest. */
  strays: number;
  margin: number;
  least: Vec3;
}

const LOOSE: Crop = { strays: 0.02, margin: 2, least: [12, 2, 8] };

function boxAround(samples: Vec3[], kept: Vec3[], { strays, margin, least }: Crop): Box {
  if (samples.length + kept.length === 0) return boxAround([], DUMPSTER_AND_LID, LOOSE);
  const box: Box = { min: [0, 0, 0], max: [0, 0, 0] };
  for (const axis of [0, 1, 2]) {
    const sorted = samples.map((point) => point[axis]).sort((a, b) => a - b);
    const cut = Math.floor(sorted.length * strays);
    const ends = sorted.length > 0 ? [sorted[cut], sorted[sorted.length - 1 - cut]] : [];
    const values = [...ends, ...kept.map((point) => point[axis])];
    const [low, high] = [Math.min(...values), Math.max(...values)];
    const half = Math.max(least[axis], high - low + (axis === 1 ? 1 : 2 * margin)) / 2;
    box.min[axis] = (low + high) / 2 - half;
    box.max[axis] = (low + high) / 2 + half;
  }
  return box;
}

/** A box around these bodies, or around the dumpster if there are none. */
export function boxAroundBodies(places: Vec3[], crop: Crop): Box {
  return places.length <= HANDFUL ? boxAround([], places, crop) : boxAround(places, [], crop);
}

/** Where the dice and cans that moved after `from` lie at the end. */
export function restingPlaces(history: History, from: number): Vec3[] {
  const [before, after] = [history.at(from).slice(), history.at(history.end)];
  const bodies = Array.from({ length: slotCount(after) }, (_, slot) => slot)
    .filter((slot) => slot >= SLOT.tins && idAt(after, slot) !== 0)
    .map((slot) => ({ slot, place: readPose(after, slot).position }));
  const moved = bodies.filter(
    ({ slot, place }) =>
      idAt(before, slot) !== idAt(after, slot) || distance(place, readPose(before, slot).position) > 0.2,
  );
  return moved.map(({ place }) => place);
}

/** A box around what moves between two times. If nothing does, it is around the dice, or else the dumpster. */
export function actionBox(history: History, from: number, to: number, crop = LOOSE): Box {
  const samples: Vec3[] = [];
  const kept: Vec3[] = [];
  const moved = new Set<number>();
  let before = history.at(from).slice();
  for (let time = from + SAMPLE_SECONDS; time < to + SAMPLE_SECONDS; time += SAMPLE_SECONDS) {
    const now = history.at(Math.min(time, to)).slice();
    if (Math.abs(tipAngleOf(now) - tipAngleOf(before)) > 0.03) kept.push(...DUMPSTER_ALONE);
    if (Math.abs(lidAngleOf(now) - lidAngleOf(before)) > 0.03) {
      const angle = lidAngleOf(now);
      const reach = TRAY.maxX - crop.margin;
      kept.push([0, HINGE.y, TRAY.maxZ], [reach * Math.cos(angle), HINGE.y + reach * Math.sin(angle), 0]);
    }
    for (let slot: number = SLOT.bucket; slot < slotCount(now); slot++) {
      if (idAt(now, slot) === 0 || idAt(now, slot) !== idAt(before, slot)) continue;
      const { position } = readPose(now, slot);
      const gap = distance(position, readPose(before, slot).position);
      if (slot === SLOT.bucket) {
        if (gap < 0.3)
          kept.push(...[-1, 1].map((side) => position.map((part) => part + side * BUCKET_HALF) as Vec3));
      } else if (gap > MOVED.least && gap < MOVED.most) {
        moved.add(slot);
        samples.push(position);
      }
    }
    before = now;
  }
  const slots = Array.from({ length: slotCount(before) }, (_, slot) => slot);
  const shown = slots.filter((slot) => (moved.size > 0 ? moved.has(slot) : slot >= SLOT.dice));
  (shown.length <= HANDFUL ? kept : samples).push(...shown.map((slot) => readPose(before, slot).position));
  return boxAround(samples, kept, crop);
}

/** Finds where the action is, to frame a picture or a video on it. */
import { distance } from '../../physics/maths';
import { DUMPSTER, HINGE, TRAY } from '../../physics/measures';
import type { Vec3 } from '../../physics/types';
import type { Box } from '../../stage/camera/framing';
import type { History } from '../world/history';
import { idAt, lidAngleOf, readPose, SLOT, slotCount, tipAngleOf } from '../world/snapshot';

const SAMPLE_SECONDS = 0.1;
/** Between samples, a body that moves less than this lies still, and one that moves more is only flying in. */
const MOVED = { least: 0.03, most: 3 };
/** This share of the samples at each edge is left out, so that one stray die doesn't shrink the rest. */
const STRAYS = 0.02;
const MARGIN = 2;
const LEAST_SIZE: Vec3 = [12, 2, 8];
const BUCKET_HALF = 3;
const DUMPSTER_AND_LID: Vec3[] = [
  [DUMPSTER.minX, 0, DUMPSTER.minZ],
  [TRAY.maxX, HINGE.y + 4, TRAY.maxZ],
];

function boxAround(samples: Vec3[], kept: Vec3[]): Box {
  const box: Box = { min: [0, 0, 0], max: [0, 0, 0] };
  for (const axis of [0, 1, 2]) {
    const sorted = samples.map((point) => point[axis]).sort((a, b) => a - b);
    const strays = Math.floor(sorted.length * STRAYS);
    const ends = sorted.length > 0 ? [sorted[strays], sorted[sorted.length - 1 - strays]] : [];
    const values = [...ends, ...kept.map((point) => point[axis])];
    const [low, high] = [Math.min(...values), Math.max(...values)];
    const half = Math.max(LEAST_SIZE[axis], high - low + (axis === 1 ? 1 : 2 * MARGIN)) / 2;
    box.min[axis] = (low + high) / 2 - half;
    box.max[axis] = (low + high) / 2 + half;
  }
  return box;
}

/** A box around what moves between two times. If nothing does, it is around the dice, or else the dumpster. */
export function actionBox(history: History, from: number, to: number): Box {
  const samples: Vec3[] = [];
  const kept: Vec3[] = [];
  const moved = new Set<number>();
  let before = history.at(from).slice();
  for (let time = from + SAMPLE_SECONDS; time < to + SAMPLE_SECONDS; time += SAMPLE_SECONDS) {
    const now = history.at(Math.min(time, to)).slice();
    const swing =
      Math.abs(lidAngleOf(now) - lidAngleOf(before)) + Math.abs(tipAngleOf(now) - tipAngleOf(before));
    if (swing > 0.01) kept.push(...DUMPSTER_AND_LID);
    for (let slot: number = SLOT.bucket; slot < slotCount(now); slot++) {
      if (idAt(now, slot) === 0 || idAt(now, slot) !== idAt(before, slot)) continue;
      const { position } = readPose(now, slot);
      const gap = distance(position, readPose(before, slot).position);
      if (slot === SLOT.bucket) {
        if (gap < 0.3)
          kept.push(...[-1, 1].map((side) => position.map((part) => part + side * BUCKET_HALF) as Vec3));
      } else if (gap > MOVED.least) {
        moved.add(slot);
        if (gap < MOVED.most) samples.push(position);
      }
    }
    before = now;
  }
  const slots = Array.from({ length: slotCount(before) }, (_, slot) => slot);
  const shown = slots.filter((slot) => (moved.size > 0 ? moved.has(slot) : slot >= SLOT.dice));
  // Each die of a handful is kept in view, however far it has rolled.
  (shown.length <= 12 ? kept : samples).push(...shown.map((slot) => readPose(before, slot).position));
  return boxAround(samples, samples.length + kept.length > 0 ? kept : DUMPSTER_AND_LID);
}

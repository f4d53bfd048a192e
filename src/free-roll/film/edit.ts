/** Cuts a history into takes. It has all been simulated already, so the camera can be there before the dice are. */
import { distance } from '../../physics/maths';
import type { Impact, Vec3 } from '../../physics/types';
import { type Box, corners } from '../../stage/camera/framing';
import type { Take } from '../../video/direction';
import { actionBox, boxAroundBodies, type Crop, restingPlaces } from '../presenter/action-box';
import type { History } from '../world/history';
import { idAt, readPose, SLOT, slotCount } from '../world/snapshot';

export interface Edit {
  /** In order. Each lasts until the next one's `from`, in the history's seconds. */
  takes: (Take & { from: number })[];
  /** When the biggest impact is. */
  peak: number;
  /** When all but the last few dice have stopped. The film skips from here to the end. */
  calm: number;
}

const DEGREE = Math.PI / 180;
const SAMPLE_SECONDS = 0.1;
const LONGEST_TAKE = 2;
const AFTERMATH_SECONDS = 2;
/** The corners of a large box are mostly empty, so only this share of any length beyond `from` is framed. */
const LARGE = { from: 10, share: 0.45 };
/** More bodies than this, moving at once, are filmed as one thing. */
const CROWD = 60;
/** The close-up on the biggest impact, in seconds before and after it. */
const CLOSE_UP = { before: 0.14, after: 0.42 };
/** The angles that the other takes use in turn. */
const ANGLES = [
  { pitch: 38, yaw: 14 },
  { pitch: 48, yaw: -8 },
  { pitch: 30, yaw: 22 },
];
/** Dice in a bin are seen only from at least this high. */
const OVER_A_RIM = 48;

/** How many dice and cans move in each sample. */
function crowdSizes(history: History): number[] {
  let before = history.at(0).slice();
  return Array.from({ length: Math.ceil(history.end / SAMPLE_SECONDS) }, (_, sample) => {
    const now = history.at(Math.min(history.end, (sample + 1) * SAMPLE_SECONDS)).slice();
    let moving = 0;
    for (let slot: number = SLOT.tins; slot < slotCount(now); slot++) {
      if (idAt(now, slot) === 0 || idAt(now, slot) !== idAt(before, slot)) continue;
      if (distance(readPose(now, slot).position, readPose(before, slot).position) > 0.1) moving++;
    }
    before = now;
    return moving;
  });
}

/** An impact counts for more if more dice move in the seconds after it. */
function biggestImpact(history: History, crowds: number[]): number {
  const weightOf = ({ speed, surface }: Impact): number => speed ** 2 * (surface === 'can' ? 4 : 1);
  const samples = crowds.map((_, sample) => {
    const crowd = Math.max(...crowds.slice(sample, sample + AFTERMATH_SECONDS / SAMPLE_SECONDS));
    const impacts = history.impactsBetween(sample * SAMPLE_SECONDS, (sample + 1) * SAMPLE_SECONDS);
    const [hardest] = impacts.toSorted((a, b) => weightOf(b) - weightOf(a));
    const weight = impacts.reduce((sum, impact) => sum + weightOf(impact), 0);
    return { time: hardest?.time, size: weight * crowd };
  });
  const biggest = Math.max(...samples.map(({ size }) => size));
  // Of a long crash, its start is the part to see.
  return samples.find(({ size }) => size >= 0.6 * biggest)?.time ?? history.end / 2;
}

/** Where the die that struck hardest at `time` goes until `until`. It is empty if that was the lid or the dumpster. */
function pathOfStriker(history: History, time: number, until: number): Vec3[] {
  const [striker] = history.impactsBetween(time - 1e-6, time).sort((a, b) => b.speed - a.speed);
  return [time, (time + until) / 2, until].flatMap((at) => {
    const records = history.at(Math.min(at, history.end));
    for (let slot: number = SLOT.tins; slot < slotCount(records); slot++)
      if (idAt(records, slot) === striker?.die) return [readPose(records, slot).position];
    return [];
  });
}

/** A narrow picture gives up more of a crowd's edges, or it would show little but wall and street. */
function cropFor(aspect: number, closeness: number): Crop {
  const narrowness = aspect < 1 ? 2 : aspect === 1 ? 1.5 : 1;
  const least = closeness > 1 ? 4 : 7;
  return { strays: 0.035 * narrowness * closeness, margin: 1.2 / closeness, least: [least, 2, least] };
}

function tightened({ min, max }: Box): Box {
  const cuts = min.map((low, axis) => (Math.max(0, max[axis] - low - LARGE.from) * (1 - LARGE.share)) / 2);
  return {
    min: min.map((low, axis) => low + cuts[axis]) as Vec3,
    max: max.map((high, axis) => high - cuts[axis]) as Vec3,
  };
}

function takeOf(name: string, from: number, box: Box, { pitch, yaw }: (typeof ANGLES)[number]) {
  const [x, , z] = box.min.map((least, axis) => (least + box.max[axis]) / 2);
  const isInBin = z < 5.5 && box.max[1] < 10;
  // The camera stands toward the middle of the alley, clear of its walls.
  const side = x > 0 ? -1 : 1;
  return {
    name,
    from,
    points: corners(box),
    pitch: Math.max(pitch, isInBin ? OVER_A_RIM : 0) * DEGREE,
    yaw: side * yaw * DEGREE,
  };
}

export function editOf(history: History, aspect: number): Edit {
  const crowds = crowdSizes(history);
  const peak = biggestImpact(history, crowds);
  const most = Math.max(0, ...crowds);
  const lastBusy = (crowds.findLastIndex((crowd) => crowd > most / 20) + 1) * SAMPLE_SECONDS;
  const [closeFrom, closeTo] = [Math.max(0, peak - CLOSE_UP.before), peak + CLOSE_UP.after];
  // Only a crowd has a long tail of dice that creep.
  const calm = Math.max(closeTo, most > CROWD ? lastBusy : history.end);

  // Each die of a handful stays in the picture.
  const framed = (box: Box): Box => (most > CROWD ? tightened(box) : box);
  let count = 0;
  function cover(from: number, to: number): Edit['takes'] {
    const parts = Math.ceil((to - from) / LONGEST_TAKE - 0.01);
    return Array.from({ length: Math.max(0, parts) }, (_, part) => {
      const [start, end] = [part, part + 1].map((at) => from + ((to - from) * at) / parts);
      // A take that is over in a moment looks ahead, to where the dice are going.
      const box = actionBox(
        history,
        start,
        Math.min(history.end, Math.max(end, start + 1)),
        cropFor(aspect, 1),
      );
      return takeOf(`cover ${count}`, start, framed(box), ANGLES[count++ % ANGLES.length]);
    });
  }

  const path = most > CROWD ? [] : pathOfStriker(history, peak, closeTo);
  const closeBox =
    path.length > 0
      ? boxAroundBodies(path, cropFor(aspect, 2))
      : actionBox(history, peak, Math.min(history.end, closeTo), cropFor(aspect, 2));
  const result = boxAroundBodies(restingPlaces(history, 0), cropFor(aspect, 1));
  return {
    peak,
    calm,
    takes: [
      ...cover(0, closeFrom),
      takeOf('impact', closeFrom, framed(closeBox), { pitch: 27, yaw: 22 }),
      // The last tumbles of a handful are seen in the take that shows its faces.
      ...(calm - closeTo > 1.6 ? cover(closeTo, calm) : []),
      takeOf('result', calm - closeTo > 1.6 ? calm : closeTo, framed(result), {
        pitch: most > CROWD ? 44 : 68,
        yaw: 3,
      }),
    ],
  };
}

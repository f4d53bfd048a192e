import { Quaternion } from 'cannon-es';
import { emptyPose } from '../clip';
import type { RigidBody } from '../engine/body';
import { mix } from '../maths';
import type { Random } from '../random';
import { STEP } from '../settings';
import type { Bin, Impact, Pose } from '../types';
import { BINS } from './bins';
import { Heap } from './heap';

/** The discarded dice, in a live simulation that decides nothing. Reusing an id moves that die. */
export interface Pile {
  /**
   * Sends a die in a spinning arc from any pose on the table into a bin. A full dumpster makes room: its heap
   * slumps as buried dice slide out between the wheels and fall into `DRAIN`. They keep their ids.
   */
  toss(id: number, from: Pose, bin: Bin): void;
  /** Puts dice straight onto the heap, at rest. Those that don't fit go straight down the drain. */
  place(ids: readonly number[], bin: Bin): void;
  /** Each impact's `die` is an id, and its `time` counts from the start of this call. */
  advance(seconds: number): Impact[];
  /** Throws a RangeError for an id that is not in the pile. */
  pose(id: number, out?: Pose): Pose;
  readonly moving: boolean;
  /** Dice still in the air are counted, and those that have left by the hatch are not. */
  count(bin: Bin): number;
  /** How far the grate over `DRAIN` has slid back, from 0 to 1. It is above 0 while the dumpster drains. */
  readonly grateOpen: number;
  clear(): void;
}

/** Seconds. Every die comes to rest within this time, so one call never simulates more. */
const LONGEST_ADVANCE = 15;
const turn = new Quaternion();

export function createPile(random: Random): Pile {
  const emptyHeaps = (): Heap[] => BINS.map((shape) => new Heap(shape, random));
  const dice = new Map<number, { die: RigidBody; heap: Heap }>();
  let heaps = emptyHeaps();
  /** Time that has passed but has not been simulated yet. */
  let unsteppedSeconds = 0;
  const isMoving = (): boolean => heaps.some((heap) => heap.moving);

  function forget(id: number): void {
    const known = dice.get(id);
    known?.heap.remove(known.die);
  }

  return {
    toss(id, from, bin) {
      forget(id);
      dice.set(id, { die: heaps[bin].toss(id, from), heap: heaps[bin] });
    },
    place(ids, bin) {
      const distinct = [...new Set(ids)];
      distinct.forEach(forget);
      for (const die of heaps[bin].place(distinct)) dice.set(die.label, { die, heap: heaps[bin] });
    },
    advance(seconds) {
      const impacts: Impact[] = [];
      let time = -unsteppedSeconds;
      if (seconds > 0) unsteppedSeconds += Math.min(seconds, LONGEST_ADVANCE);
      for (; unsteppedSeconds >= STEP && isMoving(); unsteppedSeconds -= STEP) {
        time += STEP;
        for (const heap of heaps) {
          if (heap.moving) for (const impact of heap.tick()) impacts.push({ ...impact, time });
        }
      }
      if (!isMoving()) unsteppedSeconds = 0;
      return impacts;
    },
    pose(id, out = emptyPose()) {
      const die = dice.get(id)?.die;
      if (!die) throw new RangeError(`Die ${id} is not in the pile.`);
      const share = unsteppedSeconds / STEP;
      out.position[0] = mix(die.previousPosition.x, die.position.x, share);
      out.position[1] = mix(die.previousPosition.y, die.position.y, share);
      out.position[2] = mix(die.previousPosition.z, die.position.z, share);
      die.previousQuaternion.slerp(die.quaternion, share, turn);
      out.rotation[0] = turn.x;
      out.rotation[1] = turn.y;
      out.rotation[2] = turn.z;
      out.rotation[3] = turn.w;
      return out;
    },
    get moving() {
      return isMoving();
    },
    count: (bin) => heaps[bin].count,
    get grateOpen() {
      return heaps[0].grateOpen;
    },
    clear() {
      heaps = emptyHeaps();
      dice.clear();
      unsteppedSeconds = 0;
    },
  };
}

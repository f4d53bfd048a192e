import { poseAt } from '../physics/clip';
import { exitOf } from '../physics/exits';
import { isLeaning } from '../physics/faces';
import { randomGesture } from '../physics/gesture';
import { drawSeed, seededRandom } from '../physics/random';
import { throwDice } from '../physics/throw';
import type { ArenaId } from '../physics/types';

export interface RollOptions {
  dice: number;
  throws: number;
  seed: number;
  /** 0 to 1. Without it, strength varies as it does in play. */
  strength?: number;
  /** Without it: the tray, or the alley when there are more than six dice. */
  arena?: ArenaId;
}

export interface RollReport {
  counts: number[];
  rethrows: number;
  /** Dice that passed through a floor or a wall, which would be a fault in the engine. */
  escaped: number;
  /** Dice that left the arena over its rim or the kerb. */
  spilled: number;
  /** Dice that ended tilted, and were read by their nearest face. */
  leaning: number;
  /** In simulated seconds, with any rethrows. */
  settleSeconds: { median: number; max: number };
}

const TRAY_HOLDS = 6;

/** Throws dice in the game's own world. */
export function rollMany(
  { dice, throws, seed, strength, arena = dice > TRAY_HOLDS ? 'alley' : 'tray' }: RollOptions,
  onProgress?: (done: number, total: number) => void,
): RollReport {
  const random = seededRandom(seed);
  const counts = [0, 0, 0, 0, 0, 0];
  const times: number[] = [];
  let rethrows = 0;
  let escaped = 0;
  let spilled = 0;
  let leaning = 0;
  while (times.length < throws) {
    const gestures = Array.from({ length: dice }, (_, lane) => {
      const gesture = randomGesture(random, lane, dice);
      return { ...gesture, strength: strength ?? gesture.strength };
    });
    const clip = throwDice({ seed: drawSeed(random), gestures, arena });
    for (const face of clip.faces) counts[face - 1]++;
    rethrows += clip.rethrows.length;
    const exits = clip.faces.map((_, die) => exitOf(clip, die, arena));
    escaped += exits.filter((exit) => exit === 'escaped').length;
    spilled += exits.filter((exit) => exit === 'spilled').length;
    leaning += clip.faces.filter((_, die) => isLeaning(poseAt(clip, die, clip.seconds).rotation)).length;
    times.push(clip.seconds);
    onProgress?.(times.length, throws);
  }
  times.sort((a, b) => a - b);
  const rounded = (seconds = 0): number => Math.round(seconds * 1000) / 1000;
  const settleSeconds = { median: rounded(times[times.length >> 1]), max: rounded(times.at(-1)) };
  return { counts, rethrows, escaped, spilled, leaning, settleSeconds };
}

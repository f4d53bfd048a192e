import { randomGesture } from '../physics/gesture';
import { drawSeed, seededRandom } from '../physics/random';
import { throwDice } from '../physics/throw';

export interface RollOptions {
  dice: number;
  throws: number;
  seed: number;
  /** 0 to 1. Without it, strength varies as it does in play. */
  strength?: number;
}

export interface RollReport {
  counts: number[];
  rethrows: number;
  escaped: number;
  /** In simulated seconds, with any rethrows. */
  settleSeconds: { median: number; max: number };
}

const TRAY_HOLDS = 6;

/** Throws dice in the game's own world: in the tray, or in the alley when there are more than six. */
export function rollMany(
  { dice, throws, seed, strength }: RollOptions,
  onProgress?: (done: number, total: number) => void,
): RollReport {
  const random = seededRandom(seed);
  const counts = [0, 0, 0, 0, 0, 0];
  const times: number[] = [];
  let rethrows = 0;
  let escaped = 0;
  while (times.length < throws) {
    const gestures = Array.from({ length: dice }, (_, lane) => {
      const gesture = randomGesture(random, lane, dice);
      return { ...gesture, strength: strength ?? gesture.strength };
    });
    const clip = throwDice({ seed: drawSeed(random), gestures, arena: dice > TRAY_HOLDS ? 'alley' : 'tray' });
    for (const face of clip.faces) counts[face - 1]++;
    rethrows += clip.rethrows.length;
    escaped += clip.rethrows.filter(({ reason }) => reason === 'lost').length;
    times.push(clip.seconds);
    onProgress?.(times.length, throws);
  }
  times.sort((a, b) => a - b);
  const rounded = (seconds = 0): number => Math.round(seconds * 1000) / 1000;
  const settleSeconds = { median: rounded(times[times.length >> 1]), max: rounded(times.at(-1)) };
  return { counts, rethrows, escaped, settleSeconds };
}

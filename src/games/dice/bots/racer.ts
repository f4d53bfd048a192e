/** The bots for the real-time games, by name. */
import type { Random } from '../../../physics/random';
import { echo, echoedPresses } from './echo';
import { honest, type Racer, reader, rightAction, WRONG_SHARE, waiter } from './reactions';
import { isRival, RIVAL_RACERS } from './rivals';

/** How the people at the table play: to a signal, or in a scramble by keys or by hand. */
export type RaceStyle = 'signal' | 'scramble' | 'hands';

const MASH_EVERY_MS = 100;
const MASH_PRESSES = 60;

/**
 * Each level's median time in ms. Reading a rolling die takes longer than a signal, and carrying it longer still.
 * At a quick pace a bot hurries: its median is at most `limitShare` of the limit.
 */
const LEVELS = new Map([
  ['easy', { signal: 850, scramble: 1500, hands: 1900, wrongShare: 0.08, limitShare: 0.85 }],
  ['normal', { signal: 600, scramble: 900, hands: 1250, wrongShare: 0.04, limitShare: 0.7 }],
  ['hard', { signal: 420, scramble: 560, hands: 850, wrongShare: 0.02, limitShare: 0.55 }],
]);

function shader(medianMs: number, delayMs: number, random: Random): Racer {
  const base = honest(medianMs, WRONG_SHARE, random);
  return {
    ...base,
    onStart(observation) {
      const delay = observation.watched && observation.fits ? delayMs : 0;
      return base.onStart(observation).map((press) => ({ ...press, afterMs: press.afterMs + delay }));
    },
  };
}

/** Never reads its die. `plan` has a letter for each number of free slots, from one to six: D to DASH, U to DUMP. */
function blind(afterMs: number, plan = 'DDDDDD'): Racer {
  return {
    onStart: ({ freeSlots }) => [{ action: plan[freeSlots - 1] === 'U' ? 'dump' : 'dash', afterMs }],
    // After a wrong press, the other key must be the right one.
    onUnlock: (observation) => [{ action: rightAction(observation), afterMs: 0 }],
  };
}

function masher(random: Random): Racer {
  return {
    onOpening() {
      const phase = random();
      return Array.from({ length: MASH_PRESSES }, (_, index) => ({
        action: 'dash',
        afterMs: (index + phase) * MASH_EVERY_MS,
      }));
    },
    onStart: () => [],
  };
}

/** Takes each time from a list of a player's own, and slips as often as they do. */
function ghost(wrongPercent: number, timesMs: number[], random: Random): Racer {
  return reader(() => timesMs[Math.floor(random() * timesMs.length)], wrongPercent / 100, random);
}

export const EXTRA_RACERS = [
  ...[
    'honest:MS',
    'waiter:MS',
    'shader:MS:DELAY',
    'blind:MS',
    'blind:MS:PLAN',
    'masher',
    'idle',
    'ghost:PERCENT:MS:MS...',
    'echo:PRESS:PRESS...',
  ],
  ...Object.keys(RIVAL_RACERS),
];

/** Null when the name is neither a level nor one of `EXTRA_RACERS`. */
export function createRacer(name: string, style: RaceStyle, random: Random): Racer | null {
  const level = LEVELS.get(name);
  if (level) return honest(level[style], level.wrongShare, random, level.limitShare);
  if (isRival(name)) return RIVAL_RACERS[name](random);
  const echoed = echoedPresses(name);
  if (echoed) return echo(echoed, random);
  if (name === 'masher') return masher(random);
  if (name === 'idle') return { onStart: () => [] };

  const [kind, ...words] = name.split(':');
  const plan = kind === 'blind' && /^[DU]{6}$/i.test(words.at(-1) ?? '') ? words.pop() : undefined;
  if (!words.every((word) => /^\d{1,6}(\.\d+)?$/.test(word))) return null;
  const [medianMs, delayMs] = words.map(Number);
  if (kind === 'ghost' && words.length > 1)
    return ghost(Number(words[0]), words.slice(1).map(Number), random);
  if (kind === 'honest' && words.length === 1) return honest(medianMs, WRONG_SHARE, random);
  if (kind === 'waiter' && words.length === 1) return waiter(medianMs, random);
  if (kind === 'blind' && words.length === 1) return blind(medianMs, plan?.toUpperCase());
  if (kind === 'shader' && words.length === 2) return shader(medianMs, delayMs, random);
  return null;
}

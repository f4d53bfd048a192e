/** Bots for the real-time games. One learns its face only when its clock starts: at the signal, or as its die lands. */
import type { Action } from '../protocol';

export interface Observation {
  fits: boolean;
  watched: boolean;
  canDump: boolean;
  limitMs: number;
}

/** A press, so many milliseconds after whatever prompted it. */
export interface PlannedPress {
  action: Action;
  afterMs: number;
}

export interface Racer {
  /** Presses made blindly, counted from the moment at which presses begin to count. */
  onOpening?(): PlannedPress[];
  onStart(observation: Observation): PlannedPress[];
  /** Its own press was a fumble, and it is locked for `lockMs`. */
  onFumble?(observation: Observation, lockMs: number): PlannedPress[];
  /** Its die's slot has just become the last one free. */
  onLastSlot?(observation: Observation): PlannedPress[];
}

/** How the people at the table play: to a signal, or in a scramble by keys or by hand. */
export type RaceStyle = 'signal' | 'scramble' | 'hands';

type Random = () => number;

const SPREAD = 0.22;
const WRONG_SHARE = 0.03;
const WAITER_REACTION_MS = 260;
const WAITER_MARGIN_MS = 300;
const RECOVERY_MS = 60;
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

function reaction(medianMs: number, random: Random): number {
  const deviate = Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  return medianMs * Math.exp(SPREAD * deviate);
}

function rightAction(observation: Observation): Action {
  return observation.fits ? 'dash' : 'dump';
}

function honest(medianMs: number, wrongShare: number, random: Random, limitShare = Infinity): Racer {
  return {
    onStart(observation) {
      const afterMs = reaction(Math.min(medianMs, limitShare * observation.limitMs), random);
      const slips = observation.canDump && random() < wrongShare;
      return [{ action: rightAction({ ...observation, fits: observation.fits !== slips }), afterMs }];
    },
    onFumble: (observation, lockMs) => [
      { action: rightAction(observation), afterMs: lockMs + reaction(RECOVERY_MS, random) },
    ],
  };
}

function waiter(medianMs: number, random: Random): Racer {
  const base = honest(medianMs, WRONG_SHARE, random);
  return {
    ...base,
    onStart: (observation) =>
      observation.watched && observation.fits
        ? [{ action: 'dash', afterMs: observation.limitMs - WAITER_MARGIN_MS }]
        : base.onStart(observation),
    onLastSlot: (observation) =>
      observation.watched ? [{ action: 'dash', afterMs: reaction(WAITER_REACTION_MS, random) }] : [],
  };
}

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

function blind(afterMs: number): Racer {
  return {
    onStart: () => [{ action: 'dash', afterMs }],
    onFumble: (observation, lockMs) => [{ action: rightAction(observation), afterMs: lockMs }],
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

export const EXTRA_RACERS = ['honest:MS', 'waiter:MS', 'shader:MS:DELAY', 'blind:MS', 'masher', 'idle'];

/** Null when the name is neither a level nor one of `EXTRA_RACERS`. */
export function createRacer(name: string, style: RaceStyle, random: Random): Racer | null {
  const level = LEVELS.get(name);
  if (level) return honest(level[style], level.wrongShare, random, level.limitShare);
  if (name === 'masher') return masher(random);
  if (name === 'idle') return { onStart: () => [] };

  const [kind, ...words] = name.split(':');
  if (!words.every((word) => /^\d{1,6}(\.\d+)?$/.test(word))) return null;
  const [medianMs, delayMs] = words.map(Number);
  if (kind === 'honest' && words.length === 1) return honest(medianMs, WRONG_SHARE, random);
  if (kind === 'waiter' && words.length === 1) return waiter(medianMs, random);
  if (kind === 'blind' && words.length === 1) return blind(medianMs);
  if (kind === 'shader' && words.length === 2) return shader(medianMs, delayMs, random);
  return null;
}

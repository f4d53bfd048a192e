/** What every bot for the real-time games is made of. One learns its face only when its clock starts. */
import type { Random } from '../../../physics/random';
import type { Action } from '../protocol';

export interface Observation {
  face: number;
  fits: boolean;
  freeSlots: number;
  watched: boolean;
  canDump: boolean;
  limitMs: number;
  /** Counts from 1. */
  volley: number;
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
  /** The lock that followed its fumble has ended, and it still holds its die. */
  onUnlock?(observation: Observation): PlannedPress[];
  /** Its die's slot has just become the last one free. */
  onLastSlot?(observation: Observation): PlannedPress[];
}

export const WRONG_SHARE = 0.03;
const SPREAD = 0.22;
const RECOVERY_MS = 60;
const WAITER_REACTION_MS = 260;
const WAITER_MARGIN_MS = 300;

export function reaction(medianMs: number, random: Random): number {
  const deviate = Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  return medianMs * Math.exp(SPREAD * deviate);
}

export function rightAction(observation: Observation): Action {
  return observation.fits ? 'dash' : 'dump';
}

/** Reads its die and plays it after `timeFor`. In `wrongShare` of volleys it slips, and then puts that right if it still can. */
export function reader(
  timeFor: (observation: Observation) => number,
  wrongShare: number,
  random: Random,
): Racer {
  return {
    onStart(observation) {
      const afterMs = timeFor(observation);
      const slips = observation.canDump && random() < wrongShare;
      return [{ action: rightAction({ ...observation, fits: observation.fits !== slips }), afterMs }];
    },
    onUnlock: (observation) => [{ action: rightAction(observation), afterMs: reaction(RECOVERY_MS, random) }],
  };
}

export function honest(medianMs: number, wrongShare: number, random: Random, limitShare = Infinity): Racer {
  return reader(
    ({ limitMs }) => reaction(Math.min(medianMs, limitShare * limitMs), random),
    wrongShare,
    random,
  );
}

/** Holds a fitting die back, in the hope that its slot will be the last one. */
export function waiter(medianMs: number, random: Random): Racer {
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

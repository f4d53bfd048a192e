/**
 * Judges one race. It is pure: presses are buffered, ordered by their own timestamps, and decided only up
 * to the time to which input has been drained, so frames and stalls change nothing.
 */

import type { Seat } from '../../../match/rules';
import type { Action, FumbleReason, VolleyCue } from '../protocol';
import { freeFaces, holders, holdsFittingDie, seatsOf } from '../rules/position';
import type { DiceState } from '../rules/types';
import type { RecordedDiceMove } from '../schemas';
import { EARLY_MS, LOCK_MS, type Pace, PHOTO_FINISH_MS } from './pace';

export interface Press {
  seat: Seat;
  action: Action;
  at: number;
}

export interface Entrant {
  /** Added to its presses' times, so that the seat with the largest head start has none added. */
  delayMs: number;
  oneKey: boolean;
  /** Breaks exact ties. */
  lot: number;
}

export interface Race {
  pace: Pace;
  canDump: boolean;
  entrants: Entrant[];
  /** The position when the dice came to rest, which is also the position at the signal. */
  opening: DiceState;
  restAt: number;
  /** Infinite until the signal is shown, and so is the close. */
  signalAt: number;
  closeAt: number;
  slammed: boolean;
  presses: Press[];
  fumbledAt: (number | undefined)[];
  /** For each face, who placed it in this race and when, until a rival's press is compared with that. */
  placings: ({ seat: Seat; at: number } | undefined)[];
}

export interface Verdict {
  race: Race;
  /** When the thing called took effect. */
  at: number;
  move?: RecordedDiceMove;
  cues: VolleyCue[];
}

export function openRace(terms: Pick<Race, 'pace' | 'canDump' | 'entrants' | 'opening' | 'restAt'>): Race {
  return {
    ...terms,
    signalAt: Infinity,
    closeAt: Infinity,
    slammed: false,
    presses: [],
    fumbledAt: [],
    placings: [],
  };
}

export function withSignal(race: Race, signalAt: number): Race {
  const longestDelay = Math.max(...race.entrants.map((entrant) => entrant.delayMs));
  return { ...race, signalAt, closeAt: signalAt + race.pace.limitMs + longestDelay };
}

export function withPress(race: Race, press: Press): Race {
  const takesPart = race.opening.volley?.seats.includes(press.seat);
  if (!takesPart || !(press.at >= race.restAt)) return race;
  if (race.entrants[press.seat].oneKey) {
    const action = holdsFittingDie(race.opening, press.seat) || !race.canDump ? 'dash' : 'dump';
    return { ...race, presses: [...race.presses, { ...press, action }] };
  }
  return press.action === 'dump' && !race.canDump ? race : { ...race, presses: [...race.presses, press] };
}

function isEarly(race: Race, press: Press): boolean {
  return press.at < race.signalAt + EARLY_MS;
}

/** A rival's head start holds back a seat's good presses. A fumble counts at once, so that its lock shows. */
function countsAt(race: Race, press: Press): number {
  const { delayMs } = race.entrants[press.seat];
  return delayMs === 0 || fumbleOf(race, race.opening, press) ? press.at : press.at + delayMs;
}

function firstPress(race: Race): Press | undefined {
  const order = (a: Press, b: Press): number =>
    countsAt(race, a) - countsAt(race, b) || race.entrants[a.seat].lot - race.entrants[b.seat].lot;
  return race.presses.reduce<Press | undefined>((a, b) => (a && order(a, b) <= 0 ? a : b), undefined);
}

function fumbleOf(race: Race, state: DiceState, press: Press): FumbleReason | null {
  const { seat, action, at } = press;
  if (isEarly(race, press)) return 'early';
  const fumbledAt = race.fumbledAt[seat] ?? Infinity;
  if (at >= fumbledAt && at < Math.max(fumbledAt, race.signalAt) + LOCK_MS) return 'locked';
  const fitted = holdsFittingDie(race.opening, seat);
  const rivalTookSlot = fitted && !holdsFittingDie(state, seat);
  return rivalTookSlot || fitted === (action === 'dash') ? null : 'wrong';
}

function replaced<T>(list: T[], index: number, value: T): T[] {
  return Object.assign([...list], { [index]: value });
}

function tenths(ms: number): number {
  return Math.round(ms * 10) / 10;
}

/** Starts the lid falling if the move leaves one slot free and a die still held. */
function slam(verdict: Verdict, state: DiceState, places: boolean): Verdict {
  const { race, at } = verdict;
  const freeAfter = freeFaces(state).length - (places ? 1 : 0);
  const starts = race.canDump && !race.slammed && freeAfter === 1 && (places || race.pace.dumpSlams);
  if (!starts || holders(state).length === 1) return verdict;
  const closeAt = Math.min(race.closeAt, at + race.pace.windowMs);
  return {
    ...verdict,
    race: { ...race, slammed: true, closeAt },
    cues: [...verdict.cues, { type: 'slam', ms: closeAt - at }],
  };
}

function photoFinish(verdict: Verdict, { seat, action }: Press): Verdict {
  const face = verdict.race.opening.held[seat]?.face ?? 0;
  const placing = verdict.race.placings[face];
  if (!placing || placing.seat === seat || action !== 'dash') return verdict;
  const byMs = tenths(verdict.at - placing.at);
  const race = { ...verdict.race, placings: replaced(verdict.race.placings, face, undefined) };
  const close = byMs >= 0 && byMs <= PHOTO_FINISH_MS;
  return {
    ...verdict,
    race,
    cues: close ? [{ type: 'photo-finish', winner: placing.seat, loser: seat, byMs }] : [],
  };
}

function judgePress(race: Race, state: DiceState, press: Press): Verdict {
  const { seat } = press;
  const verdict: Verdict = { race, at: countsAt(race, press), cues: [] };
  const reason = fumbleOf(race, state, press);
  if (!state.volley) return reason ? verdict : photoFinish(verdict, press);
  const die = state.held[seat];
  if (!die && race.opening.held[seat]) return verdict;
  if (reason || !die) {
    return {
      ...verdict,
      race: { ...race, fumbledAt: replaced(race.fumbledAt, seat, press.at) },
      cues: [{ type: 'fumble', seat, reason: reason ?? 'wrong' }],
    };
  }
  const move: RecordedDiceMove = { type: press.action, seat, ms: tenths(press.at - race.signalAt) };
  if (!holdsFittingDie(state, seat)) return slam({ ...photoFinish(verdict, press), move }, state, false);
  const placings = replaced(race.placings, die.face, { seat, at: verdict.at });
  return slam({ ...verdict, move, race: { ...race, placings } }, state, true);
}

/** A seat that pressed in time, and was held back only by a rival's head start, was not waiting. */
function waited(race: Race, state: DiceState, seat: Seat): boolean {
  const inTime = (press: Press): boolean => press.seat === seat && press.at < race.closeAt;
  return holdsFittingDie(state, seat) && !race.presses.some(inTime);
}

function close(race: Race, state: DiceState): Verdict {
  const waiter = state.volley?.watched ? seatsOf(state).find((seat) => waited(race, state, seat)) : undefined;
  const ms = tenths(race.closeAt - race.signalAt);
  const move: RecordedDiceMove =
    waiter === undefined ? { type: 'sweep' } : { type: 'caught', seat: waiter, ms };
  return { race, at: race.closeAt, move, cues: [] };
}

/** The time to which input must be drained before there is another verdict to make. */
export function nextVerdictAt(race: Race, state: DiceState): number {
  const press = firstPress(race);
  return Math.min(press ? countsAt(race, press) : Infinity, state.volley ? race.closeAt : Infinity);
}

/** The next thing that the race decides, or null. Apply its move before asking again. */
export function nextVerdict(race: Race, state: DiceState, drainedTo: number): Verdict | null {
  if (nextVerdictAt(race, state) > drainedTo) return null;
  const press = firstPress(race);
  if (!press || (state.volley && countsAt(race, press) >= race.closeAt)) return close(race, state);
  return judgePress({ ...race, presses: race.presses.filter((other) => other !== press) }, state, press);
}

/** One volley's race as plain data: when each seat's clock starts and closes, and the presses not yet judged. */
import type { Seat } from '../../../match/rules';
import type { Action, FumbleReason } from '../protocol';
import { holdsFittingDie } from '../rules/position';
import type { DiceState } from '../rules/types';
import { EARLY_MS, IGNORED_MS, lockEndsAt, type Pace } from './pace';

export interface Press {
  seat: Seat;
  action: Action;
  at: number;
  /** The slot, 1 to 6, that a pointer chose. A key's DASH always goes to the die's own. */
  slot?: number;
}

interface Entrant {
  /** Added to the times of its presses. The seat with the largest head start has nothing added. */
  delayMs: number;
  oneKey: boolean;
  /** A random number that breaks exact ties. */
  lot: number;
}

export interface RaceTerms {
  pace: Pace;
  canDump: boolean;
  entrants: Entrant[];
  /** The state just after the throw. */
  opening: DiceState;
  /** The seats that have fumbled in this volley, before a pause too. */
  fumblers: Seat[];
  /** The seats whose first press is still to be scored. It counts until their own limit, even if the die has gone. */
  unscored: Seat[];
}

export interface Race extends RaceTerms {
  /** Whether clocks start as dice land. Otherwise they all start at a signal. */
  scramble: boolean;
  /** Presses before this time are ignored. */
  opensAt: number;
  /** The signal, or a scramble's throw. Cues give times from it. Like the next two, it is infinite until shown. */
  originAt: number;
  startsAt: number[];
  closesAt: number[];
  /** The seat that started the lid falling, and the seats whose close that brought forward. */
  slam: { by: Seat; hurried: Seat[] } | null;
  presses: Press[];
  fumbledAt: (number | undefined)[];
  /** The seats that have made their one good press. */
  finished: Seat[];
  /** By face: who placed it in this race, and when. */
  placings: ({ seat: Seat; at: number } | undefined)[];
}

/** A race that has not started. With `restAt`, presses from then until the signal are early. */
export function openRace(terms: RaceTerms, restAt = Infinity): Race {
  const never = terms.entrants.map(() => Infinity);
  return {
    ...terms,
    scramble: false,
    opensAt: restAt,
    originAt: Infinity,
    startsAt: never,
    closesAt: never,
    slam: null,
    presses: [],
    fumbledAt: [],
    finished: [],
    placings: [],
  };
}

/** The pace's limit, plus the longest head start. */
export function limitOf({ pace, entrants }: RaceTerms): number {
  return pace.limitMs + Math.max(...entrants.map((entrant) => entrant.delayMs));
}

function started(race: Race, originAt: number, startsAt: number[]): Race {
  return { ...race, originAt, startsAt, closesAt: startsAt.map((at) => at + limitOf(race)) };
}

export function withSignal(race: Race, signalAt: number): Race {
  return started(
    race,
    signalAt,
    race.entrants.map(() => signalAt),
  );
}

/** `landingsMs` has each seat's time from the throw to its die's landing. */
export function withThrow(race: Race, throwAt: number, landingsMs: number[]): Race {
  const startsAt = landingsMs.map((ms) => throwAt + ms);
  return { ...started(race, throwAt, startsAt), scramble: true, opensAt: throwAt + IGNORED_MS };
}

export function withPress(race: Race, press: Press): Race {
  const { seat, action, at } = press;
  if (!race.opening.volley?.seats.includes(seat) || !(at >= race.opensAt)) return race;
  if (race.entrants[seat].oneKey) {
    const right = holdsFittingDie(race.opening, seat) || !race.canDump ? 'dash' : 'dump';
    return { ...race, presses: [...race.presses, { seat, at, action: right }] };
  }
  return action === 'dump' && !race.canDump ? race : { ...race, presses: [...race.presses, press] };
}

/** Why a press is a fumble, or null if it is a good one. */
export function fumbleOf(
  race: Race,
  state: DiceState,
  { seat, action, at, slot }: Press,
): FumbleReason | null {
  const startsAt = race.startsAt[seat];
  if (at < startsAt + (race.scramble ? 0 : EARLY_MS)) return 'early';
  const fumbledAt = race.fumbledAt[seat] ?? Infinity;
  if (at >= fumbledAt && at < lockEndsAt(fumbledAt, startsAt)) return 'locked';
  if (action === 'dash' && slot !== undefined && slot !== race.opening.held[seat]?.face) return 'wrong';
  const fitted = holdsFittingDie(race.opening, seat);
  const rivalTookSlot = fitted && !holdsFittingDie(state, seat);
  return rivalTookSlot || fitted === (action === 'dash') ? null : 'wrong';
}

/** A rival's head start delays a seat's good presses. A fumble counts at once, so that its lock shows. */
export function countsAt(race: Race, press: Press): number {
  const { delayMs } = race.entrants[press.seat];
  return delayMs === 0 || fumbleOf(race, race.opening, press) ? press.at : press.at + delayMs;
}

/** The press that counts first, out of these. */
export function firstPress(race: Race, presses: Press[] = race.presses): Press | undefined {
  const order = (a: Press, b: Press): number =>
    countsAt(race, a) - countsAt(race, b) || race.entrants[a.seat].lot - race.entrants[b.seat].lot;
  return presses.reduce<Press | undefined>((a, b) => (a && order(a, b) <= 0 ? a : b), undefined);
}

/**
 * Judges one race. It is pure: presses are buffered and ordered by their own timestamps, and nothing is
 * decided past the time by which all input has arrived. So frame rates and stalls change nothing.
 */
import type { Seat } from '../../../match/rules';
import type { FumbleReason, VolleyCue } from '../protocol';
import { spillRefusal } from '../rules/dump-and-dash';
import { freeFaces, holders, holdsFittingDie, seatsOf } from '../rules/position';
import type { DiceState } from '../rules/types';
import type { RecordedDiceMove } from '../schemas';
import { PHOTO_FINISH_MS } from './pace';
import { countsAt, firstPress, fumbleOf, limitOf, type Press, type Race } from './race';

export interface Verdict {
  race: Race;
  /** When it took effect. */
  at: number;
  move?: RecordedDiceMove;
  cues: VolleyCue[];
}

function replaced<T>(list: T[], index: number, value: T): T[] {
  return Object.assign([...list], { [index]: value });
}

function tenths(ms: number): number {
  return Math.round(ms * 10) / 10;
}

/** Those of `seats` that have fumbled in this volley, as a move records them. */
function fumblers(race: Race, seats: Seat[]): Seat[] | undefined {
  const list = seats.filter((seat) => race.fumblers.includes(seat));
  return list.length > 0 ? list : undefined;
}

/**
 * Starts the lid falling if the move leaves one slot free and a die still held. Each other seat then gets
 * as long as this one took, plus the window, counted from the start of its own clock.
 */
function withSlam(verdict: Verdict, state: DiceState, by: Seat, places: boolean): Verdict {
  const { race, at } = verdict;
  const freeAfter = freeFaces(state).length - (places ? 1 : 0);
  const starts = race.canDump && !race.slam && freeAfter === 1 && (places || race.pace.dumpSlams);
  if (!starts || holders(state).length === 1) return verdict;
  const closesAt = race.closesAt.map((limitAt, seat) => {
    const startsLaterBy = race.startsAt[seat] - race.startsAt[by];
    return Math.min(limitAt, at + Math.max(0, startsLaterBy + race.pace.windowMs));
  });
  const others = holders(state).filter((seat) => seat !== by);
  const hurried = others.filter((seat) => closesAt[seat] < race.closesAt[seat]);
  const cue: VolleyCue = {
    type: 'slam',
    by,
    ms: Math.max(...others.map((seat) => closesAt[seat])) - at,
    closesMs: closesAt.map((closeAt) => closeAt - race.originAt),
  };
  return { ...verdict, race: { ...race, slam: { by, hurried }, closesAt }, cues: [...verdict.cues, cue] };
}

/** For a DASH at a slot that a rival has taken: how much later it came, and the cues that say so. */
function margin(race: Race, { seat, action }: Press, at: number): { behindMs?: number; cues: VolleyCue[] } {
  const placing = race.placings[race.opening.held[seat]?.face ?? 0];
  if (!placing || placing.seat === seat || action !== 'dash' || at < placing.at) return { cues: [] };
  const result = { winner: placing.seat, loser: seat, byMs: tenths(at - placing.at) };
  const cues: VolleyCue[] = [{ type: 'beaten', ...result }];
  if (result.byMs <= PHOTO_FINISH_MS) cues.push({ type: 'photo-finish', ...result });
  return { behindMs: result.byMs, cues };
}

function fumble(race: Race, state: DiceState, press: Press, reason: FumbleReason): Verdict {
  const { seat, action, at } = press;
  const spills = race.scramble && reason === 'wrong' && action === 'dash' && !spillRefusal(state, seat);
  return {
    race: { ...race, fumbledAt: replaced(race.fumbledAt, seat, at), fumblers: [...race.fumblers, seat] },
    at: countsAt(race, press),
    move: spills ? { type: 'spill', seat } : undefined,
    cues: [{ type: 'fumble', seat, reason, action }],
  };
}

/** The die is gone, so there is nothing to lock. The lid doesn't fall. */
function wrongDump(race: Race, { seat, at }: Press): Verdict {
  return {
    race: { ...race, finished: [...race.finished, seat] },
    at,
    move: { type: 'wrong-dump', seat, ms: tenths(at - race.startsAt[seat]) },
    cues: [],
  };
}

/** The die has gone already. The first DASH after that still learns its margin, and later presses do nothing. */
function judgeLatePress(race: Race, press: Press): Verdict {
  const at = countsAt(race, press);
  const isGood = !race.finished.includes(press.seat) && !fumbleOf(race, race.opening, press);
  if (!isGood) return { race, at, cues: [] };
  return {
    race: { ...race, finished: [...race.finished, press.seat] },
    at,
    cues: margin(race, press, at).cues,
  };
}

function judgePress(race: Race, state: DiceState, press: Press): Verdict {
  const { seat } = press;
  const die = state.held[seat];
  if (!state.volley || (!die && race.opening.held[seat])) return judgeLatePress(race, press);
  const reason = fumbleOf(race, state, press);
  if (race.scramble && reason === 'wrong' && press.action === 'dump') return wrongDump(race, press);
  // In Waste War, a seat that is not in the tie holds no die.
  if (reason || !die) return fumble(race, state, press, reason ?? 'wrong');

  const at = countsAt(race, press);
  const places = holdsFittingDie(state, seat);
  const { behindMs, cues } = margin(race, press, at);
  const move: RecordedDiceMove = {
    type: press.action,
    seat,
    ms: tenths(press.at - race.startsAt[seat]),
    behindMs,
    // A placed die may end the volley for the others too.
    fumbled: fumblers(race, places ? holders(state) : [seat]),
  };
  const placings = places ? replaced(race.placings, die.face, { seat, at }) : race.placings;
  const next = { ...race, placings, finished: [...race.finished, seat] };
  return withSlam({ race: next, at, move, cues }, state, seat, places);
}

/** A seat that pressed in time, and was delayed only by a rival's head start, was not waiting. */
function waited(race: Race, state: DiceState, seat: Seat): boolean {
  const inTime = (press: Press): boolean => press.seat === seat && press.at < race.closesAt[seat];
  return holdsFittingDie(state, seat) && !race.presses.some(inTime);
}

function nextCloseAt(race: Race, state: DiceState): number {
  return Math.min(...holders(state).map((seat) => race.closesAt[seat]));
}

function close(race: Race, state: DiceState, at: number): Verdict {
  const closing = seatsOf(state).filter((seat) => state.held[seat] && race.closesAt[seat] === at);
  const waiter = state.volley?.watched ? closing.find((seat) => waited(race, state, seat)) : undefined;
  const seat = waiter ?? closing[0];
  const lidBy = race.slam?.hurried.includes(seat) ? race.slam.by : undefined;
  const fumbled = fumblers(race, waiter === undefined && !race.scramble ? closing : [seat]);
  const move: RecordedDiceMove =
    waiter === undefined
      ? { type: 'sweep', seat: race.scramble ? seat : undefined, lidBy, fumbled }
      : { type: 'caught', seat, ms: tenths(at - race.startsAt[seat]), lidBy, fumbled };
  return { race, at, move, cues: [] };
}

function limitAt(race: Race, seat: Seat): number {
  return race.startsAt[seat] + limitOf(race);
}

/** The press stays in the race, to be judged next for what it does to the die. */
function scoreFirstPress(race: Race, seat: Seat, at: number, press?: Press): Verdict {
  const fumbled = press && fumbleOf(race, race.opening, press);
  const result = press ? (fumbled === 'early' ? 'early' : fumbled ? 'wrong' : 'right') : 'none';
  const ms = press && result !== 'early' ? Math.round(press.at - race.startsAt[seat]) : undefined;
  const unscored = race.unscored.filter((other) => other !== seat);
  return { race: { ...race, unscored }, at, move: { type: 'first-press', seat, result, ms }, cues: [] };
}

/** The time by which all input must have arrived before there is another verdict. */
export function nextVerdictAt(race: Race, state: DiceState): number {
  const press = firstPress(race);
  const limits = race.unscored.map((seat) => limitAt(race, seat));
  return Math.min(press ? countsAt(race, press) : Infinity, nextCloseAt(race, state), ...limits);
}

/** The next thing that the race decides, or null. Apply its move before asking again. */
export function nextVerdict(race: Race, state: DiceState, drainedTo: number): Verdict | null {
  const at = nextVerdictAt(race, state);
  if (at > drainedTo) return null;
  const tooLate = race.unscored.find((seat) => limitAt(race, seat) === at);
  if (tooLate !== undefined) return scoreFirstPress(race, tooLate, at);
  const press = firstPress(race);
  if (!press || nextCloseAt(race, state) === at) return close(race, state, at);
  if (race.unscored.includes(press.seat)) return scoreFirstPress(race, press.seat, at, press);
  return judgePress({ ...race, presses: race.presses.filter((other) => other !== press) }, state, press);
}

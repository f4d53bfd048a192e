import type { Driver, DriverContext } from '../../../match/driver';
import type { Seat } from '../../../match/rules';
import type { Clip, Gesture } from '../../../physics/types';
import type { PressInput, ThrowInput, VolleyTypes } from '../protocol';
import type { VolleyRules } from '../rules/by-volleys';
import { ROUND_PLAYER } from '../rules/by-volleys';
import { holders, holdsFittingDie, seatsOf, seatsWithDice } from '../rules/position';
import type { DiceState } from '../rules/types';
import type { RecordedDiceMove } from '../schemas';
import { createHeadStarts } from './head-starts';
import { HOLD_MS, type Pace, paceOf } from './pace';
import {
  countsAt,
  firstPress,
  limitOf,
  openRace,
  type Press,
  type Race,
  type RaceTerms,
  withPress,
  withSignal,
  withThrow,
} from './race';
import { createRaceBots } from './race-bots';
import { nextVerdict, nextVerdictAt } from './referee';
import { type Thrower, throwTogether } from './thrower';

/** The first four end at `until`. `starting` lasts until the page has shown the signal or the throw. */
type Phase = 'between' | 'countdown' | 'tumble' | 'hold' | 'starting' | 'race' | 'paused';

const FIRST_COUNTDOWN_MS = 2400;
/** A round's player has nothing to throw, and wants the next one at once. */
const FIRST_ROUND_COUNTDOWN_MS = 1500;
/** Even if everyone throws at once, there is time to notice the raccoon. */
const SHORTEST_COUNTDOWN_MS = 400;
const RESUME_MS = 1200;
/** Extra time before the next countdown, in which to take in what happened. */
const EXTRA_BREATHER_MS = { noRace: 300, spill: 500, set: 800, shutOut: 800, caught: 1800 } as const;
const IDLE_VOLLEYS = 3;

function extraBreather(move: RecordedDiceMove, before: DiceState, after: DiceState): number {
  if (move.type === 'caught') return EXTRA_BREATHER_MS.caught;
  if (move.type === 'spill' || move.type === 'wrong-dump') return EXTRA_BREATHER_MS.spill;
  if (after.sets.some((count, seat) => count > before.sets[seat])) return EXTRA_BREATHER_MS.set;
  const shutsOut =
    move.type === 'sweep' &&
    move.lidBy !== undefined &&
    holders(before).some((seat) => !after.held[seat] && holdsFittingDie(before, seat));
  if (shutsOut) return EXTRA_BREATHER_MS.shutOut;
  return move.type === 'volley' && !after.volley ? EXTRA_BREATHER_MS.noRace : 0;
}

/**
 * Runs a real-time game, one volley after another. A scramble's volley is a countdown and a race that starts
 * with the throw. Any other has a tumble, a hold and a signal between the two.
 */
export function createVolleyDriver(
  rules: VolleyRules,
  context: DriverContext<VolleyTypes>,
  thrower: Thrower,
): Driver<VolleyTypes> {
  const { options } = context;
  const bots = createRaceBots(context.botAt, options.hands ? 'hands' : options.style, context.random);
  const headStarts = createHeadStarts(context.seats, options);
  const released = new Map<Seat, Gesture | undefined>();
  /** Each seat's next press, as the pages were last told of it. */
  const announced = new Map<Seat, Press>();
  let phase: Phase = 'between';
  let until = -Infinity;
  let race: Race | null = null;
  /** Set for a scramble, and null for a volley that is decided by a signal. */
  let landingsMs: number[] | null = null;
  let countdownFrom: number | null = null;
  let extraBreatherMs = 0;
  /** Since this volley's dice were thrown. */
  let personPressed = false;
  /** Who fumbled before this volley was cut short. After a reload, only a spill tells of that. */
  let fumblers = context.state.volley?.spilled ?? [];
  let idleVolleys = 0;

  const isPerson = (seat: Seat): boolean => !context.botAt(seat);
  const peopleWithDice = (): Seat[] => seatsWithDice(context.state).filter(isPerson);
  const pace = (): Pace => paceOf(options, context.state.volleys);

  function enter(next: Phase, endsAt = Infinity): void {
    phase = next;
    until = endsAt;
  }

  function play(move: RecordedDiceMove, clip?: Clip): void {
    const before = context.state;
    context.makeMove(move, clip);
    headStarts.observe(move);
    extraBreatherMs = Math.max(extraBreatherMs, extraBreather(move, before, context.state));
  }

  function raceTerms(): RaceTerms {
    const aheadMs = headStarts.now();
    const entrants = context.seats.map(({ oneKey = false }, seat) => ({
      delayMs: Math.max(...aheadMs) - aheadMs[seat],
      oneKey,
      lot: context.random(),
    }));
    const { round, unscored: all } = context.state;
    const unscored = all.filter((seat) => isPerson(seat) || (round && seat === ROUND_PLAYER));
    return { pace: pace(), canDump: rules.canDump, entrants, opening: context.state, fumblers, unscored };
  }

  function awaitRest(restAt: number): void {
    race = bots.atOpening(openRace(raceTerms(), restAt));
    landingsMs = null;
    enter('tumble', restAt);
  }

  function startRace(at: number): void {
    race &&= bots.atStart(
      landingsMs ? bots.atOpening(withThrow(race, at, landingsMs)) : withSignal(race, at),
    );
    enter('race');
  }

  function startWhenShown(now: number): void {
    if (context.waitsForDisplay) enter('starting');
    else startRace(now);
  }

  function throwVolley(now: number): void {
    const seats = seatsWithDice(context.state);
    const thrown = throwTogether(thrower, context, seats, (seat) => released.get(seat));
    const restAt = now + thrown.seconds * 1000;
    extraBreatherMs = 0;
    personPressed = false;
    fumblers = [];
    play({ type: 'volley', faces: thrown.bySeat, throw: thrown.recorded }, thrown.clip);
    if (!context.state.volley) enter('between', restAt + pace().breatherMs + extraBreatherMs);
    else if (!context.state.scramble) awaitRest(restAt);
    else {
      const landings = thrown.landings();
      landingsMs = seatsOf(context.state).map((seat) =>
        Math.round(1000 * (landings[seats.indexOf(seat)] ?? 0)),
      );
      race = openRace(raceTerms());
      context.cue({ type: 'scramble', landingsMs, limitMs: limitOf(race) });
      startWhenShown(now);
    }
  }

  function countDown(now: number): void {
    const firstMs = context.state.round ? FIRST_ROUND_COUNTDOWN_MS : FIRST_COUNTDOWN_MS;
    const ms = countdownFrom === null ? firstMs : pace().countdownMs;
    race = null;
    released.clear();
    countdownFrom = now;
    context.cue({ type: 'countdown', ms, watched: rules.watched(context.state) });
    enter('countdown', now + ms);
  }

  /** A press that was made before a pause stands, even if its verdict was still to come. */
  function judgeBeforePause(now: number): void {
    const made = race?.presses.filter(({ seat }) => isPerson(seat)) ?? [];
    if (made.length > 0) judge(Math.max(...made.map(({ at }) => at)), now);
    fumblers = race?.fumblers ?? fumblers;
  }

  function pause(why: 'asked' | 'idle'): void {
    race = null;
    idleVolleys = 0;
    countdownFrom = null;
    enter('paused');
    context.cue({ type: 'paused', why });
  }

  function endPhase(now: number): void {
    if (phase === 'countdown') throwVolley(now);
    else if (phase === 'tumble') {
      context.cue({ type: 'hold' });
      enter('hold', now + HOLD_MS.min + context.random() * (HOLD_MS.max - HOLD_MS.min));
    } else if (phase === 'hold') {
      context.cue({ type: 'signal', limitMs: pace().limitMs + Math.max(...headStarts.now()) });
      startWhenShown(now);
    } else if (context.state.winners) enter('between');
    // The face may have been seen, so a round's volley that was cut before its player pressed is thrown afresh.
    else if (context.state.round?.before) {
      play({ type: 'take-back' });
      countDown(now);
    }
    // Any other volley cut by a pause or a reload keeps its faces, and is decided by a signal.
    else if (context.state.volley) awaitRest(now + RESUME_MS);
    else if (context.pausesWhenIdle && idleVolleys >= IDLE_VOLLEYS && peopleWithDice().length > 0)
      pause('idle');
    else countDown(now);
  }

  function endRace({ opening, startsAt }: Race, now: number): void {
    const personFitted = seatsOf(opening).some((seat) => isPerson(seat) && holdsFittingDie(opening, seat));
    if (personFitted && !personPressed) idleVolleys += 1;
    // A set can end a scramble while a die is still rolling.
    enter('between', Math.max(now, ...startsAt) + pace().breatherMs + extraBreatherMs);
  }

  function judge(drainedTo: number, now: number): void {
    while (race) {
      const before = context.state;
      // The match may have ended without a press that was still to be scored.
      if (before.winners) race = { ...race, unscored: [] };
      const verdict = nextVerdict(race, before, drainedTo);
      if (!verdict) break;
      if (verdict.move) play(verdict.move);
      for (const cue of verdict.cues) {
        // The lid has been falling for as long as this verdict waited for input to arrive.
        context.cue(cue.type === 'slam' ? { ...cue, ms: Math.max(0, cue.ms - (now - drainedTo)) } : cue);
      }
      race = bots.after(verdict, before, context.state);
    }
    if (race && phase === 'race' && !context.state.volley && race.unscored.length === 0) endRace(race, now);
  }

  /** Tells the pages of each press that is still to be judged, so that its paw is seen coming. */
  function announcePresses(current: Race): void {
    for (const seat of holders(context.state)) {
      const own = current.presses.filter(
        (press) => press.seat === seat && press.at >= current.startsAt[seat],
      );
      const next = firstPress(current, own);
      if (!next || announced.get(seat) === next) continue;
      announced.set(seat, next);
      context.cue({
        type: 'reach',
        seat,
        action: next.action,
        atMs: countsAt(current, next) - current.originAt,
      });
    }
  }

  function release({ seat, gesture }: ThrowInput, now: number): void {
    released.set(seat, gesture);
    const people = peopleWithDice();
    if (people.length > 0 && people.every((each) => released.has(each))) {
      until = Math.min(until, Math.max(now, (countdownFrom ?? now) + SHORTEST_COUNTDOWN_MS));
    }
  }

  function press({ seat, action, at, slot, carried }: PressInput): void {
    // Any press shows that someone is there, even one that is too late to count.
    personPressed = true;
    idleVolleys = 0;
    if (options.hands && !carried) return;
    race &&= withPress(race, { seat, action, at, slot });
  }

  return {
    waitingOn: () => [],
    step(input, now) {
      if (phase === 'starting' && !context.waitsForDisplay) startRace(now);
      if (input.type === 'tick') judge(input.drainedTo ?? now, now);
      else if (input.type === 'shown' && phase === 'starting') startRace(input.at);
      else if (input.type === 'throw' && phase === 'countdown' && !context.state.round) release(input, now);
      else if (input.type === 'press' && isPerson(input.seat)) press(input);
      else if (input.type === 'grab' && phase === 'race' && context.state.held[input.seat]) {
        context.cue({ type: 'grab', seat: input.seat, holding: input.holding });
      } else if (input.type === 'pause' && phase !== 'paused' && !context.state.winners) {
        judgeBeforePause(now);
        if (!context.state.winners) pause('asked');
      } else if (input.type === 'resume' && phase === 'paused') {
        context.cue({ type: 'resumed' });
        enter('between', now);
      }
      if (now >= until) endPhase(now);
      if (race && phase === 'race') announcePresses(race);
      const wakeAt = Math.min(until, race ? nextVerdictAt(race, context.state) : Infinity);
      return wakeAt === Infinity ? null : wakeAt;
    },
  };
}

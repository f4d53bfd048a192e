import type { Driver, DriverContext } from '../../../match/driver';
import type { Seat } from '../../../match/rules';
import type { Clip, Gesture } from '../../../physics/types';
import type { ThrowInput, VolleyTypes } from '../protocol';
import type { VolleyRules } from '../rules/by-volleys';
import { holdsFittingDie, seatsOf, seatsWithDice } from '../rules/position';
import type { RecordedDiceMove } from '../schemas';
import { HOLD_MS, PACES, PHOTO_FINISH_MS } from './pace';
import { createRaceBots } from './race-bots';
import {
  type Entrant,
  nextVerdict,
  nextVerdictAt,
  openRace,
  type Race,
  withPress,
  withSignal,
} from './referee';
import { type Thrower, throwTogether } from './thrower';

/** Each phase but the last three ends at `until`. */
type Phase = 'between' | 'countdown' | 'tumble' | 'hold' | 'signalling' | 'race' | 'paused';

const FIRST_COUNTDOWN_MS = 2400;
/** A die let go at once still leaves time to notice the lookout. */
const SHORTEST_COUNTDOWN_MS = 400;
const RESUME_MS = 1200;
/** Time to take in what a volley brought, before the next countdown. */
const BREATHER_MS = { race: PHOTO_FINISH_MS + 40, noRace: 600, set: 1000, caught: 2000 } as const;
const IDLE_VOLLEYS = 3;

/** Runs a real-time game: countdown, tumble, hold, signal, race, and straight on. */
export function createVolleyDriver(
  rules: VolleyRules,
  context: DriverContext<VolleyTypes>,
  thrower: Thrower,
): Driver<VolleyTypes> {
  const pace = PACES[context.options.pace];
  const bots = createRaceBots(context.botAt, context.random);
  const longestHeadStart = Math.max(...context.seats.map((seat) => seat.headStartMs ?? 0));
  const released = new Map<Seat, Gesture | undefined>();
  let phase: Phase = 'between';
  let until = -Infinity;
  let race: Race | null = null;
  let countdown = { from: 0, ms: FIRST_COUNTDOWN_MS };
  let breatherMs = 0;
  /** Since this volley's dice were thrown. */
  let personPressed = false;
  let idleVolleys = 0;

  const isPerson = (seat: Seat): boolean => !context.botAt(seat);

  function enter(next: Phase, endsAt = Infinity): void {
    phase = next;
    until = endsAt;
  }

  function play(move: RecordedDiceMove, clip?: Clip): void {
    const { sets } = context.state;
    context.makeMove(move, clip);
    if (move.type === 'caught') breatherMs = BREATHER_MS.caught;
    else if (context.state.sets.some((count, seat) => count > sets[seat])) breatherMs = BREATHER_MS.set;
  }

  function entrants(): Entrant[] {
    return context.seats.map(({ headStartMs = 0, oneKey = false }) => ({
      delayMs: longestHeadStart - headStartMs,
      oneKey,
      lot: context.random(),
    }));
  }

  function awaitRest(restAt: number): void {
    race = bots.atRest(
      openRace({ pace, canDump: rules.canDump, entrants: entrants(), opening: context.state, restAt }),
    );
    personPressed = false;
    breatherMs = BREATHER_MS.race;
    enter('tumble', restAt);
  }

  function launch(now: number): void {
    const thrown = throwTogether(thrower, context, seatsWithDice(context.state), (seat) =>
      released.get(seat),
    );
    breatherMs = BREATHER_MS.noRace;
    play({ type: 'volley', faces: thrown.bySeat, throw: thrown.recorded }, thrown.clip);
    countdown = { from: now, ms: pace.countdownMs };
    const restAt = now + thrown.seconds * 1000;
    if (context.state.volley) awaitRest(restAt);
    else enter('between', restAt + breatherMs);
  }

  function startRace(at: number): void {
    race = race && bots.atSignal(withSignal(race, at));
    enter('race');
  }

  function pause(why: 'asked' | 'idle'): void {
    race = null;
    idleVolleys = 0;
    countdown = { from: 0, ms: FIRST_COUNTDOWN_MS };
    enter('paused');
    context.cue({ type: 'paused', why });
  }

  function endPhase(now: number): void {
    if (phase === 'countdown') launch(now);
    else if (phase === 'tumble') {
      context.cue({ type: 'hold' });
      enter('hold', now + HOLD_MS.min + context.random() * (HOLD_MS.max - HOLD_MS.min));
    } else if (phase === 'hold') {
      context.cue({ type: 'signal', limitMs: pace.limitMs + longestHeadStart });
      if (context.waitsForDisplay) enter('signalling');
      else startRace(now);
    } else if (context.state.winners) enter('between');
    // A volley cut by a pause or a reload keeps its faces, and gets its signal again.
    else if (context.state.volley) awaitRest(now + RESUME_MS);
    else if (context.pausesWhenIdle && idleVolleys >= IDLE_VOLLEYS) pause('idle');
    else {
      race = null;
      released.clear();
      countdown.from = now;
      context.cue({ type: 'countdown', ms: countdown.ms, watched: rules.watched(context.state) });
      enter('countdown', now + countdown.ms);
    }
  }

  function endRace({ opening }: Race, now: number): void {
    const personFitted = seatsOf(opening).some((seat) => isPerson(seat) && holdsFittingDie(opening, seat));
    if (personFitted && !personPressed) idleVolleys += 1;
    enter('between', now + breatherMs);
  }

  function judge(drainedTo: number, now: number): void {
    while (race) {
      const before = context.state;
      const verdict = nextVerdict(race, before, drainedTo);
      if (!verdict) break;
      if (verdict.move) play(verdict.move);
      for (const cue of verdict.cues) {
        // The lid has been falling for as long as this verdict waited for input to drain.
        context.cue(cue.type === 'slam' ? { ...cue, ms: Math.max(0, cue.ms - (now - drainedTo)) } : cue);
      }
      race = bots.after(verdict, before, context.state);
    }
    if (race && phase === 'race' && !context.state.volley) endRace(race, now);
  }

  function release(input: ThrowInput, now: number): void {
    released.set(input.seat, input.gesture);
    const people = seatsWithDice(context.state).filter(isPerson);
    if (people.length > 0 && people.every((seat) => released.has(seat))) {
      until = Math.min(until, Math.max(now, countdown.from + SHORTEST_COUNTDOWN_MS));
    }
  }

  return {
    waitingOn: () => [],
    step(input, now) {
      if (phase === 'signalling' && !context.waitsForDisplay) startRace(now);
      if (input.type === 'tick') judge(input.drainedTo ?? now, now);
      else if (input.type === 'shown' && phase === 'signalling') startRace(input.at);
      else if (input.type === 'throw' && phase === 'countdown') release(input, now);
      else if (input.type === 'pause' && phase !== 'paused' && !context.state.winners) pause('asked');
      else if (input.type === 'resume' && phase === 'paused') {
        context.cue({ type: 'resumed' });
        enter('between', now);
      } else if (input.type === 'press' && isPerson(input.seat)) {
        // Also one that comes after a quicker rival has ended the race.
        personPressed = true;
        idleVolleys = 0;
        race &&= withPress(race, { seat: input.seat, action: input.action, at: input.at });
      }
      if (now >= until) endPhase(now);
      const wakeAt = Math.min(until, race ? nextVerdictAt(race, context.state) : Infinity);
      return wakeAt === Infinity ? null : wakeAt;
    },
  };
}

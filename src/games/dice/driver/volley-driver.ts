import type { Driver, Table } from '../../../match/game';
import type { Input } from '../../../match/protocol';
import type { Seat } from '../../../match/rules';
import type { Clip, Gesture } from '../../../physics/types';
import type { VolleyRules } from '../rules/by-volleys';
import { holdsFittingDie, seatsOf, seatsWithDice } from '../rules/position';
import type { DiceState } from '../rules/types';
import type { RecordedDiceMove, VolleyOptions } from '../schemas';
import { HOLD_MS, PACES, PHOTO_FINISH_MS } from './pace';
import { createRaceBots } from './race-bots';
import { type Entrant, nextCall, nextCallAt, openRace, type Race, withPress, withSignal } from './referee';
import { throwTogether } from './throw-together';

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
export function driveVolleys(
  rules: VolleyRules,
  table: Table<DiceState, RecordedDiceMove, VolleyOptions>,
): Driver {
  const pace = PACES[table.options.pace];
  const bots = createRaceBots(table.botAt, table.random);
  const longestHeadStart = Math.max(...table.seats.map((seat) => seat.headStartMs ?? 0));
  const letGo = new Map<Seat, Gesture | undefined>();
  let phase: Phase = 'between';
  let until = -Infinity;
  let race: Race | null = null;
  let countdown = { from: 0, ms: FIRST_COUNTDOWN_MS };
  let breatherMs = 0;
  /** Since this volley's dice were thrown. */
  let personPressed = false;
  let idleVolleys = 0;

  const isPerson = (seat: Seat): boolean => !table.botAt(seat);

  function enter(next: Phase, endsAt = Infinity): void {
    phase = next;
    until = endsAt;
  }

  function play(move: RecordedDiceMove, clip?: Clip): void {
    const { sets } = table.state;
    table.play(move, clip);
    if (move.type === 'caught') breatherMs = BREATHER_MS.caught;
    else if (table.state.sets.some((count, seat) => count > sets[seat])) breatherMs = BREATHER_MS.set;
  }

  function entrants(): Entrant[] {
    return table.seats.map(({ headStartMs = 0, oneKey = false }) => ({
      delayMs: longestHeadStart - headStartMs,
      oneKey,
      lot: table.random(),
    }));
  }

  function awaitRest(restAt: number): void {
    race = bots.atRest(
      openRace({ pace, canDump: rules.canDump, entrants: entrants(), opening: table.state, restAt }),
    );
    personPressed = false;
    breatherMs = BREATHER_MS.race;
    enter('tumble', restAt);
  }

  function launch(now: number): void {
    const thrown = throwTogether(table, seatsWithDice(table.state), (seat) => letGo.get(seat));
    breatherMs = BREATHER_MS.noRace;
    play({ type: 'volley', faces: thrown.bySeat, throw: thrown.recorded }, thrown.clip);
    countdown = { from: now, ms: pace.countdownMs };
    const restAt = now + thrown.seconds * 1000;
    if (table.state.volley) awaitRest(restAt);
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
    table.cue({ type: 'paused', why });
  }

  function endPhase(now: number): void {
    if (phase === 'countdown') launch(now);
    else if (phase === 'tumble') {
      table.cue({ type: 'hold' });
      enter('hold', now + HOLD_MS.min + table.random() * (HOLD_MS.max - HOLD_MS.min));
    } else if (phase === 'hold') {
      table.cue({ type: 'signal', limitMs: pace.limitMs + longestHeadStart });
      if (table.awaitsShown) enter('signalling');
      else startRace(now);
    } else if (table.state.winners) enter('between');
    // A volley cut by a pause or a reload keeps its faces, and gets its signal again.
    else if (table.state.volley) awaitRest(now + RESUME_MS);
    else if (table.pausesWhenIdle && idleVolleys >= IDLE_VOLLEYS) pause('idle');
    else {
      race = null;
      letGo.clear();
      countdown.from = now;
      table.cue({ type: 'countdown', ms: countdown.ms, watched: rules.watched(table.state) });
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
      const before = table.state;
      const call = nextCall(race, before, drainedTo);
      if (!call) break;
      if (call.move) play(call.move);
      for (const cue of call.cues) {
        // The lid has been falling for as long as this call waited for input to drain.
        table.cue(cue.type === 'slam' ? { ...cue, ms: Math.max(0, cue.ms - (now - drainedTo)) } : cue);
      }
      race = bots.after(call, before, table.state);
    }
    if (race && phase === 'race' && !table.state.volley) endRace(race, now);
  }

  function release(input: Input & { type: 'throw' }, now: number): void {
    letGo.set(input.seat, input.gesture);
    const people = seatsWithDice(table.state).filter(isPerson);
    if (people.length > 0 && people.every((seat) => letGo.has(seat))) {
      until = Math.min(until, Math.max(now, countdown.from + SHORTEST_COUNTDOWN_MS));
    }
  }

  return {
    waitingOn: () => [],
    step(input, now) {
      if (input.type === 'tick') judge(input.drainedTo ?? now, now);
      else if (input.type === 'shown' && phase === 'signalling') startRace(input.at);
      else if (input.type === 'throw' && phase === 'countdown') release(input, now);
      else if (input.type === 'pause' && phase !== 'paused' && !table.state.winners) pause('asked');
      else if (input.type === 'resume' && phase === 'paused') {
        table.cue({ type: 'resumed' });
        enter('between', now);
      } else if (input.type === 'press' && isPerson(input.seat)) {
        // Also one that comes after a quicker rival has ended the race.
        personPressed = true;
        idleVolleys = 0;
        race &&= withPress(race, { seat: input.seat, action: input.action, at: input.at });
      }
      if (now >= until) endPhase(now);
      const wakeAt = Math.min(until, race ? nextCallAt(race, table.state) : Infinity);
      return wakeAt === Infinity ? null : wakeAt;
    },
  };
}
